import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import type { Id } from '../engine/state/state.ts';
import { Database } from './database.ts';
import { migrate, MIGRATIONS, type Migration } from './format.ts';
import { Log } from './log.ts';
import { Pictures } from './pictures.ts';

export const DATABASE_FILE = 'dead-reckoning.db';

export interface StoredLink {
  readonly token: string;
  readonly id: string;
  readonly campaign: number;
  /** Null for the GM's. */
  readonly who: Id | null;
}

export interface StoredCampaign {
  readonly id: number;
  readonly name: string;
  /** Stands for the scenario file that it was started from. */
  readonly source: string | null;
}

type LinkRow = Omit<StoredLink, 'who'> & { readonly who: string };

/** 128 random bits. */
export const randomToken = (): string => randomBytes(16).toString('hex');

/** All that is kept in a data folder. */
export class Store {
  readonly db: Database;

  constructor(folder: string, migrations: readonly Migration[] = MIGRATIONS) {
    this.db = Database.alone(join(resolve(folder), DATABASE_FILE));
    try {
      migrate(this.db, migrations);
    } catch (error) {
      this.db.release();
      throw error;
    }
  }

  log(campaign: number): Log {
    return new Log(this.db, campaign);
  }

  pictures(campaign: number): Pictures {
    return new Pictures(this.db, campaign);
  }

  /** Oldest first. */
  campaigns(): StoredCampaign[] {
    return this.db
      .all<StoredCampaign>('SELECT id, name, source FROM campaigns ORDER BY id')
      .map((row) => ({ ...row, name: this.db.parse(row.name) }));
  }

  addCampaign(name: string, source: string | null): number {
    const id = (this.db.get<{ last: number | null }>('SELECT max(id) AS last FROM campaigns')?.last ?? 0) + 1;
    this.db.run('INSERT INTO campaigns VALUES (?, ?, ?)', id, JSON.stringify(name), source);
    return id;
  }

  rename(campaign: number, name: string): void {
    this.db.run('UPDATE campaigns SET name = ? WHERE id = ?', JSON.stringify(name), campaign);
  }

  links(campaign: number): StoredLink[] {
    return this.db
      .all<LinkRow>('SELECT * FROM links WHERE campaign = ?', campaign)
      .map((row) => this.#linkOf(row));
  }

  link(token: string): StoredLink | undefined {
    const row = this.db.get<LinkRow>('SELECT * FROM links WHERE token = ?', token);
    return row && this.#linkOf(row);
  }

  addLink(campaign: number, who: Id | null): StoredLink {
    const link = { token: randomToken(), id: randomToken(), campaign, who };
    this.db.run('INSERT INTO links VALUES (?, ?, ?, ?)', link.token, link.id, campaign, JSON.stringify(who));
    return link;
  }

  removeLink({ token }: StoredLink): void {
    this.db.run('DELETE FROM links WHERE token = ?', token);
  }

  #linkOf({ token, id, campaign, who }: LinkRow): StoredLink {
    return { token, id, campaign, who: this.db.parse(who) };
  }
}
