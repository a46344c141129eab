import type { Outline } from './outline.ts';
import type { Segment } from './point.ts';

/** As much of a wall as geometry needs to know. */
export interface Barrier extends Segment {
  readonly clear: boolean;
  readonly open?: boolean;
  readonly structure: number;
}

/** As much of an area as geometry needs to know. */
export interface Patch {
  readonly kind: 'cover' | 'concealment';
  readonly outline: Outline;
  readonly level: number | 'total';
  readonly structure?: number;
}

/** Never changed in place, since what is worked out from one is kept. */
export interface Layout<W extends Barrier = Barrier> {
  readonly walls: readonly W[];
  readonly areas: readonly Patch[];
}

/** It stops feet and bullets. */
export function isSolid(wall: Barrier): boolean {
  return wall.structure > 0 && wall.open !== true;
}

export function isOpaque(wall: Barrier): boolean {
  return !wall.clear && isSolid(wall);
}

/** Low cover that still stands. */
export function isObstacle(area: Patch): boolean {
  return area.kind === 'cover' && area.structure !== 0;
}

export function isBlinding(area: Patch): boolean {
  return area.kind === 'concealment' && area.level === 'total';
}
