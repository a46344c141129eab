import { standOn } from '../ground/reach.ts';
import { everyoneLooks } from '../knowledge/awareness.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character, Lead } from '../state/state.ts';

/** They come in where they were set to, and make for `lead`. */
export function bringOn(game: Game, newcomers: readonly Character[], lead?: Lead): void {
  const [first] = newcomers;
  if (!first) return;
  for (const who of newcomers) {
    standOn(game.state.map, who, who.arrival?.at ?? null);
    who.arrival = undefined;
    who.lead ??= lead;
  }
  const others = newcomers.length > 1 ? ` and ${newcomers.length - 1} more` : '';
  game.say('secret', null, (name) => `Reinforcements arrive: ${name(first)}${others}.`);
  everyoneLooks(game);
}

/** Those whose round has come. They know where the fight is, and no more. */
export function welcome(game: Game, round: number): void {
  const { cast } = game.state;
  if (!cast.some(({ arrival }) => arrival)) return;
  const due = cast.filter(({ arrival }) => (arrival?.round ?? Infinity) <= round);
  const at = cast.find(
    (who) => who.at && who.status === 'up' && !due.some(({ side }) => side === who.side),
  )?.at;
  bringOn(game, due, at ? { why: 'heard', at } : undefined);
}
