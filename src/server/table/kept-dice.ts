import type { Dice } from '../../dice/port.ts';
import { throwPool } from '../../dice/throw.ts';
import type { Thrown } from '../../store/records.ts';

export interface KeptDice extends Dice {
  /** What has been thrown, with any kept faces that a smaller pool left out. */
  readonly thrown: readonly Thrown[];
  /** The kept rolls that have not come up. */
  readonly left: readonly Thrown[];
}

/**
 * Notes every face. A roll that matches a kept one, by who rolls and what for, shows the same first throw and the
 * same added dice; only what is missing comes from `fresh`.
 */
export function keptDice(fresh: Dice, kept: readonly Thrown[] = []): KeptDice {
  const left = [...kept];
  const thrown: Thrown[] = [];

  function facesFor(who: string | null, kind: string | null, dice: number): () => number {
    const at = left.findIndex((old) => old.who === who && old.kind === kind);
    const [old] = at < 0 ? [] : left.splice(at, 1);
    const roll = { who, kind, first: [...(old?.first ?? [])], added: [...(old?.added ?? [])] };
    thrown.push(roll);
    let count = 0;
    return () => {
      const i = count++;
      return i < dice ? (roll.first[i] ??= fresh.die(who)) : (roll.added[i - dice] ??= fresh.die(who));
    };
  }

  return {
    thrown,
    left,
    throw: (request) => throwPool(request, facesFor(request.who, request.kind, Math.max(request.dice, 1))),
    die: (who) => facesFor(who, null, 1)(),
  };
}
