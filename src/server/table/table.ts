import type { Dice } from '../../dice/port.ts';
import { refuse } from '../../engine/input/refusal.ts';
import type { Rulebook } from '../../engine/rulebook/rulebook.ts';
import type { State } from '../../engine/state/state.ts';
import type { Link } from '../../protocol/messages.ts';
import type { Command } from '../../protocol/queries.ts';
import type { Seat } from '../../protocol/view.ts';
import { SNAPSHOT_EVERY, type Log } from '../../store/log.ts';
import type { Pictures } from '../../store/pictures.ts';
import type { LogRecord, Position } from '../../store/records.ts';
import { randomToken, type Store, type StoredLink } from '../../store/store.ts';
import type { Writer } from '../../store/writer.ts';
import { authorize } from '../../view/index.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { Audience } from './audience.ts';
import type { Onstage, Stage } from './stage.ts';
import { Timeline } from './timeline.ts';

export interface TableParts {
  readonly book: Rulebook;
  readonly dice: Dice;
  readonly store: Store;
  readonly writer: Writer;
}

/** Who has a link: the GM, then the players in the order of the cast. */
function holdersIn({ cast }: State): StoredLink['who'][] {
  return [null, ...cast.filter(({ player }) => player).map(({ id }) => id)];
}

/** The links that are missing for a campaign's GM and players. */
export function addLinks(
  store: Store,
  campaign: number,
  state: State,
  links: readonly StoredLink[],
): StoredLink[] {
  return holdersIn(state)
    .filter((who) => !links.some((link) => link.who === who))
    .map((who) => store.addLink(campaign, who));
}

/** One campaign in play: its state, its links and whoever is watching. */
export class Table implements Onstage {
  readonly book: Rulebook;
  readonly log: Log;
  readonly pictures: Pictures;
  readonly audience = new Audience(this);

  /** All that anyone is shown. */
  #saved: Stage;
  /** On their way to the disk, oldest first. The next change builds on the last of them. */
  #unsaved: { readonly stage: Stage; readonly shown: Promise<void> }[] = [];

  constructor(
    readonly id: number,
    private readonly parts: TableParts,
  ) {
    this.book = parts.book;
    this.log = parts.store.log(id);
    this.pictures = parts.store.pictures(id);
    this.#saved = { position: this.log.load(), links: parts.store.links(id), records: [] };
  }

  /** With no records, since all have been shown. */
  get saved(): Stage {
    return this.#saved;
  }

  get position(): Position {
    return this.#saved.position;
  }

  get state(): State {
    return this.#saved.position.state;
  }

  /** A link outlives its character, for an undo's sake, but then controls nobody. */
  seatOf(who: StoredLink['who']): Seat {
    if (who === null) return { role: 'gm' };
    const plays = this.state.cast.some(({ id, player }) => id === who && player);
    return { role: 'player', characters: plays ? [who] : [] };
  }

  holds(link: StoredLink): boolean {
    return this.#saved.links.some(({ id }) => id === link.id);
  }

  links({ position, links: stored }: Stage = this.#saved): Link[] {
    const links: Link[] = [];
    for (const who of holdersIn(position.state)) {
      const link = stored.find((each) => each.who === who);
      if (!link) continue;
      const { id, token } = link;
      links.push({
        id,
        token,
        characters: who === null ? null : [who],
        online: this.audience.count(link) > 0,
      });
    }
    return links;
  }

  /** Resolves once the command is on disk and every seat has been sent its effect. */
  send(seat: Seat, command: Command, id: string = randomToken()): Promise<void> {
    return this.change(id, (timeline) =>
      timeline.play(authorize(this.book, timeline.position.state, seat, command)),
    );
  }

  /** Does nothing when a change with this id has been made already. */
  async change(id: string, make: (timeline: Timeline) => void): Promise<void> {
    const earlier = this.#unsaved.find(({ stage }) => stage.records[0]?.id === id);
    if (earlier || this.log.seqOf(id) !== undefined) return earlier?.shown;
    const at = (seq: number): LogRecord =>
      this.#unsaved.flatMap(({ stage }) => stage.records).find((record) => record.seq === seq) ??
      this.log.at(seq);
    const timeline = new Timeline(this.book, this.parts.dice, { at }, this.#latest.position, id);
    try {
      make(timeline);
    } catch (error) {
      // The refusal may rest on a change that nobody has been shown yet.
      await this.#unsaved.at(-1)?.shown;
      throw error;
    }
    await this.#save((before) => this.#write(before, timeline));
  }

  /** Puts a new link in the place of the old. One that has gone already is left at that. */
  async revoke(id: string): Promise<void> {
    const { store } = this.parts;
    const old = this.#latest.links.find((link) => link.id === id);
    if (!old) return this.#unsaved.at(-1)?.shown;
    await this.#save(({ position, links }) => {
      store.removeLink(old);
      const fresh = store.addLink(this.id, old.who);
      return { position, links: links.map((link) => (link === old ? fresh : link)), records: [] };
    });
  }

  get #latest(): Stage {
    return this.#unsaved.at(-1)?.stage ?? this.#saved;
  }

  #save(write: (before: Stage) => Stage): Promise<void> {
    if (this.#unsaved.length >= SERVER_LIMITS.unsavedChanges)
      refuse(`The disk is slow: ${SERVER_LIMITS.unsavedChanges} commands are waiting for it. Try again.`);
    let stage = this.#latest;
    const statements = this.parts.store.db.note(() => (stage = write(stage)));
    const shown = this.parts.writer.save(statements).then(
      () => {
        this.#unsaved.shift();
        this.#saved = { position: stage.position, links: stage.links, records: [] };
        this.audience.update(stage);
      },
      (error: unknown) => {
        this.#unsaved = [];
        throw error;
      },
    );
    if (this.#unsaved.push({ stage, shown }) === 1) this.audience.prepare(stage);
    return shown;
  }

  #write(before: Stage, { records, position }: Timeline): Stage {
    const { store } = this.parts;
    const { seq, state } = position;
    for (const record of records) this.log.append(record);
    if (records.some((record) => record.seq % SNAPSHOT_EVERY === 0)) this.log.snapshot(seq, state);
    if (state.campaign.name !== before.position.state.campaign.name)
      store.rename(this.id, state.campaign.name);
    const added = addLinks(store, this.id, state, before.links);
    return { position, links: added.length > 0 ? before.links.concat(added) : before.links, records };
  }
}
