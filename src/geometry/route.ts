import { boxAround, overlap } from './box.ts';
import { isObstacle, isSolid, type Layout, type Patch } from './layout.ts';
import { encloses, entering, shapeOf } from './outline.ts';
import type { Path } from './path.ts';
import { distance, EPSILON, type Point, type Segment } from './point.ts';
import { findCrossed, rootOf, segmentsNear } from './segment-index.ts';
import { between, distanceTo, MISS } from './segment.ts';

/** Metres kept from a corner, where there is room. */
export const CLEARANCE = 0.2;
/** Metres: this near to a wall is on it. */
const TOUCH = 1e-6;
/** A pursuit among more corners than this weighs only the nearest, and plans only so many metres and tries ahead. */
const PURSUIT = { corners: 250, metres: 20, tries: 80 };

/** Standing walls and the edges of low cover, within about `reach` of a point. */
export function solidEdgesNear(layout: Layout, points: readonly Point[], reach: number): Segment[] {
  const box = boxAround(points, reach);
  const edges: Segment[] = segmentsNear(layout.walls, box).filter(isSolid);
  for (const area of layout.areas) {
    const shape = shapeOf(area.outline);
    if (isObstacle(area) && overlap(shape.box, box)) edges.push(...shape.edges);
  }
  return edges;
}

/** Where a walker turns to get round this end of a wall: nowhere, unless it juts out. */
function placeTurns(layout: Layout, corner: Point): Point[] {
  const spokes: number[] = [];
  let room = CLEARANCE;
  for (const edge of solidEdgesNear(layout, [corner], 3 * CLEARANCE)) {
    const gap = distanceTo(edge, corner);
    if (gap > TOUCH) room = Math.min(room, gap / 3);
    else {
      for (const end of [edge.from, edge.to]) {
        if (distance(end, corner) > TOUCH) spokes.push(Math.atan2(end[1] - corner[1], end[0] - corner[0]));
      }
    }
  }
  spokes.sort((a, b) => a - b);
  for (const [i, start] of spokes.entries()) {
    const opening = (spokes[i + 1] ?? (spokes[0] ?? 0) + 2 * Math.PI) - start;
    if (opening <= Math.PI + TOUCH) continue;
    // A sharp end takes two turns, one on each side.
    const angles = opening > 1.6 * Math.PI ? [0.75 * Math.PI, opening - 0.75 * Math.PI] : [opening / 2];
    const out = room * Math.SQRT2;
    return angles.map((a) => [corner[0] + out * Math.cos(start + a), corner[1] + out * Math.sin(start + a)]);
  }
  return [];
}

const turns = new WeakMap<Layout, Map<Point, readonly Point[]>>();

interface Stop {
  readonly at: Point;
  /** Straight on to the goal. */
  readonly toGo: number;
  walked: number;
  previous: Stop | null;
}

/** Every corner that a walk of at most `limit` could pass. */
function cornersWithin(layout: Layout, from: Point, to: Point, limit: number): Point[] {
  const corners: Point[] = [];
  const taken = new Map<number, Point>();
  for (const edge of solidEdgesNear(layout, [between(from, to, 0.5)], limit / 2 + 1)) {
    for (const corner of [edge.from, edge.to]) {
      if (distance(from, corner) + distance(corner, to) > limit + 1) continue;
      // Walls that meet share a corner. A clash of keys only costs a repeat.
      const key = corner[0] * 4099 + corner[1];
      const twin = taken.get(key);
      if (twin && distance(twin, corner) === 0) continue;
      taken.set(key, corner);
      corners.push(corner);
    }
  }
  return corners;
}

function stopsAt(layout: Layout, corners: readonly Point[], goal: Point): Stop[] {
  let known = turns.get(layout);
  if (!known) turns.set(layout, (known = new Map()));
  const stops: Stop[] = [];
  for (const corner of corners) {
    let points = known.get(corner);
    if (!points) known.set(corner, (points = placeTurns(layout, corner)));
    for (const at of points) stops.push({ at, toGo: distance(at, goal), walked: Infinity, previous: null });
  }
  return stops;
}

/** Whoever starts inside low cover may walk out of it. */
function obstaclesFor(layout: Layout, start: Point): Patch[] {
  return layout.areas.filter((area) => isObstacle(area) && !encloses(area.outline, start));
}

function isClear(layout: Layout, obstacles: readonly Patch[], a: Point, b: Point): boolean {
  if (findCrossed(layout.walls, a, b, isSolid)) return false;
  for (const { outline } of obstacles) if (entering(outline, a, b) !== MISS) return false;
  return true;
}

/** Nobody may stop on a wall, since the next step could leave it on either side. */
function onWall(layout: Layout, at: Point): boolean {
  const box = boxAround([at], TOUCH);
  return segmentsNear(layout.walls, box).some((wall) => isSolid(wall) && distanceTo(wall, at) <= TOUCH);
}

function pathTo(stop: Stop): Path {
  let path: Path = [stop.at];
  for (let step = stop.previous; step; step = step.previous) path = [step.at, ...path];
  return path;
}

/**
 * A* over the corners. Each step weighs every other corner anyway, so a heap would save nothing.
 * In a hurry it settles for the start of the likeliest walk.
 */
function search(
  layout: Layout,
  from: Point,
  to: Point,
  corners: readonly Point[],
  limit: number,
  hurried: boolean,
): Path | null {
  const obstacles = obstaclesFor(layout, from);
  const goal: Stop = { at: to, toGo: 0, walked: Infinity, previous: null };
  const open = [goal, ...stopsAt(layout, corners, to)];
  let here: Stop = { at: from, toGo: distance(from, to), walked: 0, previous: null };
  let nearest = here;
  for (let tries = 0; here !== goal; tries++) {
    if (here.toGo < nearest.toGo) nearest = here;
    if (hurried && (nearest.walked > PURSUIT.metres || tries === PURSUIT.tries)) break;
    let best: Stop | null = null;
    for (const stop of open) {
      const walked = here.walked + distance(here.at, stop.at);
      const useful = walked < stop.walked && walked + stop.toGo <= Math.min(limit + EPSILON, goal.walked);
      if (useful && isClear(layout, obstacles, here.at, stop.at)) {
        stop.walked = walked;
        stop.previous = here;
      }
      if (stop.walked + stop.toGo < (best ? best.walked + best.toGo : Infinity)) best = stop;
    }
    if (!best) break;
    open.splice(open.indexOf(best), 1);
    here = best;
  }
  if (goal.previous) return pathTo(goal);
  return hurried && nearest.previous ? pathTo(nearest) : null;
}

/** A length whose search takes in every corner of the layout. */
function span(layout: Layout, from: Point, to: Point): number {
  const boxes = [rootOf(layout.walls), ...layout.areas.map((area) => shapeOf(area.outline).box)];
  const corners = boxes
    .filter((box) => box.left <= box.right)
    .flatMap((box): Point[] => [
      [box.left, box.top],
      [box.right, box.bottom],
    ]);
  const all = boxAround([from, to, ...corners], 1);
  return 2 * Math.hypot(all.right - all.left, all.bottom - all.top);
}

/** Tries short detours first, since they are the usual ones and involve few corners. */
function widen(layout: Layout, from: Point, to: Point, limit: number, mostCorners: number): Path | null {
  const straight = distance(from, to);
  if (straight > limit + EPSILON) return null;
  if (straight === 0) return [from, to];
  if (onWall(layout, to)) return null;
  const obstacles = obstaclesFor(layout, from);
  if (isClear(layout, obstacles, from, to)) return [from, to];
  if (obstacles.some(({ outline }) => encloses(outline, to))) return null;

  for (let detour = 6; ; detour *= 3) {
    const reach = Math.min(limit, straight + detour);
    const corners = cornersWithin(layout, from, to, reach);
    if (corners.length > mostCorners) {
      const nearest = corners.sort((a, b) => distance(from, a) - distance(from, b)).slice(0, mostCorners);
      return search(layout, from, to, nearest, limit, true);
    }
    const last = reach === limit || reach >= span(layout, from, to);
    const path = search(layout, from, to, corners, last ? limit : reach, false);
    if (path || last) return path;
  }
}

/** The shortest walk round everything solid, or null if there is none within `limit` metres. */
export function findRoute(layout: Layout, from: Point, to: Point, limit = Infinity): Path | null {
  return widen(layout, from, to, limit, Infinity);
}

/** As `findRoute`, with bounded work: in a maze the walk may end early, at the corner nearest to the goal. */
export function routeToward(layout: Layout, from: Point, to: Point): Path | null {
  return widen(layout, from, to, Infinity, PURSUIT.corners);
}

/** Metres along the path at which the feet stop, a little short of something solid. */
export function firstBlocked(layout: Layout, path: Path): number | null {
  const obstacles = obstaclesFor(layout, path[0]);
  let walked = 0;
  let from = path[0];
  for (const to of path) {
    const length = distance(from, to);
    if (length === 0) continue;
    let first = onWall(layout, to) ? 1 : MISS;
    findCrossed(layout.walls, from, to, (wall, share) => {
      if (isSolid(wall)) first = Math.min(first, share);
      return false;
    });
    for (const { outline } of obstacles) first = Math.min(first, entering(outline, from, to));
    if (first !== MISS) return Math.max(0, walked + first * length - CLEARANCE);
    walked += length;
    from = to;
  }
  return null;
}
