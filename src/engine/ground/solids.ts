import { fieldOfView, seesOutline, seesSegment } from '../../geometry/field-of-view.ts';
import { isObstacle, isSolid } from '../../geometry/layout.ts';
import { distanceToOutline } from '../../geometry/outline.ts';
import type { Point } from '../../geometry/point.ts';
import { distanceTo } from '../../geometry/segment.ts';
import type { Character } from '../state/state.ts';
import type { Area, BattleMap, Wall } from './battle-map.ts';

export type Solid = Wall | Extract<Area, { kind: 'cover' }>;

export function solidsOf(map: BattleMap | null): Solid[] {
  return map ? [...map.walls, ...map.areas.filter((area) => area.kind === 'cover')] : [];
}

export function solidById({ walls, areas }: BattleMap, id: string): Solid | undefined {
  const found = areas.find((area) => area.id === id) ?? walls.find((wall) => wall.id === id);
  return found?.kind === 'concealment' ? undefined : found;
}

export function nameOfSolid(solid: Solid): string {
  return solid.kind === 'cover' ? solid.name.toLowerCase() : solid.kind;
}

export function distanceToSolid({ at }: Pick<Character, 'at'>, solid: Solid): number {
  if (!at) return 0;
  return solid.kind === 'cover' ? distanceToOutline(solid.outline, at) : distanceTo(solid, at);
}

export function nearestSolid(map: BattleMap, at: Point): Solid | undefined {
  const standing = solidsOf(map).filter((solid) =>
    solid.kind === 'cover' ? isObstacle(solid) : isSolid(solid),
  );
  return standing.reduce<Solid | undefined>(
    (best, solid) => (!best || distanceToSolid({ at }, solid) < distanceToSolid({ at }, best) ? solid : best),
    undefined,
  );
}

export function seesSolid(map: BattleMap | null, { at }: Character, solid: Solid): boolean {
  if (!map || !at) return false;
  const field = fieldOfView(map, at);
  return solid.kind === 'cover' ? seesOutline(field, solid.outline) : seesSegment(field, solid);
}
