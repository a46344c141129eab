import { groundHeight, standingAt, type Standpoint } from '../../geometry/height.ts';
import { encloses } from '../../geometry/outline.ts';
import { distance, EPSILON, YARD, type Point } from '../../geometry/point.ts';
import { inSight } from '../../geometry/sight.ts';
import { burning } from '../character/burning.ts';
import type { Item, ItemOf } from '../character/gear.ts';
import type { BattleMap } from '../ground/battle-map.ts';
import { FIRELIGHT } from '../ground/fire.ts';
import { standpointOf } from '../ground/reach.ts';
import type { Light } from '../input/values.ts';
import type { Character, State } from '../state/state.ts';

/** Metres: our stand-in for the light of someone on fire. */
const HUMAN_TORCH = 4;

export interface Glow {
  readonly at: Point;
  readonly radius: number;
  readonly z?: number | undefined;
}

export function isShining(item: Item): item is ItemOf<'light'> {
  return item.kind === 'light' && item.count > 0 && !item.off && item.minutes === undefined;
}

/** Metres lit by whatever they carry. A flashlight is taken to sweep all round. */
export function glowOf(who: Character): number {
  let radius = who.conditions.length > 0 && burning.on(who) ? HUMAN_TORCH : 0;
  for (const item of who.items) if (isShining(item)) radius = Math.max(radius, item.radius * YARD);
  return radius;
}

/** The light of one moment. */
export class Lighting {
  private readonly known = new WeakMap<Point, Light>();

  constructor(
    readonly map: BattleMap | null,
    readonly sky: Light,
    readonly glows: readonly Glow[],
    /** Those who shine and have no place. */
    readonly unplaced: readonly Character[],
  ) {}

  /** Without any lamp or fire. */
  ambient(at: Point | null): Light {
    const area =
      at && this.map?.areas.findLast(({ kind, outline }) => kind === 'light' && encloses(outline, at));
    return area?.kind === 'light' ? area.light : this.sky;
  }

  /** Walls cast shadows. */
  falls({ at: source, radius, z }: Glow, at: Standpoint): boolean {
    if (distance(source, at) > radius + EPSILON) return false;
    return !this.map || inSight(this.map, standingAt(source, z), at);
  }

  at(at: Standpoint): Light {
    let light = this.known.get(at);
    if (!light) {
      light = this.ambient(at);
      if (light !== 'day' && this.glows.some((glow) => this.falls(glow, at))) light = 'day';
      this.known.set(at, light);
    }
    return light;
  }

  /** Without positions, a light reaches everyone, unless it is on the side of an onlooker who is said to be too far off. */
  on(who: Character, from?: { readonly side: string; readonly metres: number | null }): Light {
    const at = standpointOf(who);
    if (at) return this.at(at);
    const lights = (bearer: Character): boolean =>
      bearer.side !== from?.side || (from.metres ?? 0) <= glowOf(bearer) + EPSILON;
    return this.unplaced.some(lights) ? 'day' : this.sky;
  }
}

function glowsIn({ map, lights = [], fires = [], cast }: State, unplaced: Character[]): Glow[] {
  const glows: Glow[] = [];
  for (const { at, radius } of lights) glows.push({ at, radius, z: groundHeight(map, at) });
  for (const { at, radius } of fires)
    glows.push({ at, radius: radius + FIRELIGHT, z: groundHeight(map, at) });
  for (const who of cast) {
    const radius = who.arrival ? 0 : glowOf(who);
    if (radius > 0 && who.at) glows.push({ at: who.at, radius, z: who.elevation });
    else if (radius > 0) unplaced.push(who);
  }
  return glows;
}

function isBroadDay({ light = 'day', map }: State): boolean {
  if (light !== 'day') return false;
  for (const area of map?.areas ?? []) if (area.kind === 'light') return false;
  return true;
}

const latest = new WeakMap<BattleMap, Lighting>();

/** Null in broad day, where no light matters. */
export function lightingOf(state: State): Lighting | null {
  const { map, light: sky = 'day' } = state;
  if (isBroadDay(state)) return null;
  const unplaced: Character[] = [];
  const glows = glowsIn(state, unplaced);
  const kept = map && unplaced.length === 0 ? latest.get(map) : undefined;
  const isSame = ({ at, radius, z }: Glow, i: number): boolean => {
    const old = kept?.glows[i];
    return old?.at === at && old.radius === radius && old.z === z;
  };
  if (kept?.sky === sky && kept.glows.length === glows.length && glows.every(isSame)) return kept;
  const lighting = new Lighting(map, sky, glows, unplaced);
  if (map && unplaced.length === 0) latest.set(map, lighting);
  return lighting;
}

/** Changes whenever a carried light does. Empty in broad day. */
export function whoShines(state: State): string {
  if (isBroadDay(state)) return '';
  let shining = '';
  for (const who of state.cast) if (glowOf(who) > 0) shining += `${who.id} ${glowOf(who)} `;
  return shining;
}
