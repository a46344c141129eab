import { isSolid } from '../../geometry/layout.ts';
import type { Point, Segment } from '../../geometry/point.ts';
import { digest } from '../input/words.ts';
import type { BattleMap, Fabric, Wall, WallEntry } from './battle-map.ts';

/** Each layer is +1 Durability by the book. Its Structure is our stand-in. */
const LAYER_STRUCTURE = 3;

/** A door or a window: a way in, for whoever can open or break it. */
export function isOpening({ kind }: Wall): boolean {
  return kind !== 'wall';
}

export function wholeOf({ whole, structure }: Fabric): number {
  return whole ?? structure;
}

/** `layers` may be negative, to take some down. Boards over a broken opening are all that there is of it. */
export function withLayers(wall: Wall, layers: number): Wall {
  const whole = (wall.structure > 0 || layers <= 0 ? wholeOf(wall) : 0) + layers * LAYER_STRUCTURE;
  return {
    ...wall,
    barricade: (wall.barricade ?? 0) + layers || undefined,
    durability: wall.durability + layers,
    ...(wall.vsBullets !== undefined && { vsBullets: wall.vsBullets + layers }),
    structure: Math.min(whole, wall.structure + Math.max(0, layers) * LAYER_STRUCTURE),
    whole,
  };
}

export function sideOfWall({ from, to }: Wall, [x, y]: Point): 'left' | 'right' {
  return (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]) < 0 ? 'left' : 'right';
}

export function idOfWall({ from, to }: Segment): string {
  return digest(`${from}/${to}`);
}

/** What would draw this wall again, as it is now, in metres. */
export function entryOfWall(wall: Wall): WallEntry {
  const { id, tried, ...drawn } = wall;
  const { durability, vsBullets } = withLayers(wall, -(wall.barricade ?? 0));
  return {
    ...(id !== idOfWall(wall) && { id }),
    ...drawn,
    durability,
    ...(vsBullets !== undefined && { vsBullets }),
  };
}

const looks = new WeakMap<Wall, Wall>();

/** Nobody can see that a door is locked. */
export function asSeen(wall: Wall): Wall {
  if (!wall.locked || wall.tried) return wall;
  const { locked, lockedFrom, ...plain } = wall;
  if (!looks.has(wall)) looks.set(wall, plain);
  return looks.get(wall) ?? plain;
}

const breached = new WeakMap<Point, { readonly map: BattleMap; readonly open: BattleMap }>();

/** Whether nothing but the state of its doors and windows has changed. */
function hasSameWalls(a: BattleMap, b: BattleMap): boolean {
  const isSame = (wall: Wall, i: number): boolean => {
    const other = b.walls[i];
    if (wall === other) return true;
    return (
      wall.from === other?.from &&
      wall.to === other.to &&
      wall.kind === other.kind &&
      (isOpening(wall) || isSolid(wall) === isSolid(other))
    );
  };
  const isFramedAlike = a.width === b.width && a.height === b.height && a.endless === b.endless;
  return isFramedAlike && a.areas === b.areas && a.walls.length === b.walls.length && a.walls.every(isSame);
}

/** The map as it is to something that will go through any door or window. Battering one keeps its routes. */
export function withOpeningsOpen(map: BattleMap): BattleMap {
  const key = map.walls[0]?.from;
  if (!key) return map;
  const kept = breached.get(key);
  if (kept?.map === map) return kept.open;
  const opened = (wall: Wall): Wall => (isOpening(wall) ? { ...wall, open: true } : wall);
  const open = kept && hasSameWalls(kept.map, map) ? kept.open : { ...map, walls: map.walls.map(opened) };
  breached.set(key, { map, open });
  return open;
}
