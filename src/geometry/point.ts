/** Metres, with y growing down the page. */
export type Point = readonly [x: number, y: number];

export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

export const YARD = 0.9144;

/** Slack for rounding, so that a boundary stays exact in either unit: 6 yards is within 6 yards. */
export const EPSILON = 1e-9;

export function distance(a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function withinYards(metres: number, yards: number): boolean {
  return metres <= yards * YARD + EPSILON;
}

/** Degrees clockwise from the top of the page, from 0 up to 360. */
export function bearing(from: Point, to: Point): number {
  return ((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI + 360) % 360;
}

/** The point that lies `metres` from `from` on the way to `to`. */
export function toward(from: Point, to: Point, metres: number): Point {
  const length = distance(from, to);
  if (length === 0) return from;
  const share = metres / length;
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
