import { describePool } from '../dice/notation.ts';
import { roll } from '../library/dice.ts';
import { verdictOf } from '../dice/throw.ts';
import { showFaces } from './tell.ts';

export function run(args: readonly string[], { seed, json }: { seed?: number; json?: boolean }): void {
  const rolled = roll(args.join(' '), { seed });
  const pool = describePool({ ...rolled, dice: rolled.pool });
  console.log(json ? JSON.stringify(rolled) : `${pool}: ${showFaces(rolled)}, ${verdictOf(rolled)}.`);
}
