import { fieldOfView, seesOutline, seesSegment, visibleOutline } from '../geometry/field-of-view.ts';
import type { FieldOfView } from '../geometry/field-of-view.ts';
import { cellsOver, groundInside, joinGround, packGround, regrid, unpackGround } from '../geometry/ground.ts';
import type { Ground } from '../geometry/ground.ts';
import type { Point } from '../geometry/point.ts';
import type { Area, BattleMap, Exploration, Wall } from './battle-map.ts';

/** What one eye sees of one map. */
interface Sighting {
  readonly field: FieldOfView<Wall>;
  readonly areas: readonly Area[];
  readonly ground: Ground;
}

interface Part {
  readonly id: string;
}

const sightings = new WeakMap<BattleMap, WeakMap<Point, Sighting>>();
/** An exploration's ground unpacked, and the sightings that are known to add nothing to it. */
const digests = new WeakMap<Exploration, { readonly ground: Ground; readonly taken: readonly Sighting[] }>();
const ids = new WeakMap<readonly Part[], ReadonlySet<string>>();

function sightingFrom(map: BattleMap, eye: Point): Sighting {
  let byEye = sightings.get(map);
  if (!byEye) sightings.set(map, (byEye = new WeakMap()));
  let sighting = byEye.get(eye);
  if (!sighting) {
    const field = fieldOfView(map, eye);
    const areas = map.areas.filter((area) => seesOutline(field, area.outline));
    const ground = groundInside(cellsOver(map.width, map.height), visibleOutline(field));
    byEye.set(eye, (sighting = { field, areas, ground }));
  }
  return sighting;
}

function idsOf(parts: readonly Part[]): ReadonlySet<string> {
  let found = ids.get(parts);
  if (!found) ids.set(parts, (found = new Set(parts.map((part) => part.id))));
  return found;
}

/** Brings a remembered list up to date with what is in sight, and gives the same list if nothing differs. */
function refresh<P extends Part>(
  remembered: readonly P[],
  seen: readonly P[],
  real: readonly P[],
  wouldSee: (part: P) => boolean,
): readonly P[] {
  const fresh = new Map(seen.map((part) => [part.id, part]));
  const standing = idsOf(real);
  const next: P[] = [];
  for (const old of remembered) {
    const now = fresh.get(old.id);
    if (now) {
      fresh.delete(old.id);
      // A saved game comes back with equal parts that are no longer the same objects.
      next.push(now === old || JSON.stringify(now) === JSON.stringify(old) ? old : now);
    } else if (standing.has(old.id) || !wouldSee(old)) next.push(old);
  }
  // By id, because the order on the map would tell of parts that nobody has seen.
  for (const part of [...fresh.values()].sort((a, b) => (a.id < b.id ? -1 : 1))) next.push(part);
  return next.length === remembered.length && next.every((part, i) => part === remembered[i])
    ? remembered
    : next;
}

/** Adds what these eyes see to what a side knows of the map. Gives `before` itself when nothing is new. */
export function explore(map: BattleMap, before: Exploration | null, eyes: readonly Point[]): Exploration {
  const cells = cellsOver(map.width, map.height);
  const known = before ?? { walls: [], areas: [], ground: packGround({ ...cells, runs: [] }) };
  const digest = digests.get(known) ?? { ground: unpackGround(known.ground), taken: [] };
  const taken = eyes.map((eye) => sightingFrom(map, eye));
  const news = taken.filter((sighting) => !digest.taken.includes(sighting));
  if (news.length === 0) return known;

  const walls = refresh(
    known.walls,
    news.flatMap(({ field }) => field.walls),
    map.walls,
    (wall) => news.some(({ field }) => seesSegment(field, wall)),
  );
  const areas = refresh(
    known.areas,
    news.flatMap((sighting) => sighting.areas),
    map.areas,
    (area) => news.some(({ field }) => seesOutline(field, area.outline)),
  );
  const ground = news.reduce(
    (sum, sighting) => joinGround(sum, sighting.ground),
    regrid(digest.ground, cells),
  );
  const packed = ground === digest.ground ? known.ground : packGround(ground);
  const same = walls === known.walls && areas === known.areas && packed === known.ground;
  const after = same ? known : { walls, areas, ground: packed };
  digests.set(after, { ground, taken });
  return after;
}
