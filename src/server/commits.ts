import type { Database } from '../store/database.ts';

/** What changes along with the database: it is told whether its changes were kept. */
export interface Writer {
  committed(): void;
  rolledBack(): void;
}

interface Job {
  readonly writer: Writer;
  readonly plan: () => () => void;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** So that a flood of requests cannot keep the first of them waiting. */
const LARGEST_BATCH = 64;
const COMMITS_A_CHECKPOINT = 50;

/**
 * Puts the changes that arrive together, from any table, into one transaction, so that they share one wait for the
 * disk. A batch runs without a pause, so nobody sees a change before it is committed.
 */
export class Commits {
  #queue: Job[] = [];
  #count = 0;

  constructor(private readonly db: Database) {}

  /** `plan` may refuse and must change nothing. What it returns does the writing. */
  add(writer: Writer, plan: Job['plan']): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#queue.push({ writer, plan, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  flush(): void {
    const batch = this.#queue.splice(0, LARGEST_BATCH);
    if (this.#queue.length > 0) setImmediate(() => this.flush());
    if (batch.length === 0) return;
    const writers = new Set(batch.map(({ writer }) => writer));
    try {
      this.db.transaction(() => batch.forEach(run));
    } catch (error) {
      for (const writer of writers) writer.rolledBack();
      for (const job of batch) job.reject(error);
      return;
    }
    for (const writer of writers) writer.committed();
    for (const job of batch) job.resolve();
    if (++this.#count % COMMITS_A_CHECKPOINT === 0) setImmediate(() => this.db.checkpoint());
  }

  drain(): void {
    while (this.#queue.length > 0) this.flush();
  }
}

function run(job: Job): void {
  let write: () => void;
  try {
    write = job.plan();
  } catch (error) {
    return job.reject(error);
  }
  write();
}
