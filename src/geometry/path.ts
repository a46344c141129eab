import { distance, toward, type Point } from './point.ts';

/** A walk from its first point to its last. */
export type Path = readonly [Point, ...Point[]];

export function pathLength(path: Path): number {
  let length = 0;
  let last = path[0];
  for (const point of path) {
    length += distance(last, point);
    last = point;
  }
  return length;
}

export function pathEnd(path: Path): Point {
  return path[path.length - 1] ?? path[0];
}

/** The part walked after `metres`, and the part that is left. Both hold the point between them. */
export function splitPath(path: Path, metres: number): [walked: Path, rest: Path] {
  let left = metres;
  let last = path[0];
  for (let i = 1; i < path.length; i++) {
    const next = path[i] ?? last;
    const leg = distance(last, next);
    if (left < leg) {
      const here = toward(last, next, left);
      return [
        [path[0], ...path.slice(1, i), here],
        [here, ...path.slice(i)],
      ];
    }
    left -= leg;
    last = next;
  }
  return [path, [last]];
}

/** Where `splitPath` would cut. */
export function pointAlong(path: Path, metres: number): Point {
  let left = metres;
  let last = path[0];
  for (let i = 1; i < path.length; i++) {
    const next = path[i] ?? last;
    const leg = distance(last, next);
    if (left < leg) return toward(last, next, left);
    left -= leg;
    last = next;
  }
  return last;
}
