import type { Wall } from '../../engine/ground/battle-map.ts';
import { idOfWall } from '../../engine/ground/doors.ts';
import { REACH_YARDS } from '../../engine/ground/reach.ts';
import {
  distanceToSolid,
  nameOfSolid,
  solidById,
  solidsOf,
  wallById,
  type Solid,
} from '../../engine/ground/solids.ts';
import type { Field } from '../../engine/input/action-form.ts';
import { refuse, unknownName } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import { title } from '../../engine/input/words.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { Character, Id } from '../../engine/state/state.ts';
import { boxAround } from '../../geometry/box.ts';
import { isSolid } from '../../geometry/layout.ts';
import { withinYards } from '../../geometry/point.ts';
import { segmentsNear } from '../../geometry/segment-index.ts';

/** Within arm's length of the actor's own feet, nearest first. */
function solidsInReach({ state: { map } }: Game, who: Character): Solid[] {
  const { at } = who;
  if (!map || !at || !withinYards(who.elevation ?? 0, REACH_YARDS)) return [];
  const near = [...segmentsNear(map.walls, boxAround([at], REACH_YARDS)), ...solidsOf({ ...map, walls: [] })];
  return near
    .filter((solid) => withinYards(distanceToSolid(who, solid), REACH_YARDS))
    .sort((a, b) => distanceToSolid(who, a) - distanceToSolid(who, b));
}

/** What the actions on doors have in common: a list of those in reach that fit, and reading the choice. */
export class Fixtures<Kind extends Solid> {
  constructor(
    private readonly what: string,
    private readonly fits: (solid: Solid) => solid is Kind,
  ) {}

  inReach(game: Game, who: Character): Kind[] {
    return solidsInReach(game, who).filter(this.fits);
  }

  offered = (game: Game, who: Character): boolean => this.inReach(game, who).length > 0;

  field(game: Game, who: Character, label = (solid: Kind): string => title(nameOfSolid(solid))): Field {
    const options = this.inReach(game, who).map((solid) => ({ value: solid.id, label: label(solid) }));
    return { name: 'object', label: 'Which', type: 'choice', required: true, options };
  }

  /** With no id, the nearest. */
  pick(game: Game, who: Character, id: string | undefined): Kind {
    const near = this.inReach(game, who);
    if (id === undefined) return near[0] ?? refuse(`No ${this.what} is in reach.`, 'object');
    const { map } = game.state;
    const named = (): Solid[] =>
      solidsOf(map).filter((solid) => solid.kind !== 'cover' && solid.id !== idOfWall(solid));
    const solid =
      (map && solidById(map, id)) ??
      refuse(
        unknownName(
          'object',
          id,
          named().map((each) => each.id),
        ),
        'object',
      );
    if (!this.fits(solid)) refuse(`That is no ${this.what}.`, 'object');
    if (who.at && !near.includes(solid)) game.forbid(`The ${nameOfSolid(solid)} is out of reach.`, 'object');
    return solid;
  }
}

export const objectShape = { object: f.key.optional() };

export interface AtDoor {
  readonly who: Id;
  readonly object: string;
}

/** It may have been erased, or broken, while the roll waited. */
export function standingWall({ state: { map } }: Game, id: string): Wall | undefined {
  const wall = map && wallById(map.walls, id);
  return wall && isSolid(wall) ? wall : undefined;
}
