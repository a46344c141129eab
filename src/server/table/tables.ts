import { secureDice, type Dice } from '../../dice/port.ts';
import { refuse } from '../../engine/input/refusal.ts';
import type { Rulebook } from '../../engine/rulebook/rulebook.ts';
import type { State } from '../../engine/state/state.ts';
import type { CampaignSummary } from '../../protocol/messages.ts';
import type { Store, StoredLink } from '../../store/store.ts';
import { Writer } from '../../store/writer.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { addLinks, Table, type TableParts } from './table.ts';

/** The GM's link to the first campaign is the host's: it alone lists, adds and restores campaigns. */
export const isHost = (link: StoredLink): boolean => link.campaign === 1 && link.who === null;

export const BAD_LINK = 'This link is not valid. Ask the GM for a new one.';

/** Every campaign on this server. Each is loaded when it is first needed. */
export class Tables implements TableParts {
  readonly writer: Writer;
  readonly #open = new Map<number, Table>();

  constructor(
    readonly book: Rulebook,
    readonly store: Store,
    readonly dice: Dice = secureDice(),
    onIdle?: () => void,
  ) {
    this.writer = new Writer(store.db.file, onIdle);
  }

  get(id: number): Table {
    const table = this.#open.get(id) ?? new Table(id, this);
    this.#open.set(id, table);
    return table;
  }

  linkFor(token: string): StoredLink | undefined {
    return /^[0-9a-f]{32}$/.test(token) ? this.store.link(token) : undefined;
  }

  summaries(current: number): CampaignSummary[] {
    return this.store.campaigns().map(({ id, name }) => ({
      id: String(id),
      name,
      token: this.store.links(id).find(({ who }) => who === null)?.token ?? '',
      current: id === current,
    }));
  }

  /** `fill` adds a log and pictures that end at `seq`, in the same transaction. */
  create(state: State, from: { source?: string; seq?: number; fill?: (id: number) => void } = {}): number {
    if (this.store.campaigns().length >= SERVER_LIMITS.campaigns)
      refuse(
        `A server holds at most ${SERVER_LIMITS.campaigns} campaigns. Start another with its own --data.`,
      );
    return this.store.db.transaction(() => {
      const id = this.store.addCampaign(state.campaign.name, from.source ?? null);
      this.store.log(id).snapshot(from.seq ?? 0, state);
      addLinks(this.store, id, state, []);
      from.fill?.(id);
      return id;
    });
  }

  async close(): Promise<void> {
    await this.writer.close();
    this.store.db.close();
  }
}
