import { existsSync } from 'node:fs';
import { describePool, readPool } from '../dice/notation.ts';
import { poolOdds } from '../odds/pool.ts';
import { percent } from '../protocol/percent.ts';
import { spread } from './chart.ts';

export interface OddsOptions {
  readonly json?: boolean;
  readonly rules?: readonly string[];
}

export async function run(args: readonly string[], options: OddsOptions): Promise<void> {
  const text = args.join(' ');
  // The engine takes longer to load than a pool takes to answer.
  if (/\.(ya?ml|json)$/i.test(text) || (!/^\d+$/.test(text) && text.length < 256 && existsSync(text)))
    return (await import('./action-odds.ts')).run(text, options);
  const pool = readPool(text);
  const odds = poolOdds(pool);
  if (options.json) return console.log(JSON.stringify(odds));
  const dramatic = odds.dramatic > 0 ? `, dramatic failure ${percent(odds.dramatic)}` : '';
  console.log(`${describePool(pool)}
Success ${percent(odds.success)}, exceptional ${percent(odds.exceptional)}${dramatic}. Mean ${odds.mean.toFixed(2)}.

${spread('Successes', odds.pmf)}`);
}
