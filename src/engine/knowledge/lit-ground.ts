import { fieldOfView, visibleOutline } from '../../geometry/field-of-view.ts';
import { cellsOver, clipGround, groundInside, joinGround, type Ground } from '../../geometry/ground.ts';
import { standingAt } from '../../geometry/height.ts';
import { circle } from '../../geometry/outline.ts';
import { YARD, type Point } from '../../geometry/point.ts';
import type { BattleMap } from '../ground/battle-map.ts';
import { REACH_YARDS } from '../ground/reach.ts';
import type { Character, State } from '../state/state.ts';
import type { Eye } from './explore.ts';
import { nightSight } from './eyesight.ts';
import { glowOf, lightingOf, type Glow, type Lighting } from './light.ts';

const pools = new WeakMap<BattleMap, WeakMap<Point, { readonly glow: Glow; readonly ground: Ground }>>();

function poolOfLight(map: BattleMap, glow: Glow): Ground {
  let byPlace = pools.get(map);
  if (!byPlace) pools.set(map, (byPlace = new WeakMap()));
  const kept = byPlace.get(glow.at);
  if (kept?.glow.radius === glow.radius && kept.glow.z === glow.z) return kept.ground;
  const cells = cellsOver(map.width, map.height);
  const unshadowed = visibleOutline(fieldOfView(map, standingAt(glow.at, glow.z), glow.radius + 1));
  const ground = clipGround(
    groundInside(cells, unshadowed),
    groundInside(cells, circle(glow.at, glow.radius)),
  );
  byPlace.set(glow.at, { glow, ground });
  return ground;
}

const unions = new WeakMap<Ground, { readonly other: Ground; readonly both: Ground }>();

/** Joined by halves, each of which is kept, so that one light moving does not join all the others again. */
function unionOf(pools: readonly Ground[]): Ground | undefined {
  if (pools.length < 2) return pools[0];
  const half = pools.length >> 1;
  const [one, other] = [unionOf(pools.slice(0, half)), unionOf(pools.slice(half))] as [Ground, Ground];
  const kept = unions.get(one);
  if (kept?.other === other) return kept.both;
  const both = { ...joinGround(one, other) };
  unions.set(one, { other, both });
  return both;
}

const grounds = new WeakMap<Lighting, Ground>();

/** All of the map that is not dark. */
export function litGround(map: BattleMap, lighting: Lighting): Ground {
  let lit = grounds.get(lighting);
  if (lit) return lit;
  const cells = cellsOver(map.width, map.height);
  lit = { ...cells, runs: lighting.sky === 'dark' ? [] : [0, cells.columns * cells.rows] };
  for (const area of map.areas) {
    if (area.kind !== 'light') continue;
    const inside = groundInside(cells, area.outline);
    lit = area.light === 'dark' ? clipGround(lit, inside, false) : joinGround(lit, inside);
  }
  lit = joinGround(lit, unionOf(lighting.glows.map((glow) => poolOfLight(map, glow))) ?? lit);
  grounds.set(lighting, lit);
  return lit;
}

/** Someone's eyes at a place, with the ground that there is light to see by. */
export function eyeAt(map: BattleMap, lighting: Lighting | null, who: Character, at: Point): Eye {
  const standpoint = standingAt(at, who.elevation);
  if (!lighting || nightSight(lighting, who)) return { at: standpoint };
  // In mid-move, their own light is not yet where it ends up.
  return { at: standpoint, lit: litGround(map, lighting), reach: Math.max(REACH_YARDS * YARD, glowOf(who)) };
}

export function eyesOf(state: State, side: string): Eye[] {
  const { map, cast } = state;
  const lighting = lightingOf(state);
  return cast.flatMap((who) =>
    map && who.side === side && who.status === 'up' && who.at ? [eyeAt(map, lighting, who, who.at)] : [],
  );
}
