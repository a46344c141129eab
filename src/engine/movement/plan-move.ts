import { z } from 'zod';
import { CLEARANCE } from '../../geometry/corners.ts';
import { groundHeight } from '../../geometry/height.ts';
import { leavesMap } from '../../geometry/layout.ts';
import { pathLength, pointAlong, splitPath, type Path } from '../../geometry/path.ts';
import { EPSILON, YARD, type Point } from '../../geometry/point.ts';
import { findRoute, firstBlocked } from '../../geometry/route.ts';
import { figure, is, poundsCarried } from '../character/figures.ts';
import type { BattleMap } from '../ground/battle-map.ts';
import { standOn } from '../ground/reach.ts';
import { nameOfSolid, nearestSolid } from '../ground/solids.ts';
import type { Field } from '../input/action-form.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import * as f from '../input/values.ts';
import { lengthIn } from '../input/words.ts';
import type { Input } from '../rulebook/action.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character } from '../state/state.ts';
import { firstBody, roundBodies, withRoomToStop } from './bodies.ts';
import type { Walk } from './walk.ts';

export const moveShape = {
  to: f.point.optional(),
  /** Corners to walk by, in place of the shortest way. The walk stops at whatever blocks it. */
  via: z.array(f.point).max(LIMITS.outline).optional(),
  /** Without a map: who sees the move, and whether it is at twice Speed. */
  seenBy: z.array(f.key).max(LIMITS.fighters).optional(),
  run: z.boolean().optional(),
};

export function moveFields(game: Game, mover: Character): Field[] {
  if (mover.at && game.state.map) return [{ name: 'to', label: 'To', type: 'point', required: true }];
  return [
    { name: 'seenBy', label: 'Seen by (everyone, unless chosen)', type: 'characters', among: 'enemies' },
    { name: 'run', label: 'Run: twice Speed, and no action', type: 'flag' },
  ];
}

/** Metres left this turn at a walk, and by giving up the action. */
export function strideOf(game: Game, who: Character): { walk: number; run: number } {
  const speed = figure(game, who, 'speed').total * YARD;
  const walk = Math.max(0, speed - who.moved);
  // Someone already past their Speed has given up the action to run, and may go on.
  const mayRun = !is(who, 'cannot-run') && (!who.acted || who.moved > speed + EPSILON);
  return { walk, run: mayRun ? Math.max(0, 2 * speed - who.moved) : walk };
}

export function whyCannotMove(game: Game, who: Character): string | undefined {
  return game.decide('burden', who, poundsCarried(who))?.tooMuch;
}

/** Metres between the points at which a walk on raised ground is checked for an edge. */
const FOOTFALL = 0.2;

/** Metres along the path at which the ground drops away, or rises. */
export function firstEdge(map: BattleMap | null, path: Path): number | null {
  const level = groundHeight(map, path[0]);
  const length = level > 0 ? pathLength(path) : 0;
  for (let metres = 0; metres < length; metres += FOOTFALL)
    if (groundHeight(map, pointAlong(path, Math.min(length, metres + FOOTFALL))) !== level) return metres;
  return null;
}

function routeOf(
  game: Game,
  mover: Character,
  from: Point,
  to: Point,
  via: readonly Point[] | undefined,
): Path {
  const { map } = game.state;
  const corners = via?.map((corner) => game.point(corner));
  if (map && [...(corners ?? []), to].some((point) => leavesMap(map, from, point)))
    game.forbid('That is off the edge of the map.', 'to');
  if (corners) return [from, ...corners, to];
  if (game.forced) return (map && findRoute({ ...map, endless: true }, from, to)) ?? [from, to];
  const rise = groundHeight(map, to) - groundHeight(map, from);
  if (rise !== 0) refuse(rise > 0 ? 'That takes a climb.' : 'That takes a climb or a jump down.', 'to');
  const route: Path = map
    ? (findRoute(map, from, to) ?? refuse('There is no way there on foot.', 'to'))
    : [from, to];
  if (firstEdge(map, route) !== null) refuse('There is a drop on the way.', 'to');
  return withRoomToStop(
    game,
    mover,
    roundBodies(game, mover, route) ?? refuse('An enemy is in the way.', 'to'),
  );
}

/** The walk as far as something that its planner did not know of. */
function cutShort(game: Game, mover: Character, path: Path): Pick<Walk, 'path' | 'stoppedBy'> {
  const { map } = game.state;
  const solid = (map && firstBlocked(map, path)) ?? Infinity;
  const body = firstBody(game, mover, path) ?? Infinity;
  const metres = Math.min(solid, body, firstEdge(map, path) ?? Infinity);
  if (metres === Infinity) return { path };
  const thing = map && metres === solid ? nearestSolid(map, pointAlong(path, solid + CLEARANCE)) : undefined;
  const stoppedBy = metres === body ? 'someone' : `the ${thing ? nameOfSolid(thing) : 'ground'}`;
  return { path: splitPath(path, metres)[0], stoppedBy };
}

/** Going past Speed gives up the action. Outside a fight, nobody counts. */
export function payForMove(game: Game, mover: Character, metres: number): void {
  if (!game.state.fight) return;
  mover.acted ||= metres > strideOf(game, mover).walk + EPSILON;
  mover.moved += metres;
}

/** Works out a move and pays for it. */
export function planMove(game: Game, mover: Character, input: Input<typeof moveShape>): Walk {
  const to = input.to && game.point(input.to);
  input.seenBy?.forEach((id, i) => game.get(id, 'seenBy', i));
  const path = to && mover.at ? routeOf(game, mover, mover.at, to, input.via) : null;
  const { walk, run } = strideOf(game, mover);
  const cost = path ? pathLength(path) : input.run ? run : walk;
  const { fight, map, units } = game.state;
  const usesAction = fight !== null && cost > walk + EPSILON;
  if (game.foresight) game.foresight.move = { path, cost, usesAction };
  if (fight) {
    const { name } = mover.sheet;
    if (cost > run + EPSILON) {
      game.forbid(
        `That is ${lengthIn(units, cost)}, and ${name} can go ${lengthIn(units, run)} more this turn.`,
        'to',
      );
    }
    if (!path && input.run && run === walk) game.forbid(`${name} cannot run now.`, 'run');
    if (!path && cost === 0) game.forbid(`${name} has no move left this turn.`);
  }
  const walked = path && input.via && !game.forced ? cutShort(game, mover, path) : { path };
  payForMove(game, mover, walked.path ? pathLength(walked.path) : cost);
  if (to && !mover.at) standOn(map, mover, to);
  return { who: mover.id, ...walked, seenBy: input.seenBy };
}
