import { once } from 'node:events';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Tinypool } from 'tinypool';
import { refuse } from '../../engine/input/refusal.ts';
import type { Rulebook } from '../../engine/rulebook/rulebook.ts';
import type { State } from '../../engine/state/state.ts';
import type { Progress, Report, Study } from '../../protocol/sim.ts';
import { reportOf } from '../report.ts';
import { planOf } from '../study.ts';
import { addTally, emptyTally, type Tally } from '../tally.ts';
import { ruleFilesOf } from './rule-files.ts';
import type { Briefing } from './worker.ts';

/** A batch has about this many fighters in all its fights: enough to dwarf its message, few enough for smooth progress. */
const FIGHTERS_A_BATCH = 2000;

/** A fight needs far less. V8 lets garbage pile up in proportion to the heap that it is allowed. */
const HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 24 };

export interface Crew {
  readonly workers: number;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** A worker runs built code, even when this runs from source. */
function workerFile(): string {
  return join(dirname(createRequire(import.meta.url).resolve('dead-reckoning')), 'sim-worker.js');
}

/** A fight's dice come from the seed and its number alone, so no result depends on the workers. */
export async function simulateOnWorkers(
  book: Rulebook,
  state: State,
  study: Study,
  crew: Crew,
): Promise<Report> {
  const { signal, onProgress } = crew;
  const plan = planOf(book, state, study);
  const size = Math.ceil(FIGHTERS_A_BATCH / plan.variants.length / state.cast.length);
  const threads = Math.min(crew.workers, Math.ceil(study.fights / size));
  const totals = plan.variants.map(() => emptyTally(plan.state));
  const workerData: Briefing = { plan: JSON.stringify(plan), ruleFiles: ruleFilesOf(book) };
  const pool = new Tinypool({
    filename: workerFile(),
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
    workerData,
    resourceLimits: HEAP,
  });
  let [next, done] = [1, 0];
  const feed = async (): Promise<void> => {
    while (next <= study.fights && !signal?.aborted) {
      const batch = { first: next, last: Math.min(study.fights, next + size - 1) };
      next += size;
      const tallies = (await pool.run(batch)) as Tally[] | string;
      if (typeof tallies === 'string') refuse(tallies);
      tallies.forEach((tally, i) => addTally(totals[i] as Tally, tally));
      done += batch.last - batch.first + 1;
      onProgress?.({ done, of: study.fights });
    }
  };
  try {
    // Two batches for each worker, so that none waits on this thread.
    const fed = Promise.all(Array.from({ length: 2 * threads }, feed));
    await Promise.race([fed, ...(signal ? [once(signal, 'abort')] : [])]);
    signal?.throwIfAborted();
    return reportOf(book, plan, study, totals);
  } finally {
    next = Infinity;
    await pool.destroy();
  }
}
