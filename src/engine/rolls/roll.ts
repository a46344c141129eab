import type { Again, Outcome } from '../../dice/throw.ts';
import type { Line } from '../rulebook/tally.ts';

export interface Roll {
  /** Null for the GM's own dice. */
  readonly who: string | null;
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

/** What anyone may do to a pool by hand. Every action that rolls takes these. */
export interface Adjustments {
  readonly modifier?: number | undefined;
  readonly add?: readonly { readonly label: string; readonly dice: number }[] | undefined;
  /** Labels of the lines to switch off. */
  readonly off?: readonly string[] | undefined;
  /** A rule's better again still holds. */
  readonly again?: 8 | 9 | 10 | 'none' | undefined;
  readonly rote?: boolean | undefined;
  readonly specialty?: string | undefined;
  readonly willpower?: string | undefined;
  readonly realDice?: boolean | undefined;
}
