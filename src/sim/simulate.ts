import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import type { State } from '../engine/state/state.ts';
import type { Report, Study } from '../protocol/sim.ts';
import { reportOf } from './report.ts';
import { planOf } from './study.ts';
import { fightBatch } from './tally.ts';

/** A whole study on this thread. Workers give the same report. */
export function simulate(book: Rulebook, state: State, study: Study): Report {
  const plan = planOf(book, state, study);
  return reportOf(book, plan, study, fightBatch(book, plan, 1, study.fights));
}
