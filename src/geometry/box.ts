import type { Point } from './point.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Wider than any rounding, so that a box never hides a touch. */
export const PADDING = 1e-6;

export function boxAround(points: readonly Point[], margin = PADDING): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function boxHolds(box: Box, point: Point): boolean {
  return point[0] >= box.left && point[0] <= box.right && point[1] >= box.top && point[1] <= box.bottom;
}

export function lineMeetsBox(ax: number, ay: number, bx: number, by: number, box: Box): boolean {
  const { left, top, right, bottom } = box;
  if ((ax < left && bx < left) || (ax > right && bx > right)) return false;
  if ((ay < top && by < top) || (ay > bottom && by > bottom)) return false;
  const dx = bx - ax;
  const dy = by - ay;
  const offCentre = Math.abs(dx * (top + bottom - 2 * ay) - dy * (left + right - 2 * ax));
  return offCentre <= Math.abs(dx) * (bottom - top) + Math.abs(dy) * (right - left);
}
