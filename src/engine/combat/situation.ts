import { z } from 'zod';
import { bearing, distance } from '../../geometry/point.ts';
import type { Cover } from '../ground/battle-map.ts';
import { hasLeft, supposedPlace } from '../ground/reach.ts';
import { terrainBetween } from '../ground/terrain.ts';
import type { Field } from '../input/action-form.ts';
import * as f from '../input/values.ts';
import type { Input } from '../rulebook/action.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character } from '../state/state.ts';
import type { Situation } from './attack.ts';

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
  const from = attacker.at;
  const to = supposedPlace(game, target);
  const terrain = map && from && to ? terrainBetween(map, from, to) : null;
  const cover = terrain?.cover ?? null;
  const mappedBearing = from && to ? bearing(to, from) : null;
  return {
    distance: byHand.distance === undefined ? from && to && distance(from, to) : game.metres(byHand.distance),
    bearing: byHand.bearing === undefined ? mappedBearing : (byHand.bearing + 360) % 360,
    cover: byHand.cover ? coverByHand(byHand.cover, cover) : cover,
    concealment: (byHand.concealment ?? terrain?.concealment) || null,
    astray: hasLeft(game, target) || undefined,
  };
}
