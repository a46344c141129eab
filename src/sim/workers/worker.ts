import { workerData } from 'node:worker_threads';
import { Refusal } from '../../engine/input/refusal.ts';
import type { Plan } from '../study.ts';
import { fightBatch, type Tally } from '../tally.ts';
import { loadRulebook } from './rule-files.ts';

export interface Briefing {
  /** As JSON text: parsing gives arrays of plain numbers, where cloning would box every coordinate. */
  readonly plan: string;
  readonly ruleFiles: readonly string[];
}

// The plan comes once, so that what the engine has worked out about its map and sheets lasts from batch to batch.
const [, briefing] = workerData as [poolsOwn: unknown, Briefing];
const plan = JSON.parse(briefing.plan) as Plan;
const book = await loadRulebook(briefing.ruleFiles);

/** A refusal would lose its class on the way back, so it goes as its message. */
export default function fight({ first, last }: { first: number; last: number }): Tally[] | string {
  try {
    return fightBatch(book, plan, first, last);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
