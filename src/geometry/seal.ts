import { boxAround } from './box.ts';
import { distance, EPSILON, type Point, type Segment } from './point.ts';
import { segmentsNear } from './segment-index.ts';
import { crossing, distanceTo, MISS, nearestOn } from './segment.ts';

/** The nearest place on these segments within `reach`, an end for choice, so that walls drawn there make a tight joint. */
export function snapTo(segments: readonly Segment[], at: Point, reach: number): Point | null {
  const nearest = (points: Point[]): Point | undefined =>
    points
      .filter((point) => distance(at, point) <= reach)
      .sort((a, b) => distance(at, a) - distance(at, b))[0];
  return (
    nearest(segments.flatMap(({ from, to }) => [from, to])) ??
    nearest(segments.map((segment) => nearestOn(segment, at))) ??
    null
  );
}

/** Closes the cracks of a map drawn by eye. Sight and feet are exact, and would pass through the finest of them. */
export function sealCracks<S extends Segment>(segments: readonly S[], crack: number): S[] {
  const sealed = new Map(segments.map((segment) => [segment, segment]));
  for (const original of segments) {
    let own = original;
    // Both ends of a scrap could land on one point.
    if (distance(own.from, own.to) <= 2 * crack) continue;
    for (const side of ['from', 'to'] as const) {
      const end = own[side];
      const near = segmentsNear(segments, boxAround([end], 2 * crack))
        .filter((other) => other !== original)
        .map((other) => sealed.get(other) ?? other)
        .filter((other) => distanceTo(other, end) <= crack);
      const tight = near.some(
        (other) =>
          distanceTo(other, end) <= EPSILON || crossing(own.from, own.to, other.from, other.to) !== MISS,
      );
      if (!tight) own = { ...own, [side]: snapTo(near, end, crack) ?? end };
    }
    sealed.set(original, own);
  }
  return [...sealed.values()];
}
