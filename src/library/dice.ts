import { readPool } from '../dice/notation.ts';
import { secureDice, seededDice } from '../dice/port.ts';
import { outcomeOf } from '../dice/throw.ts';
import type { Roll } from '../engine/rolls/roll.ts';
import { poolOdds, type PoolOdds } from '../odds/pool.ts';

/** Rolls a pool in any notation that `reckon roll` reads. Without a seed, the dice are secure random. */
export function roll(pool: string | number, options: { readonly seed?: number | undefined } = {}): Roll {
  const { dice, again, rote } = readPool(String(pool));
  const source = options.seed === undefined ? secureDice() : seededDice(options.seed);
  const thrown = source.throw({ dice, again, rote, who: null, kind: 'roll' });
  const { faces, successes } = thrown;
  const lines = [{ label: 'Dice', dice }];
  return {
    who: null,
    kind: 'roll',
    pool: dice,
    again,
    rote,
    faces,
    successes,
    outcome: outcomeOf(thrown),
    lines,
  };
}

/** The exact odds of a pool. */
export function odds(pool: string | number): PoolOdds {
  return poolOdds(readPool(String(pool)));
}
