import type { Point } from '../../geometry/point.ts';
import type { Id } from '../state/state.ts';

export interface Charge {
  readonly name: string;
  /** Blast Area, in yards. */
  readonly blast: number;
  readonly damage: number;
  readonly burns?: boolean | undefined;
}

export interface Explosion extends Charge {
  readonly at: Point | null;
  /** Of the ground there. */
  readonly height?: number | undefined;
  /** Metres from the centre, given by hand. */
  readonly caught?: Readonly<Record<Id, number>> | undefined;
}

/** A ring round an explosion. Everyone in it takes `flat`, plus the Damage rolled as dice. */
export interface BlastZone {
  readonly yards: number;
  readonly flat: number;
  readonly label: string;
}
