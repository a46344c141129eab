import { bearing, distance, type Point, type Segment } from '../../geometry/point.ts';

const pair = ([x, y]: Point): string => `${Math.round(x * 1000) / 1000} ${Math.round(y * 1000) / 1000}`;

export function linePath(points: readonly Point[]): string {
  return points.length === 0 ? '' : `M${points.map(pair).join('L')}`;
}

export function outlinePath(points: readonly Point[]): string {
  return points.length === 0 ? '' : `${linePath(points)}Z`;
}

export function segmentsPath(segments: readonly Segment[]): string {
  return segments.map(({ from, to }) => linePath([from, to])).join('');
}

export function atBearing([x, y]: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + length * Math.sin(angle), y - length * Math.cos(angle)];
}

/** Clockwise from a bearing, through `sweep` degrees. In halves, since one SVG arc cannot close a circle. */
export function arcPath(centre: Point, radius: number, from: number, sweep: number): string {
  const at = (share: number): string => pair(atBearing(centre, from + sweep * share, radius));
  return `M${at(0)}A${radius} ${radius} 0 0 1 ${at(0.5)}A${radius} ${radius} 0 0 1 ${at(1)}`;
}

export function translate(at: Point): string {
  return `translate(${pair(at)})`;
}

/** As a compass is read: "045°". */
export function bearingText(degrees: number): string {
  return `${String(Math.round(degrees) % 360).padStart(3, '0')}°`;
}

export function rectangle(from: Point, to: Point): Point[] {
  return [from, [to[0], from[1]], to, [from[0], to[1]]];
}

/** Degrees that an open door is drawn swung. */
export const SWING = 75;

export function leaf({ from, to }: Segment): Segment {
  return { from, to: atBearing(from, bearing(from, to) + SWING, distance(from, to)) };
}
