import { describePool, readPool } from '../dice/notation.ts';
import { secureDice, seededDice } from '../dice/port.ts';
import { isSuccess, outcomeOf } from '../dice/throw.ts';

export interface RollOptions {
  readonly seed?: number;
  readonly json?: boolean;
}

const REMARKS = { dramatic: ', a dramatic failure', failure: '', success: '', exceptional: ', exceptional' };

export function run(args: readonly string[], { seed, json }: RollOptions): void {
  const pool = readPool(args.join(' '));
  const dice = seed === undefined ? secureDice() : seededDice(seed);
  const thrown = dice.throw({ ...pool, who: null, kind: 'roll' });
  const { faces, successes } = thrown;
  const outcome = outcomeOf(thrown);
  if (json) {
    const { dice: count, again, rote } = pool;
    const lines = [{ label: 'Dice', dice: count }];
    console.log(
      JSON.stringify({ who: null, kind: 'roll', pool: count, again, rote, faces, successes, outcome, lines }),
    );
    return;
  }
  const shown = faces.map((face) => (isSuccess(face, pool.dice) ? `[${face}]` : String(face)));
  const first = Math.max(1, pool.dice);
  if (shown.length > first) shown.splice(first, 0, 'and then');
  console.log(`${describePool(pool)}: ${shown.join(' ')}`);
  console.log(`${successes || 'No'} ${successes === 1 ? 'success' : 'successes'}${REMARKS[outcome]}.`);
}
