import { title } from '../engine/input/words.ts';
import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import type { Character } from '../engine/state/state.ts';
import type { VictimOdds } from '../protocol/odds.ts';
import type { Paths } from './branching.ts';

/** What one play of an action did to one character. */
export interface Harm {
  readonly damage: number;
  /** Ids of the conditions that are new, or worse. */
  readonly gained: readonly string[];
  readonly pin: boolean;
  readonly drop: boolean;
}

export function harmTo(before: Character, after: Character): Harm {
  const gained = after.conditions.filter((c) => !before.conditions.includes(c)).map(({ id }) => id);
  return {
    damage: after.wounds.slice(before.wounds.length).reduce((sum, { amount }) => sum + amount, 0),
    gained,
    pin: gained.includes('pinned') || gained.includes('ducking'),
    drop: after.status !== before.status && after.status !== 'up',
  };
}

/** The chance that something is so, or the mean of a number. */
export function chanceOf<End>({ ends }: Paths<End>, measure: (end: End) => boolean | number): number {
  return ends.reduce((sum, { chance, result }) => sum + chance * Number(measure(result)), 0);
}

export function victimOdds(book: Rulebook, who: Character, paths: Paths<{ harm: Harm | null }>): VictimOdds {
  const mean = (measure: (harm: Harm) => boolean | number): number =>
    chanceOf(paths, ({ harm }) => harm !== null && measure(harm));
  const harms = paths.ends.flatMap(({ result }) => result.harm ?? []);
  const worst = Math.max(0, ...harms.map(({ damage }) => damage));
  const conditions = [...new Set(harms.flatMap(({ gained }) => gained))]
    .filter((id) => !book.conditions.get(id)?.kind.quiet)
    .map((id) => ({ id, label: title(id), chance: mean(({ gained }) => gained.includes(id)) }));
  return {
    id: who.id,
    name: who.sheet.name,
    hit: mean(({ damage }) => damage > 0),
    damage: Array.from({ length: worst + 1 }, (_, amount) => mean(({ damage }) => damage === amount)),
    meanDamage: mean(({ damage }) => damage),
    bleeding: mean(({ gained }) => gained.includes('bleeding')),
    bone: mean(({ gained }) => gained.some((id) => id.startsWith('broken-'))),
    pin: mean(({ pin }) => pin),
    drop: mean(({ drop }) => drop),
    conditions,
  };
}
