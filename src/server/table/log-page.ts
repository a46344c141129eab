import type { LogEntry, Seat } from '../../protocol/view.ts';
import type { Log } from '../../store/log.ts';
import { linesFor } from '../../view/index.ts';
import { newestEntries, PAGE } from './seat-log.ts';
import type { Onstage, Stage } from './stage.ts';

/**
 * The newest entries of a seat's log, each as JSON. An entry is written once for all who are sent it, and a string
 * gives the garbage collector nothing to trace.
 */
export type Page = readonly string[];

const written = (entry: LogEntry): string => JSON.stringify(entry);

export const newestPage = (table: Onstage, seat: Seat): Page => newestEntries(table, seat).map(written);

/** New actions are added to the page. Undefined after anything rarer, when it has to be read again. */
export function pageAfter(page: Page, { records, position }: Stage, log: Log, seat: Seat): Page | undefined {
  let entries = page;
  for (const record of records) {
    if (record.kind !== 'command') return undefined;
    const lines = linesFor(record.facts, position.state, seat);
    if (lines.length === 0) continue;
    if (record.opening === record.seq) {
      entries = entries.slice(1 - PAGE).concat(written({ id: record.id, lines, undone: false }));
      continue;
    }
    const last = JSON.parse(entries.at(-1) ?? 'null') as LogEntry | null;
    if (!last || log.seqOf(last.id) !== record.opening) return undefined;
    entries = entries.with(-1, written({ ...last, lines: [...last.lines, ...lines] }));
  }
  return entries;
}

export const pageJson = (page: Page): string => `[${page.join()}]`;

/** A `Patch`, as JSON. An entry that has changed is sent whole. */
export function pagePatchJson(before: Page, after: Page): string | undefined {
  const pieces: string[] = [];
  let next = 0;
  for (let at = 0; at < after.length;) {
    const entry = after[at] as string;
    const from = before.indexOf(entry, next);
    let count = 1;
    while (from >= 0 && at + count < after.length && Object.is(before[from + count], after[at + count]))
      count++;
    if (from === 0 && count === before.length && count === after.length) return undefined;
    pieces.push(from < 0 ? `{"is":${entry}}` : `[${from},${count}]`);
    if (from >= 0) next = from + count;
    at += count;
  }
  return before.length + after.length > 0 ? `{"items":[${pieces.join()}]}` : undefined;
}
