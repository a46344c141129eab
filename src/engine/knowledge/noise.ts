import type { Point } from '../../geometry/point.ts';
import type { Id } from '../state/state.ts';

export interface Noise {
  /** `gunshot`, `blast`, or whatever a rule calls its own. */
  readonly kind: string;
  /** Null without positions. */
  readonly at: Point | null;
  /** Metres that it carries in the open. */
  readonly radius: number;
  /** Who made it, if anyone did. */
  readonly who?: Id | undefined;
}

/** Metres. The books give none, so these are our stand-ins. */
export const LOUDNESS = { gunshot: 300, blast: 1000 } as const;
