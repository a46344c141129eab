import type { Dice } from '../dice/port.ts';
import type { Fact } from '../engine/knowledge/facts.ts';
import type { Foresight } from '../engine/play/foresight.ts';
import { play } from '../engine/play/send.ts';
import { WorkingGame } from '../engine/play/working-game.ts';
import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import type { State } from '../engine/state/state.ts';
import { idleDice } from './seat.ts';

/** Runs a command on a copy, as far as its first chosen roll. The facts are those that no die had a part in. */
export function foresee(
  book: Rulebook,
  state: State,
  command: unknown,
  silent = false,
): Foresight & { facts: Fact[] } {
  const idle = idleDice();
  let certain = Infinity;
  const rolled = <T>(result: T): T => {
    certain = Math.min(certain, game.facts?.length ?? 0);
    return result;
  };
  const dice: Dice = { throw: (request) => rolled(idle.throw(request)), die: (who) => rolled(idle.die(who)) };
  const game = new WorkingGame(book, state, { dice, silent });
  const foresight = (game.foresight = { hints: [] });
  play(game, command);
  return Object.assign(foresight, { facts: game.facts?.slice(0, certain) ?? [] });
}
