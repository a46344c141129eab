import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export const SEATS = 6;

/** Sends one command, and resolves when the last of the table's seats has its update. */
export type Play = () => Promise<void>;

export interface Subject {
  readonly name: string;
  readonly pid: number;
  readonly tables: readonly Play[];
  /** How many commands besides the attacks have been saved and answered. */
  others(): number;
  stop(): Promise<void>;
}

/** Counts a table's updates, and resolves when every seat has had one. */
export function countdown() {
  let left = 0;
  let done = () => {};
  return {
    updated: () => --left === 0 && done(),
    wait: () => new Promise<void>((resolve) => ([left, done] = [SEATS, resolve])),
  };
}

export const percentile = (times: readonly number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))]!;

/** One command a second at each table, evenly staggered. Times in milliseconds. */
export async function paced({ tables }: Subject, seconds: number) {
  const times: number[] = [];
  const start = performance.now();
  await Promise.all(
    tables.map(async (play, i) => {
      for (let second = 0; second < seconds; second++) {
        await sleep(Math.max(0, start + 1000 * (second + i / tables.length) - performance.now()));
        const sent = performance.now();
        await play();
        times.push(performance.now() - sent);
      }
    }),
  );
  return times;
}

/** Commands a second, when each table sends the next attack as soon as all its seats have the last. */
export async function flatOut({ tables, others }: Subject, seconds: number) {
  let attacks = 0;
  const [start, before] = [performance.now(), others()];
  await Promise.all(
    tables.map(async (play) => {
      for (; performance.now() - start < seconds * 1000; attacks++) await play();
    }),
  );
  const took = (performance.now() - start) / 1000;
  return { attacks: attacks / took, others: (others() - before) / took };
}

/** Resident memory in MB: the peak so far on Linux, and the present figure elsewhere. */
export function memoryOf(pid: number) {
  const status = `/proc/${pid}/status`;
  const kilobytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]
    : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]).toString();
  return Number(kilobytes) / 1024;
}
