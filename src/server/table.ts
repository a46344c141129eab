import type { Dice } from '../dice/port.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import type { State } from '../engine/state.ts';
import type { Link } from '../protocol/messages.ts';
import type { Command } from '../protocol/queries.ts';
import type { Seat } from '../protocol/view.ts';
import { SNAPSHOT_EVERY, type Log } from '../store/log.ts';
import type { Pictures } from '../store/pictures.ts';
import type { LogRecord, Position } from '../store/records.ts';
import { randomToken, type Store, type StoredLink } from '../store/store.ts';
import { authorize } from '../view/index.ts';
import { Audience } from './audience.ts';
import type { Commits, Writer } from './commits.ts';
import { Timeline } from './timeline.ts';

export interface TableParts {
  readonly book: Rulebook;
  readonly dice: Dice;
  readonly store: Store;
  readonly commits: Commits;
}

/** The links that are missing for a campaign's GM and players. */
export function addLinks(
  store: Store,
  campaign: number,
  state: State,
  links: readonly StoredLink[],
): StoredLink[] {
  const added: StoredLink[] = [];
  const need = (who: StoredLink['who']): void => {
    if (!links.some((link) => link.who === who)) added.push(store.addLink(campaign, who));
  };
  need(null);
  for (const { id, player } of state.cast) if (player) need(id);
  return added;
}

/** One campaign in play: its state, its links and whoever is watching. */
export class Table implements Writer {
  readonly book: Rulebook;
  readonly log: Log;
  readonly pictures: Pictures;
  readonly audience = new Audience(this);

  #saved: { readonly position: Position; readonly links: readonly StoredLink[] };
  /** Ahead of `#saved` only inside a transaction. */
  #position: Position;
  #links: readonly StoredLink[];
  #unsaved: LogRecord[] = [];

  constructor(
    readonly id: number,
    private readonly parts: TableParts,
  ) {
    this.book = parts.book;
    this.log = parts.store.log(id);
    this.pictures = parts.store.pictures(id);
    this.#position = this.log.load();
    this.#links = parts.store.links(id);
    this.#saved = { position: this.#position, links: this.#links };
  }

  get position(): Position {
    return this.#position;
  }

  get state(): State {
    return this.#position.state;
  }

  /** A link outlives its character, for an undo's sake, but then controls nobody. */
  seatOf(who: StoredLink['who']): Seat {
    if (who === null) return { role: 'gm' };
    const plays = this.state.cast.some(({ id, player }) => id === who && player);
    return { role: 'player', characters: plays ? [who] : [] };
  }

  holds(link: StoredLink): boolean {
    return this.#links.some(({ id }) => id === link.id);
  }

  /** The GM's, then the players' in the order of the cast. */
  links(): Link[] {
    const links: Link[] = [];
    const add = (who: StoredLink['who']): void => {
      const link = this.#links.find((stored) => stored.who === who);
      if (!link) return;
      const { id, token } = link;
      links.push({
        id,
        token,
        characters: who === null ? null : [who],
        online: this.audience.count(link) > 0,
      });
    };
    add(null);
    for (const { id, player } of this.state.cast) if (player) add(id);
    return links;
  }

  /** Resolves once the command is on disk and every seat has been sent its effect. */
  send(seat: Seat, command: Command, id: string = randomToken()): Promise<void> {
    return this.change(id, (timeline) => timeline.play(authorize(this.book, this.state, seat, command)));
  }

  /** Does nothing when a change with this id is in the log already. */
  change(id: string, make: (timeline: Timeline) => void): Promise<void> {
    return this.parts.commits.add(this, () => {
      const timeline = new Timeline(this.book, this.parts.dice, this.log, this.#position, id);
      if (this.log.seqOf(id) === undefined) make(timeline);
      return () => this.#write(timeline);
    });
  }

  /** Puts a new link in the place of the old. One that has gone already is left at that. */
  revoke(id: string): Promise<void> {
    return this.parts.commits.add(this, () => () => {
      const old = this.#links.find((link) => link.id === id);
      if (!old) return;
      this.parts.store.removeLink(old);
      this.#links = this.#links.map((link) =>
        link === old ? this.parts.store.addLink(this.id, old.who) : link,
      );
    });
  }

  committed(): void {
    this.#saved = { position: this.#position, links: this.#links };
    this.audience.update(this.#unsaved.splice(0));
  }

  rolledBack(): void {
    ({ position: this.#position, links: this.#links } = this.#saved);
    this.#unsaved = [];
  }

  #write({ records, position }: Timeline): void {
    const { store } = this.parts;
    const { seq, state } = position;
    for (const record of records) this.log.append(record);
    if (records.some((record) => record.seq % SNAPSHOT_EVERY === 0)) this.log.snapshot(seq, state);
    if (state.campaign.name !== this.state.campaign.name) store.rename(this.id, state.campaign.name);
    this.#links = this.#links.concat(addLinks(store, this.id, state, this.#links));
    this.#position = position;
    this.#unsaved.push(...records);
  }
}
