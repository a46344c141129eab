import { title } from '../engine/input/words.ts';
import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import type { Character, Id } from '../engine/state/state.ts';
import type { VictimOdds } from '../protocol/odds.ts';
import { sourceOf } from '../workshop/conditions.ts';
import type { Ends } from './branching.ts';

/** What one play of an action did to one character. */
export interface Toll {
  readonly damage: number;
  /** Ids of the conditions that are new, or worse. */
  readonly gained: readonly string[];
  readonly pin: boolean;
  readonly drop: boolean;
}

const NO_TOLL: Toll = { damage: 0, gained: [], pin: false, drop: false };

export function tollOn(before: Character, after: Character): Toll {
  const gained = after.conditions.filter((c) => !before.conditions.includes(c)).map(({ id }) => id);
  return {
    damage: after.wounds.slice(before.wounds.length).reduce((sum, { amount }) => sum + amount, 0),
    gained,
    pin: gained.includes('pinned') || gained.includes('ducking'),
    drop: after.status !== before.status && after.status !== 'up',
  };
}

/** The chance that something is so, or the mean of a number. */
export function chanceOf<End>({ ends }: Ends<End>, measure: (end: End) => boolean | number): number {
  return ends.reduce((sum, { chance, result }) => sum + chance * Number(measure(result)), 0);
}

export function victimOdds(
  book: Rulebook,
  who: Character,
  paths: Ends<{ harms: ReadonlyMap<Id, Toll> }>,
): VictimOdds {
  const mean = (measure: (harm: Toll) => boolean | number): number =>
    chanceOf(paths, ({ harms }) => measure(harms.get(who.id) ?? NO_TOLL));
  const harms = paths.ends.flatMap(({ result }) => result.harms.get(who.id) ?? []);
  const worst = Math.max(0, ...harms.map(({ damage }) => damage));
  const conditions = [...new Set(harms.flatMap(({ gained }) => gained))]
    .filter((id) => !book.conditions.get(id)?.kind.quiet)
    .map((id) => ({
      id,
      label: sourceOf(book.conditions.get(id)?.kind)?.name ?? title(id),
      chance: mean(({ gained }) => gained.includes(id)),
    }));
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
