import { distance, withinYards } from '../../geometry/point.ts';
import type { Character } from '../state/state.ts';

export const REACH_YARDS = 2;

export function gap(a: Character, b: Character): number | null {
  return a.at && b.at ? distance(a.at, b.at) : null;
}

/** Without positions, everyone is in reach. */
export function inReach(a: Character, b: Character): boolean {
  return withinYards(gap(a, b) ?? 0, REACH_YARDS);
}
