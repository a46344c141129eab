import { workerData } from 'node:worker_threads';
import type { Plan } from '../study.ts';
import { fightBatch, type Tally } from '../tally.ts';
import { loadRulebook } from './rule-files.ts';

export interface Briefing {
  readonly plan: Plan;
  readonly ruleFiles: readonly string[];
}

// The plan comes once, so that what the engine has worked out about its map and sheets lasts from batch to batch.
const [, { plan, ruleFiles }] = workerData as [poolsOwn: unknown, Briefing];
const book = await loadRulebook(ruleFiles);

export default function fight({ first, last }: { first: number; last: number }): Tally[] {
  return fightBatch(book, plan, first, last);
}
