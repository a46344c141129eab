import type { Line } from '../rulebook/tally.ts';
import type { Wound } from '../state/state.ts';

export interface Injury extends Wound {
  /** From a gun, a blade, a claw, a bite or shrapnel. */
  readonly deep?: boolean;
  /** To the head, or from an explosion. */
  readonly vital?: boolean;
  /** One turn's worth of an older hurt, and no wound of its own. */
  readonly tick?: boolean;
  /** Players are not told the cause. */
  readonly secret?: boolean | undefined;
  readonly lines?: readonly Line[];
}
