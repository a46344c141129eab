import type { Again, Outcome } from '../dice/throw.ts';
import type { Id } from './state.ts';

/** One reason for a number. */
export interface Line {
  readonly label: string;
  readonly dice: number;
  /** The house rule behind it. */
  readonly rule?: string;
  /** Switched off by hand: `dice` is 0, and this is what it would have been. */
  readonly off?: number;
  /** Players see the amount but not the label. */
  readonly secret?: boolean;
}

export interface Roll {
  /** Null for the GM's own dice. */
  readonly who: Id | null;
  readonly kind: string;
  /** They add up to `pool`, or to 0 or less for a chance die. */
  readonly lines: readonly Line[];
  /** Dice first thrown; 0 for a chance die. */
  readonly pool: number;
  readonly again: Again;
  readonly rote: boolean;
  /** The first throw, then the added dice. Empty when only the successes were typed in. */
  readonly faces: readonly number[];
  readonly successes: number;
  readonly outcome: Outcome;
  /** How Willpower was spent on it. */
  readonly willpower?: string;
  /** The faces that a reroll threw away. */
  readonly discarded?: readonly number[];
}
