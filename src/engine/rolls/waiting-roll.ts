import type { Id, Step } from '../state/state.ts';
import type { Adjustments, Roll } from './roll.ts';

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
