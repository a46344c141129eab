import {
  fieldOfView,
  seesOutline,
  seesSegment,
  visibleOutline,
  type FieldOfView,
} from '../../geometry/field-of-view.ts';
import {
  cellsOver,
  groundInside,
  joinGround,
  packGround,
  regrid,
  unpackGround,
  type Ground,
} from '../../geometry/ground.ts';
import type { Point } from '../../geometry/point.ts';
import type { Area, BattleMap, Exploration, Wall } from '../ground/battle-map.ts';

/** What one eye sees of one map. */
interface Sighting {
  readonly field: FieldOfView<Wall>;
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
