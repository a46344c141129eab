import type { Database, Statement } from './database.ts';

export interface Picture {
  /** A media type, found from the content. */
  readonly type: string;
  readonly bytes: Buffer;
}

export const putting = (campaign: number, id: string, { type, bytes }: Picture): Statement => [
  'INSERT OR IGNORE INTO pictures VALUES (?, ?, ?, ?)',
  campaign,
  id,
  type,
  bytes,
];

/** One campaign's pictures. They go only with the campaign, since an undo may bring a map back. */
export class Pictures {
  constructor(
    private readonly db: Database,
    private readonly campaign: number,
  ) {}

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
