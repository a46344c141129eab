import { distance, withinYards, type Point } from '../../geometry/point.ts';
import { refuse } from '../input/refusal.ts';
import { lengthIn } from '../input/words.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character } from '../state/state.ts';

export const REACH_YARDS = 2;

/** Metres from where someone was last seen, within which they are still there to be hit. */
const SAME_SPOT = 0.5;

/** Where the actor of the command in hand takes a target to be. */
export function supposedPlace(game: Game, target: Character): Point | null {
  return game.lastSeen?.[target.id] ?? target.at;
}

/** The actor is going for a spot that the target has left. */
export function hasLeft(game: Game, target: Character): boolean {
  const spot = game.lastSeen?.[target.id];
  return spot !== undefined && (!target.at || distance(spot, target.at) > SAME_SPOT);
}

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
  if (hasLeft(game, target)) refuse('There is nobody there.', 'target');
  if (metres === null || withinYards(metres, REACH_YARDS)) return;
  game.forbid(`The target is ${lengthIn(game.state.units, metres)} away, out of reach.`, 'target');
}
