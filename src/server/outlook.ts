import type { History, Link } from '../protocol/messages.ts';
import { diff } from '../protocol/patch.ts';
import type { Seat } from '../protocol/view.ts';
import type { LogRecord } from '../store/records.ts';
import { commonView, seatedView, type CommonView, type OwnView } from '../view/view.ts';
import { newestPage, pageAfter, pageJson, pagePatchJson, type Page } from './log-page.ts';
import type { Table } from './table.ts';

/** The part of a screen that is the same for every seat of one side, or for every GM. */
export interface Outlook {
  readonly view: CommonView;
  readonly log: Page;
  readonly history: History | null;
  readonly links: readonly Link[];
}

/** A whole screen. */
export interface Shown {
  readonly outlook: Outlook;
  readonly own: OwnView;
}

export function outlookFor(
  table: Table,
  seat: Seat,
  before: Outlook | undefined,
  records: readonly LogRecord[],
): Outlook {
  const { state, head } = table.position;
  const gm = seat.role === 'gm';
  return {
    view: commonView(table.book, state, seat),
    log: before ? pageAfter(before.log, records, table, seat) : newestPage(table, seat),
    history: gm ? { undo: head.undo?.label ?? null, redo: head.redo?.label ?? null } : null,
    links: gm ? table.links() : [],
  };
}

// These give a `ServerMessage` as text, into which the log's entries go as they were written.

export function screenMessage({ outlook: { view, log, history, links }, own }: Shown): string {
  const rest = JSON.stringify({ history, links }).slice(1);
  return `{"type":"screen","screen":{"view":${JSON.stringify(seatedView(view, own))},"log":${pageJson(log)},${rest}}`;
}

const patchJson = (before: unknown, after: unknown): string | undefined => {
  const patch = diff(before, after);
  return patch && JSON.stringify(patch);
};

function patchMessage(before: Outlook, after: Outlook, view: string | undefined): string | undefined {
  let keys = '';
  const add = (key: keyof Outlook, patch: string | undefined): void => {
    if (patch) keys += `${keys && ','}["${key}",${patch}]`;
  };
  add('view', view);
  add('log', pagePatchJson(before.log, after.log));
  add('history', patchJson(before.history, after.history));
  add('links', patchJson(before.links, after.links));
  return keys ? `{"type":"patch","patch":{"keys":[${keys}]}}` : undefined;
}

/** One outlook's step from a commit to the next. */
export class Change {
  #common: { readonly message: string | undefined } | undefined;

  constructor(
    private readonly from: Outlook | undefined,
    readonly to: Outlook,
  ) {}

  /** Undefined when the screen is as it was. Seats whose own part is unchanged share one message. */
  messageFor(shown: Shown, own: OwnView): string | undefined {
    const { outlook } = shown;
    const { from, to } = this;
    if (outlook !== from || diff(shown.own, own))
      return patchMessage(
        outlook,
        to,
        patchJson(seatedView(outlook.view, shown.own), seatedView(to.view, own)),
      );
    return (this.#common ??= { message: patchMessage(from, to, patchJson(from.view, to.view)) }).message;
  }
}
