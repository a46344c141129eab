import {
  fieldOfView,
  seesOutline,
  seesSegment,
  visibleOutline,
  type FieldOfView,
} from '../../geometry/field-of-view.ts';
import {
  cellsOver,
  clipGround,
  groundHolds,
  groundInside,
  isSameGround,
  joinGround,
  packGround,
  regrid,
  unpackGround,
  type Ground,
} from '../../geometry/ground.ts';
import type { Standpoint } from '../../geometry/height.ts';
import { circle, encloses, shapeOf } from '../../geometry/outline.ts';
import { distance, toward, type Point, type Segment } from '../../geometry/point.ts';
import { between, nearestOn } from '../../geometry/segment.ts';
import type { Area, BattleMap, Exploration, Wall } from '../ground/battle-map.ts';
import { asSeen } from '../ground/doors.ts';

export interface Eye {
  readonly at: Standpoint;
  /** In the dark: the ground that is lit, and the metres round the eye that it makes out besides. */
  readonly lit?: Ground;
  readonly reach?: number;
}

/** What one eye sees of one map. */
interface Sighting {
  readonly field: FieldOfView<Wall>;
  readonly walls: readonly Wall[];
  /** Whether there is light enough to make out something with these edges. */
  readonly makesOut: (edges: readonly Segment[]) => boolean;
  readonly areas: readonly Area[];
  readonly ground: Ground;
}

interface Part {
  readonly id: string;
}

/** An index to a remembered list, so that a look costs only as much as it takes in. */
interface Ledger {
  readonly places: Map<string, number>;
  /** The places of those that are gone from `real`. */
  readonly gone: readonly number[];
  readonly real: readonly Part[];
}

const sightings = new WeakMap<BattleMap, WeakMap<Point, Sighting>>();
/** An exploration's ground unpacked, and the sightings that are known to add nothing to it. */
const digests = new WeakMap<Exploration, { readonly ground: Ground; readonly taken: readonly Sighting[] }>();
const ledgers = new WeakMap<readonly Part[], Ledger>();

function byDay(map: BattleMap, eye: Standpoint): Sighting {
  let byEye = sightings.get(map);
  if (!byEye) sightings.set(map, (byEye = new WeakMap()));
  let sighting = byEye.get(eye);
  if (!sighting) {
    const field = fieldOfView(map, eye);
    const areas = map.areas.filter((area) => seesOutline(field, area.outline));
    const ground = groundInside(cellsOver(map.width, map.height), visibleOutline(field));
    byEye.set(
      eye,
      (sighting = { field, walls: field.walls.map(asSeen), makesOut: () => true, areas, ground }),
    );
  }
  return sighting;
}

const byNight = new WeakMap<
  Sighting,
  { readonly eye: Eye; readonly near: Ground; readonly sighting: Sighting }
>();

/** Metres between the points of a wall at which we ask whether it is lit, and from each toward the eye. */
const PROBE = { apart: 1, off: 0.3, most: 40 };

function sightingFrom(map: BattleMap, eye: Eye): Sighting {
  const day = byDay(map, eye.at);
  const { at, lit, reach = 0 } = eye;
  if (!lit) return day;
  const kept = byNight.get(day);
  if (kept && kept.eye.lit === lit && kept.eye.reach === eye.reach) return kept.sighting;
  const near =
    kept && kept.eye.reach === eye.reach
      ? kept.near
      : clipGround(day.ground, groundInside(lit, circle(at, reach)));
  const ground = joinGround(near, clipGround(day.ground, lit));
  // A light that moves somewhere else shows this eye nothing new.
  if (kept && isSameGround(kept.sighting.ground, ground)) {
    byNight.set(day, { ...kept, eye, near });
    return kept.sighting;
  }
  const isLit = (point: Point): boolean =>
    groundHolds(ground, toward(point, at, Math.max(PROBE.off, ground.size)));
  const makesOut = (edges: readonly Segment[]): boolean =>
    edges.some((edge) => {
      const count = Math.min(PROBE.most, Math.ceil(distance(edge.from, edge.to) / PROBE.apart));
      for (let i = 0; i < count; i++) if (isLit(between(edge.from, edge.to, (i + 0.5) / count))) return true;
      return isLit(nearestOn(edge, at));
    });
  const walls = day.walls.filter((wall) => makesOut([wall]));
  const areas = day.areas.filter(({ outline }) => encloses(outline, at) || makesOut(shapeOf(outline).edges));
  const sighting = { field: day.field, walls, makesOut, areas, ground };
  byNight.set(day, { eye, near, sighting });
  return sighting;
}

/** What these eyes see at this moment. */
export function groundInSight(map: BattleMap, eyes: readonly Eye[]): Ground {
  const none: Ground = { ...cellsOver(map.width, map.height), runs: [] };
  return eyes.reduce((sum, eye) => joinGround(sum, sightingFrom(map, eye).ground), none);
}

function ledgerOf(remembered: readonly Part[], real: readonly Part[]): Ledger {
  const kept = ledgers.get(remembered);
  if (kept?.real === real) return kept;
  const standing = new Set(real.map(({ id }) => id));
  const places = kept?.places ?? new Map(remembered.map(({ id }, place) => [id, place]));
  const gone = [...places].filter(([id]) => !standing.has(id)).map(([, place]) => place);
  const ledger = { places, gone, real };
  ledgers.set(remembered, ledger);
  return ledger;
}

/** Brings a remembered list up to date with what is in sight, and gives the same list if nothing differs. */
function refresh<P extends Part>(
  remembered: readonly P[],
  seen: readonly P[],
  real: readonly P[],
  wouldSee: (part: P) => boolean,
): readonly P[] {
  const ledger = ledgerOf(remembered, real);
  const erased = new Set(ledger.gone.flatMap((place) => remembered[place] ?? []).filter(wouldSee));
  const news = [...new Set(seen)].filter((part) => {
    const old = remembered[ledger.places.get(part.id) ?? remembered.length];
    // A saved game comes back with equal parts that are no longer the same objects.
    return !old || (old !== part && JSON.stringify(old) !== JSON.stringify(part));
  });
  if (news.length === 0 && erased.size === 0) return remembered;

  // The new list takes the ledger over. If an undo brings the old one back, it gets another.
  ledgers.delete(remembered);
  const next = [...remembered];
  // By id, because the order on the map would tell of parts that nobody has seen.
  for (const part of news.sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const place = ledger.places.get(part.id) ?? next.length;
    ledger.places.set(part.id, place);
    next[place] = part;
  }
  if (erased.size > 0) return next.filter((part) => !erased.has(part));
  ledgers.set(next, ledger);
  return next;
}

/** Adds what these eyes see to what a side knows of the map. Gives `before` itself when nothing is new. */
export function explore(map: BattleMap, before: Exploration | null, eyes: readonly Eye[]): Exploration {
  const cells = cellsOver(map.width, map.height);
  const known = before ?? { walls: [], areas: [], ground: packGround({ ...cells, runs: [] }) };
  const digest = digests.get(known) ?? { ground: unpackGround(known.ground), taken: [] };
  const taken = eyes.map((eye) => sightingFrom(map, eye));
  const news = taken.filter((sighting) => !digest.taken.includes(sighting));
  if (news.length === 0) return known;

  const walls = refresh(
    known.walls,
    news.flatMap((sighting) => sighting.walls),
    map.walls,
    (wall) => news.some(({ field, makesOut }) => seesSegment(field, wall) && makesOut([wall])),
  );
  const areas = refresh(
    known.areas,
    news.flatMap((sighting) => sighting.areas),
    map.areas,
    (area) =>
      news.some(
        ({ field, makesOut }) => seesOutline(field, area.outline) && makesOut(shapeOf(area.outline).edges),
      ),
  );
  // The small ones first, so that all that is known is gone through once.
  const fresh = news.map((sighting) => sighting.ground).reduce((sum, ground) => joinGround(sum, ground));
  const ground = joinGround(regrid(digest.ground, cells), fresh);
  const packed = ground === digest.ground ? known.ground : packGround(ground);
  const same = walls === known.walls && areas === known.areas && packed === known.ground;
  const after = same ? known : { walls, areas, ground: packed };
  digests.set(after, { ground, taken });
  return after;
}
