import type { OlderLog } from '../../protocol/messages.ts';
import type { LogEntry, Seat } from '../../protocol/view.ts';
import { linesFor } from '../../view/index.ts';
import type { Onstage } from './stage.ts';

/** Counted in the entries that a seat is told of, so that a hidden one never pushes another off its screen. */
export const PAGE = 40;

/** The newest page looks back no further, so that a seat that has been told little does not read the whole log. */
export const LOOK_BACK = 2000;

/** The entries that began before `before` and not before `from`, as a seat is told them, newest first. */
export function* entriesFor(
  table: Onstage,
  seat: Seat,
  before: number = table.saved.position.seq + 1,
  from = 0,
): Generator<LogEntry> {
  for (const { id, opening, undone, facts } of table.log.actionsBefore(before, table.saved.position.seq)) {
    if (opening < from) return;
    const lines = facts.flatMap((some) => linesFor(some, table.saved.position.state, seat));
    if (lines.length > 0) yield { id, lines, undone };
  }
}

export function pageFor(table: Onstage, seat: Seat, before?: number): OlderLog {
  const entries: LogEntry[] = [];
  const from = before === undefined ? table.saved.position.seq - LOOK_BACK : 0;
  for (const entry of entriesFor(table, seat, before, from)) {
    if (entries.length === PAGE) return { entries, more: true };
    entries.unshift(entry);
  }
  return { entries, more: false };
}
