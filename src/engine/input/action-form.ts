import type { Id, Option } from '../state/state.ts';

/** One input of an action, so that the table can offer an action that it has never heard of. */
export type Field = { readonly name: string; readonly label: string; readonly required?: boolean } & (
  | { readonly type: 'character' | 'characters'; readonly among: 'enemies' | 'friends' | 'anyone' }
  | { readonly type: 'choice'; readonly options: readonly Choice[] }
  | { readonly type: 'number'; readonly min: number; readonly max: number }
  /** `length` is in the command's units. `point` is a place on the map. */
  | { readonly type: 'flag' | 'text' | 'length' | 'point' }
  /** `{level, durability, vsBullets, clear}` */
  | { readonly type: 'cover' }
  /** Distances by character, for a blast without a map. */
  | { readonly type: 'distances' }
);

export interface Choice {
  readonly value: string | number;
  readonly label: string;
}

export type ActionGroup = 'attack' | 'move' | 'defend' | 'aid' | 'gear' | 'other';

/** An action as one character could take it now. */
export interface Offer extends Option {
  readonly who: Id;
  readonly group: ActionGroup;
  readonly help: string;
  readonly rule?: string;
  /** Why it is not allowed. */
  readonly why?: string;
  /** It ends in a roll, so it takes the fields that adjust a pool. */
  readonly rolls: boolean;
  readonly fields: readonly Field[];
}
