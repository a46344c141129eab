import { z } from 'zod';
import { distanceThrough, groundHeight, standingAt } from '../../geometry/height.ts';
import { bearing, distance, withinYards, type Point } from '../../geometry/point.ts';
import type { Cover } from '../ground/battle-map.ts';
import { smokeBetween } from '../ground/fire.ts';
import { gap, REACH_YARDS, standpointOf } from '../ground/reach.ts';
import { terrainBetween, worse } from '../ground/terrain.ts';
import type { Field } from '../input/action-form.ts';
import { refuse } from '../input/refusal.ts';
import * as f from '../input/values.ts';
import { lengthIn } from '../input/words.ts';
import type { Input } from '../rulebook/action.ts';
import type { Game } from '../rulebook/game.ts';
import { defineRuling, type Ruling } from '../rulebook/rule.ts';
import type { Character } from '../state/state.ts';
import type { Situation } from './attack.ts';

export const cornersCover: Ruling<boolean> = {
  ...defineRuling('cover.corners', "Does a wall's corner give partial cover?", [
    { value: false, means: 'No: a fighter is a point, and is either in the open or wholly behind the wall.' },
    { value: true, means: "Yes: cover 2 for someone within a yard of a wall's end that hides one shoulder." },
  ]),
  fresh: true,
};

/** What the map would say, given by hand. A level of 0 takes away what the map gives. */
export const situationShape = {
  distance: f.length.optional(),
  bearing: z.number().min(-360).max(720).optional(),
  concealment: z.literal([0, 1, 2, 3, 'total']).optional(),
  cover: z
    .strictObject({
      level: z.literal([0, 1, 2, 3, 'total']).optional(),
      durability: f.dots.optional(),
      vsBullets: f.dots.optional(),
      structure: f.amount.optional(),
      clear: z.boolean().optional(),
    })
    .optional(),
};
export type ByHand = Input<typeof situationShape>;

export const situationFields: readonly Field[] = [
  { name: 'distance', label: 'Distance', type: 'length' },
  { name: 'bearing', label: 'Bearing from the target', type: 'number', min: 0, max: 359 },
  {
    name: 'concealment',
    label: 'Concealment',
    type: 'choice',
    options: [
      { value: 0, label: 'None' },
      { value: 1, label: 'Slight' },
      { value: 2, label: 'Partial' },
      { value: 3, label: 'Heavy' },
      { value: 'total', label: 'Total' },
    ],
  },
  { name: 'cover', label: 'Cover', type: 'cover' },
];

function coverByHand(given: NonNullable<ByHand['cover']>, mapped: Cover | null): Cover | null {
  const level = given.level ?? mapped?.level ?? 'total';
  if (level === 0) return null;
  // A new Durability is another object, so nothing else of the map's cover carries over.
  const same = given.durability === undefined ? mapped : null;
  return {
    level,
    durability: given.durability ?? same?.durability ?? 0,
    vsBullets: given.vsBullets ?? same?.vsBullets,
    structure: given.structure ?? same?.structure,
    clear: given.clear ?? same?.clear ?? false,
    parts: same?.parts,
  };
}

export function situationOf(
  game: Game,
  attacker: Character,
  target: Character,
  byHand: ByHand = {},
): Situation {
  const { map } = game.state;
  const from = standpointOf(attacker);
  const spot = game.lastSeen?.[target.id];
  const to = spot ? standingAt(spot, groundHeight(map, spot)) : standpointOf(target);
  const terrain = map && from && to ? terrainBetween(map, from, to, game.ruling(cornersCover)) : null;
  const smoke = from && to && smokeBetween(game.state, from, to);
  const concealment = smoke ? worse(terrain?.concealment ?? null, smoke) : terrain?.concealment;
  const cover = terrain?.cover ?? null;
  const mappedBearing = from && to ? bearing(to, from) : null;
  return {
    distance:
      byHand.distance === undefined ? from && to && distanceThrough(from, to) : game.metres(byHand.distance),
    bearing: byHand.bearing === undefined ? mappedBearing : (byHand.bearing + 360) % 360,
    cover: byHand.cover ? coverByHand(byHand.cover, cover) : cover,
    concealment: (byHand.concealment ?? concealment) || null,
    astray: hasLeft(game, target) || undefined,
  };
}

/** Metres from where someone was last seen, within which they are still there to be hit. */
const SAME_SPOT = 0.5;

/** Where the actor of the command in hand takes a target to be. */
export function supposedPlace(game: Game, target: Character): Point | null {
  return game.lastSeen?.[target.id] ?? target.at;
}

/** The actor is going for a spot that the target has left. */
export function hasLeft(game: Game, target: Character): boolean {
  const spot = game.lastSeen?.[target.id];
  return spot !== undefined && (!target.at || distance(spot, target.at) > SAME_SPOT);
}

export function requireReach(
  game: Game,
  actor: Character,
  target: Character,
  metres = gap(actor, target),
): void {
  if (hasLeft(game, target)) refuse('There is nobody there.', 'target');
  if (metres === null || withinYards(metres, REACH_YARDS)) return;
  game.forbid(`The target is ${lengthIn(game.state.units, metres)} away, out of reach.`, 'target');
}
