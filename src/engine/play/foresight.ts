import type { Path } from '../../geometry/path.ts';
import type { Point } from '../../geometry/point.ts';
import type { Attack } from '../combat/attack.ts';
import type { Roll } from '../rolls/roll.ts';
import type { Id, Option } from '../state/state.ts';

/** What a command shows of itself on the way to its first roll. */
export interface Foresight {
  roll?: Roll;
  boosts?: readonly Option[];
  attack?: Attack;
  move?: { readonly path: Path | null; readonly cost: number; readonly usesAction: boolean };
  blast?: {
    readonly at: Point | null;
    readonly radius: number;
    readonly reach: number;
    readonly caught: readonly Id[];
  };
  untreated?: readonly Id[];
  /** Things worth knowing that no rule acts on. */
  hints: string[];
}
