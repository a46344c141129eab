import type { Seat } from '../protocol/view.ts';
import type { LogRecord } from '../store/records.ts';
import type { StoredLink } from '../store/store.ts';
import { sideOf } from '../view/seat.ts';
import { Change, outlookFor, type Outlook } from './outlook.ts';
import type { Table } from './table.ts';

export interface Watcher {
  readonly link: StoredLink;
  update(changeFor: (seat: Seat) => Change): void;
}

/** Null for the GM, and undefined for a player with no character. */
type Side = string | null | undefined;

/** Whoever is watching a table. What a side is shown is worked out once, however many seats it has. */
export class Audience {
  readonly #watchers = new Set<Watcher>();
  #outlooks = new Map<Side, Outlook>();

  constructor(private readonly table: Table) {}

  add(watcher: Watcher): void {
    this.#watchers.add(watcher);
    this.update();
  }

  remove(watcher: Watcher): void {
    if (this.#watchers.delete(watcher)) this.update();
  }

  /** How many pages have this link open. */
  count({ id }: StoredLink): number {
    let pages = 0;
    for (const { link } of this.#watchers) if (link.id === id) pages++;
    return pages;
  }

  /** Follows every commit, with its records. With none, it follows a change in who is watching. */
  update(records: readonly LogRecord[] = []): void {
    const before = this.#outlooks;
    const changes = new Map<Side, Change>();
    this.#outlooks = new Map();
    const changeFor = (seat: Seat): Change => {
      const side = seat.role === 'gm' ? null : sideOf(this.table.state, seat);
      let change = changes.get(side);
      if (!change) {
        const from = before.get(side);
        changes.set(side, (change = new Change(from, outlookFor(this.table, seat, from, records))));
        this.#outlooks.set(side, change.to);
      }
      return change;
    };
    for (const watcher of this.#watchers) watcher.update(changeFor);
  }
}
