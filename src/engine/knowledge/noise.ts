import type { Point } from '../../geometry/point.ts';
import type { Id } from '../state/state.ts';

export interface Noise {
  /** One of those in `LOUDNESS`, or whatever a rule calls its own. */
  readonly kind: string;
  /** Null without positions. */
  readonly at: Point | null;
  /** Metres that it carries in the open. */
  readonly radius: number;
  /** Who made it, if anyone did. */
  readonly who?: Id | undefined;
  /** Past a few metres it takes a roll of Perception, less this, to hear it. */
  readonly muffled?: number | undefined;
}

/** Metres. The books give none, so these are our stand-ins. */
export const LOUDNESS = {
  gunshot: 300,
  suppressed: 30,
  blast: 1000,
  glass: 40,
  crash: 40,
  battering: 30,
  shout: 50,
} as const;
