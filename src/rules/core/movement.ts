import { z } from 'zod';
import { knockProne, prone } from '../../engine/combat/prone.ts';
import { supposedPlace } from '../../engine/combat/situation.ts';
import { whyNot } from '../../engine/combat/take-action.ts';
import { REACH_YARDS } from '../../engine/ground/reach.ts';
import { routeToward } from '../../engine/ground/terrain.ts';
import { refuse } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import {
  beginMove,
  moveFields,
  moveShape,
  payForMove,
  planMove,
  strideOf,
  walk,
  whyCannotMove,
} from '../../engine/movement/walk.ts';
import { defineAction } from '../../engine/rulebook/action.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import type { Character } from '../../engine/state/state.ts';
import { pathEnd, pathLength, splitPath, type Path } from '../../geometry/path.ts';
import { distance, EPSILON, withinYards, YARD, type Point } from '../../geometry/point.ts';
import { distanceTo } from '../../geometry/segment.ts';
import { doorById, swingDoor } from '../gm/map.ts';

/** How near a fighter comes to the one it closes with. */
const STANDOFF = 1 * YARD;

export const move = defineAction({
  id: 'move',
  label: 'Move',
  group: 'move',
  help: 'Up to Speed with an action, or twice Speed without one.',
  cost: 'move',
  input: moveShape,
  fields: moveFields,
  why: whyCannotMove,
  run: (game, mover, input) => beginMove(game, planMove(game, mover, input)),
});

/** As much of the way to a goal as `metres` allows, stopping at arm's length. Null if there is no way. */
export function pathToward(game: Game, from: Point, goal: Point, metres: number): Path | null {
  const { map } = game.state;
  const route: Path | null = map ? routeToward(map, from, goal) : [from, goal];
  if (!route) return null;
  const short = Math.max(0, STANDOFF - distance(pathEnd(route), goal));
  return splitPath(route, Math.max(0, Math.min(metres, pathLength(route) - short)))[0];
}

/** The move action, for a path that is known to be open and within the mover's stride. Says whether it began. */
export function followPath(game: Game, who: Character, path: Path): boolean {
  const metres = pathLength(path);
  if (metres <= EPSILON || whyNot(game, who, move)) return false;
  game.each('acting', who, move);
  payForMove(game, who, metres);
  beginMove(game, { who: who.id, path });
  return true;
}

/** The run of a charge at someone `metres` away. */
export function closeIn(game: Game, who: Character, target: Character, metres: number | null): void {
  const why = whyCannotMove(game, who);
  if (why) game.forbid(why, 'charge');
  const stride = game.state.fight ? strideOf(game, who).run : Infinity;
  const goal = supposedPlace(game, target);
  const path = who.at && goal && pathToward(game, who.at, goal, stride);
  const left = who.at && goal ? (path ? distance(pathEnd(path), goal) : Infinity) : (metres ?? 0) - stride;
  if (!withinYards(left, REACH_YARDS)) refuse('The target is too far away to charge.', 'target');
  payForMove(game, who, stride);
  game.next(walk({ who: who.id, path }));
}

export const goProne = defineAction({
  id: 'go-prone',
  label: 'Go prone',
  group: 'move',
  help: 'Harder to hit from a distance, and easier from close by.',
  cost: 'action',
  input: {},
  why: (_game, who) => prone.on(who) && `${who.sheet.name} is already prone.`,
  run(game, who) {
    knockProne(game, who);
    game.say('action', who, (name) => `${name(who)} goes prone.`);
  },
});

export const rise = defineAction({
  id: 'rise',
  label: 'Rise',
  group: 'move',
  help: 'Get up from prone.',
  cost: 'action',
  input: {},
  why: (_game, who) => (prone.on(who) ? undefined : `${who.sheet.name} is not prone.`),
  run(game, who) {
    game.drop(who, prone);
    game.say('action', who, (name) => `${name(who)} gets up.`);
  },
});

function doorsInReach({ state }: Game, { at }: Character): { value: string; label: string }[] {
  const doors = state.map?.walls.filter(
    (wall) => wall.kind === 'door' && at && withinYards(distanceTo(wall, at), REACH_YARDS),
  );
  return doors?.map(({ id, open }) => ({ value: id, label: open ? 'Shut the door' : 'Open the door' })) ?? [];
}

const door = defineAction({
  id: 'door',
  label: 'Door',
  group: 'move',
  help: 'Open or shut a door in reach, as part of a move.',
  cost: 'move',
  input: { wall: f.key, open: z.boolean().optional() },
  fields: (game, who) => [
    { name: 'wall', label: 'Door', type: 'choice', required: true, options: doorsInReach(game, who) },
  ],
  why: (game, who) => (doorsInReach(game, who).length > 0 ? undefined : 'No door is in reach.'),
  run(game, who, input) {
    const found = doorById(game, input.wall);
    if (!doorsInReach(game, who).some(({ value }) => value === found.id))
      game.forbid('That door is out of reach.', 'wall');
    const open = input.open ?? !found.open;
    swingDoor(game, found, open);
    game.say('action', who, (name) => `${name(who)} ${open ? 'opens' : 'shuts'} a door.`);
  },
});

export const movement: RulePart = { actions: [move, goProne, rise, door], conditions: [prone] };
