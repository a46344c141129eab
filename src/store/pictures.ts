import type { Database } from './database.ts';

export interface Picture {
  /** A media type, found from the content. */
  readonly type: string;
  readonly bytes: Buffer;
}

/** One campaign's pictures. They are never removed, since an undo may bring a map back. */
export class Pictures {
  constructor(
    private readonly db: Database,
    private readonly campaign: number,
  ) {}

  put(id: string, { type, bytes }: Picture): void {
    this.db.run('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, ?)', this.campaign, id, type, bytes);
  }

  get(id: string): Picture | undefined {
    const row = this.db.get<Picture>(
      'SELECT type, bytes FROM pictures WHERE campaign = ? AND id = ?',
      this.campaign,
      id,
    );
    return row && { type: row.type, bytes: row.bytes };
  }

  ids(): string[] {
    return this.db
      .all<{ id: string }>('SELECT id FROM pictures WHERE campaign = ? ORDER BY id', this.campaign)
      .map(({ id }) => id);
  }
}
