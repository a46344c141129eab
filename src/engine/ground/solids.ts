import { boxAround } from '../../geometry/box.ts';
import { isObstacle, isSolid } from '../../geometry/layout.ts';
import { distanceToOutline, shapeOf } from '../../geometry/outline.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { rootOf, segmentsNear, type Branch } from '../../geometry/segment-index.ts';
import { distanceTo, nearestOn } from '../../geometry/segment.ts';
import type { Character } from '../state/state.ts';
import type { Area, BattleMap, Wall } from './battle-map.ts';

export type Solid = Wall | Extract<Area, { kind: 'cover' }>;

export function solidsOf(map: BattleMap | null): Solid[] {
  return map ? [...map.walls, ...map.areas.filter((area) => area.kind === 'cover')] : [];
}

/** Kept by the walls' index, which outlives a change to any one of them. */
const places = new WeakMap<Branch, Map<string, number>>();

export function wallById(walls: readonly Wall[], id: string): Wall | undefined {
  const root = rootOf(walls);
  let known = places.get(root);
  if (!known) places.set(root, (known = new Map()));
  const kept = walls[known.get(id) ?? -1];
  if (kept?.id === id) return kept;
  const place = walls.findIndex((wall) => wall.id === id);
  if (place >= 0) known.set(id, place);
  return walls[place];
}

export function solidById({ walls, areas }: BattleMap, id: string): Solid | undefined {
  const found = areas.find((area) => area.id === id) ?? wallById(walls, id);
  return found && (found.kind === 'cover' || 'from' in found) ? found : undefined;
}

export function nameOfSolid(solid: Solid): string {
  return solid.kind === 'cover' ? solid.name.toLowerCase() : (solid.name?.toLowerCase() ?? solid.kind);
}

export function distanceToSolid({ at }: Pick<Character, 'at'>, solid: Solid): number {
  if (!at) return 0;
  return solid.kind === 'cover' ? distanceToOutline(solid.outline, at) : distanceTo(solid, at);
}

/** Metres from the point at which a walk was stopped, within which lies whatever stopped it. */
const TOUCHING = 0.25;

export function nearestSolid(map: BattleMap, at: Point): Solid | undefined {
  const near = [
    ...segmentsNear(map.walls, boxAround([at], TOUCHING)).filter(isSolid),
    ...map.areas.filter((area) => area.kind === 'cover').filter(isObstacle),
  ];
  const standing = near.filter((solid) => distanceToSolid({ at }, solid) <= TOUCHING);
  return standing.reduce<Solid | undefined>(
    (best, solid) => (!best || distanceToSolid({ at }, solid) < distanceToSolid({ at }, best) ? solid : best),
    undefined,
  );
}

export function middleOf(solid: Solid): Point {
  const corners = solid.kind === 'cover' ? solid.outline : [solid.from, solid.to];
  const mean = (axis: 0 | 1): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return [mean(0), mean(1)];
}

export function nearestPointOf(solid: Solid, at: Point): Point {
  const edges = solid.kind === 'cover' ? shapeOf(solid.outline).edges : [solid];
  return edges
    .map((edge) => nearestOn(edge, at))
    .reduce((a, b) => (distance(b, at) < distance(a, at) ? b : a));
}
