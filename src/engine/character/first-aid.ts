import type { Line } from '../rulebook/tally.ts';
import type { Step } from '../state/state.ts';
import type { Trait } from './traits.ts';

/** One thing that first aid could be tried on. */
export interface Treatment {
  readonly id: string;
  readonly label: string;
  /** Unless the medic chooses, the most urgent is treated. */
  readonly urgency: number;
  readonly traits: readonly Trait[];
  readonly lines: readonly Line[];
  readonly outcome: Step;
}
