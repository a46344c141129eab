import { distanceThrough, groundHeight, standingAt, type Standpoint } from '../../geometry/height.ts';
import { withinYards, type Point } from '../../geometry/point.ts';
import type { Character } from '../state/state.ts';
import type { BattleMap } from './battle-map.ts';

export const REACH_YARDS = 2;

export function standpointOf({ at, elevation }: Character): Standpoint | null {
  return at && standingAt(at, elevation);
}

/** In three dimensions. */
export function gap(a: Character, b: Character): number | null {
  return a.at && b.at ? distanceThrough(standingAt(a.at, a.elevation), standingAt(b.at, b.elevation)) : null;
}

/** Without positions, everyone is in reach. */
export function inReach(a: Character, b: Character): boolean {
  return withinYards(gap(a, b) ?? 0, REACH_YARDS);
}

/** Puts someone on whatever ground is there, or takes them off the map. */
export function standOn(map: BattleMap | null, who: Character, at: Point | null): void {
  who.at = at;
  who.elevation = groundHeight(map, at) || undefined;
}
