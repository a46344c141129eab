// The other end of `Writer`. All the changes that have arrived share one transaction, and so one wait for the disk.
import { parentPort, receiveMessageOnPort, workerData, type MessagePort } from 'node:worker_threads';
import { Database, type Statement } from './database.ts';
import { StorageError } from './errors.ts';
import type { Batch, Report } from './writer.ts';

/** Often, so that each is short. */
const COMMITS_A_CHECKPOINT = 50;

const port = parentPort as MessagePort;
let db: Database | undefined;
let faults = 0;
let commits = 0;

function commit(changes: readonly (readonly Statement[])[]): Report {
  try {
    const open = (db ??= Database.beside(workerData as string));
    open.transaction(() => {
      for (const change of changes) for (const [sql, ...values] of change) open.run(sql, ...values);
    });
    return { saved: changes.length };
  } catch (error) {
    faults++;
    // Only a plain error crosses to another thread with its message.
    return { fault: new Error((error as Error).message), ofStorage: error instanceof StorageError };
  }
}

port.on('message', (first: Batch) => {
  const changes: (readonly Statement[])[] = [];
  let batch: Batch | undefined = first;
  for (; batch; batch = receiveMessageOnPort(port)?.message as Batch | undefined)
    if (batch.faults === faults) changes.push(...batch.changes);
  if (changes.length > 0) {
    port.postMessage(commit(changes));
    if (++commits % COMMITS_A_CHECKPOINT === 0) db?.checkpoint();
  }
  if (batch === null) port.close();
});
