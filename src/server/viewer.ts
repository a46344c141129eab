import type { WebSocket } from 'ws';
import { refuse } from '../engine/refusal.ts';
import { LINK_REFUSED, type Screen, type ServerMessage } from '../protocol/messages.ts';
import { diff } from '../protocol/patch.ts';
import type { LogEntry, Seat } from '../protocol/view.ts';
import type { LogRecord } from '../store/records.ts';
import type { StoredLink } from '../store/store.ts';
import { viewFor } from '../view/index.ts';
import { sideOf } from '../view/seat.ts';
import { report } from './faults.ts';
import { SERVER_LIMITS } from './limits.ts';
import { pageAfter, pageFor } from './seat-log.ts';
import type { Table, Watcher } from './table.ts';

/** One open page. It is sent the changes to its own screen, and nothing when there are none. */
export class Viewer implements Watcher {
  #who: StoredLink['who'];
  #shown: Screen | undefined;
  /** Undefined when it has to be read again. */
  #log: readonly LogEntry[] | undefined;
  #outlook: string | null | undefined;
  #lagging = false;

  constructor(
    private readonly socket: WebSocket,
    readonly table: Table,
    readonly link: StoredLink,
  ) {
    this.#who = link.who;
  }

  /** The link's own seat, unless the GM is previewing a player's. */
  get seat(): Seat {
    return this.table.seatOf(this.#who);
  }

  viewAs(who: string | null): void {
    if (who !== null && !this.table.state.cast.some(({ id, player }) => id === who && player))
      refuse("That is not a player's character.");
    this.#who = who;
  }

  changed(records: readonly LogRecord[]): void {
    // Closing waits a moment, so that a GM who replaced their own link is told the new one.
    if (!this.table.holds(this.link)) return void setImmediate(() => this.socket.close(LINK_REFUSED));
    this.#lagging = this.socket.bufferedAmount > SERVER_LIMITS.laggingBytes;
    if (this.#lagging) {
      this.#log = undefined;
      return;
    }
    try {
      const [before, screen] = [this.#shown, this.#screenAfter(records)];
      this.#shown = screen;
      if (!before) return this.post({ type: 'screen', screen });
      const patch = diff(before, screen);
      if (patch) this.post({ type: 'patch', patch });
    } catch (error) {
      // The page comes back by itself, and the other seats are still told.
      report(error);
      this.socket.close(1011);
    }
  }

  post(message: ServerMessage): void {
    if (this.socket.bufferedAmount > SERVER_LIMITS.unsentBytes) return this.socket.terminate();
    this.socket.send(JSON.stringify(message), this.#sent);
  }

  readonly #sent = (error?: Error): void => {
    if (!error && this.#lagging) this.changed([]);
  };

  #screenAfter(records: readonly LogRecord[]): Screen {
    const { table, seat } = this;
    const { state, head } = table.position;
    // What a seat is told of the past depends on its side alone.
    const outlook = seat.role === 'gm' ? null : sideOf(state, seat);
    this.#log =
      this.#log && outlook === this.#outlook
        ? pageAfter(this.#log, records, table, seat)
        : pageFor(table, seat).entries;
    this.#outlook = outlook;
    const gm = seat.role === 'gm';
    return {
      view: viewFor(table.book, state, seat),
      log: this.#log,
      history: gm ? { undo: head.undo?.label ?? null, redo: head.redo?.label ?? null } : null,
      links: gm ? table.links() : [],
    };
  }
}
