import type { Again, Outcome } from '../../dice/throw.ts';
import type { Line } from '../rulebook/tally.ts';
import type { Id, Step } from '../state/state.ts';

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

export interface RollOptions {
  readonly by?: Adjustments;
  /** Nobody chose to roll it: it throws itself, and its owner is asked about it only if it falls short. */
  readonly automatic?: boolean;
  /** Only reaching these counts of successes matters. */
  readonly thresholds?: readonly number[];
  /** No Willpower can be spent on it. */
  readonly fixed?: boolean;
  /** Who hears of it, if not the witnesses. */
  readonly heard?: 'private' | 'secret';
  readonly target?: Id;
}

/** A roll that has not been accepted yet. Nothing follows from it until it is. */
export interface Rolling extends Omit<RollOptions, 'by'> {
  readonly roll: Roll;
  readonly outcome: Step | null;
  readonly realDice: boolean;
  /** Its roller was down from the start, by the GM's leave. */
  readonly whileDown?: boolean | undefined;
  /** Dice to add to those showing, in place of a fresh throw. Null if only their thrower can count them. */
  readonly extra?: number | null | undefined;
}

/** What anyone may do to a pool by hand. Every action that rolls takes these. */
export interface Adjustments {
  readonly modifier?: number | undefined;
  readonly add?: readonly { readonly label: string; readonly dice: number }[] | undefined;
  /** Labels of the lines to switch off. */
  readonly off?: readonly string[] | undefined;
  readonly specialty?: string | undefined;
  readonly willpower?: string | undefined;
  readonly realDice?: boolean | undefined;
}
