import { distanceThrough, groundHeight, standingAt, type Standpoint } from '../../geometry/height.ts';
import { isSolid } from '../../geometry/layout.ts';
import { pathLength, pointAlong, type Path } from '../../geometry/path.ts';
import { distance, EPSILON, withinYards, type Point } from '../../geometry/point.ts';
import { findCrossed } from '../../geometry/segment-index.ts';
import { distanceTo } from '../../geometry/segment.ts';
import type { Level } from '../input/values.ts';
import type { State } from '../state/state.ts';
import type { BattleMap, Fire } from './battle-map.ts';
import { REACH_YARDS } from './reach.ts';

/** Our stand-ins, in metres past the edge of a fire. */
export const FIRELIGHT = 6;
const SMOKE = 1;
/** Metres between the points of a walk at which we ask whether it is in a fire. */
const FOOTFALL = 0.5;

/** A wall keeps a fire on its own side. */
export function reaches(map: BattleMap | null, fire: Fire, at: Standpoint): boolean {
  const hearth = standingAt(fire.at, groundHeight(map, fire.at));
  return (
    distanceThrough(hearth, at) <= fire.radius + EPSILON &&
    !(map && findCrossed(map.walls, fire.at, at, isSolid))
  );
}

/** The fiercest that burns here. */
export function fireAt({ map, fires }: State, at: Standpoint | null): Fire | undefined {
  let fiercest: Fire | undefined;
  for (const fire of (at && fires) ?? [])
    if (
      at &&
      reaches(map, fire, at) &&
      fire.size + fire.heat > (fiercest ? fiercest.size + fiercest.heat : 0)
    )
      fiercest = fire;
  return fiercest;
}

/** A fire's smoke conceals by its size, but not at arm's length. */
export function smokeBetween({ fires }: State, from: Point, to: Point): Level | null {
  if (!fires || withinYards(distance(from, to), REACH_YARDS)) return null;
  const sizes = fires.map(({ at, radius, size }) =>
    distanceTo({ from, to }, at) <= radius + SMOKE ? size : 0,
  );
  return (Math.min(3, Math.max(0, ...sizes)) as 0 | 1 | 2 | 3) || null;
}

/** The first fire on a walk, other than one that it starts in. */
export function firstFire(
  state: State,
  path: Path,
  z: number | undefined,
): { fire: Fire; metres: number } | undefined {
  if (!state.fires) return undefined;
  const burnsAt = (metres: number): Fire | undefined =>
    fireAt(state, standingAt(pointAlong(path, metres), z));
  const start = burnsAt(0);
  const length = pathLength(path);
  for (let metres = FOOTFALL; metres < length + FOOTFALL; metres += FOOTFALL) {
    const fire = burnsAt(metres);
    if (fire && fire !== start) return { fire, metres };
  }
  return undefined;
}
