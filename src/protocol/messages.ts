import type { LogEntry, View } from './view.ts';

export interface Link {
  readonly id: string;
  readonly token: string;
  /** Null for a GM's link. */
  readonly characters: readonly string[] | null;
  readonly online: boolean;
}

/** What the GM's Undo and Redo would act on. */
export interface History {
  readonly undo: string | null;
  readonly redo: string | null;
}

/** All that a page is kept up to date with. `history` is null and `links` is empty for a player. */
export interface Screen {
  readonly view: View;
  /** The newest entries, oldest first. */
  readonly log: readonly LogEntry[];
  readonly history: History | null;
  readonly links: readonly Link[];
}
