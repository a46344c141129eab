import { distance, withinYards } from '../../geometry/point.ts';
import { lengthIn } from '../input/words.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character } from '../state/state.ts';

export const REACH_YARDS = 2;

export function gap(a: Character, b: Character): number | null {
  return a.at && b.at ? distance(a.at, b.at) : null;
}

/** Without positions, everyone is in reach. */
export function inReach(a: Character, b: Character): boolean {
  return withinYards(gap(a, b) ?? 0, REACH_YARDS);
}

export function requireReach(
  game: Game,
  actor: Character,
  target: Character,
  metres = gap(actor, target),
): void {
  if (metres === null || withinYards(metres, REACH_YARDS)) return;
  game.forbid(`The target is ${lengthIn(game.state.units, metres)} away, out of reach.`, 'target');
}
