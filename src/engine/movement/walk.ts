import { z } from 'zod';
import { CLEARANCE } from '../../geometry/corners.ts';
import { leavesMap } from '../../geometry/layout.ts';
import { pathEnd, pathLength, pointAlong, splitPath, type Path } from '../../geometry/path.ts';
import { distance, EPSILON, YARD, type Point } from '../../geometry/point.ts';
import { flagged } from '../character/conditions.ts';
import { figure, is, poundsCarried } from '../character/figures.ts';
import { whyHeldUp } from '../combat/take-action.ts';
import { inInitiativeOrder } from '../combat/turns.ts';
import { nameOfSolid, nearestSolid } from '../ground/solids.ts';
import { findRoute, firstBlocked, firstSeen } from '../ground/terrain.ts';
import type { Field } from '../input/action-form.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import * as f from '../input/values.ts';
import { lengthIn } from '../input/words.ts';
import { lookAround, sees } from '../knowledge/awareness.ts';
import { glimpse } from '../knowledge/glimpse.ts';
import type { Input } from '../rulebook/action.ts';
import type { Game } from '../rulebook/game.ts';
import { defineStep } from '../rulebook/step.ts';
import type { Character, Id } from '../state/state.ts';

/** How much further a watcher who has the line of sight, but overlooked the mover, looks again. */
const SECOND_LOOK_METRES = 1;

export interface Walk {
  readonly who: Id;
  /** Null without positions. */
  readonly path: Path | null;
  /** Given by hand, in place of the map's answer. */
  readonly seenBy?: readonly Id[] | undefined;
  /** Nobody can interrupt it. */
  readonly unwatched?: boolean;
  /** What cuts it short, which the mover did not know of. */
  readonly stoppedBy?: string | undefined;
  /** Watchers who have had their chance, and those who looked at the last stop. */
  readonly passed?: readonly Id[];
  readonly looked?: readonly Id[];
}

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

function routeOf(game: Game, from: Point, to: Point, via: readonly Point[] | undefined): Path {
  const { map } = game.state;
  const corners = via?.map((corner) => game.point(corner));
  if (map && [...(corners ?? []), to].some((point) => leavesMap(map, from, point)))
    game.forbid('That is off the edge of the map.', 'to');
  if (corners) return [from, ...corners, to];
  if (!map) return [from, to];
  return (
    findRoute(game.forced ? { ...map, endless: true } : map, from, to) ??
    (game.forced ? [from, to] : refuse('There is no way there on foot.', 'to'))
  );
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
  const path = to && mover.at ? routeOf(game, mover.at, to, input.via) : null;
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
  const blocked = path && map && input.via && !game.forced ? firstBlocked(map, path) : null;
  payForMove(game, mover, blocked ?? cost);
  if (to && !mover.at) mover.at = to;
  if (!path || !map || blocked === null) return { who: mover.id, path, seenBy: input.seenBy };
  const [walked] = splitPath(path, blocked);
  const solid = nearestSolid(map, pointAlong(path, blocked + CLEARANCE));
  return { who: mover.id, path: walked, seenBy: input.seenBy, stoppedBy: solid && nameOfSolid(solid) };
}

/** Metres along the path at which the watcher first has the line of sight. */
function firstLook(game: Game, watcher: Character, { path, seenBy, looked }: Walk): number | null {
  const again = looked?.includes(watcher.id) === true;
  if (seenBy) return seenBy.includes(watcher.id) && !again ? 0 : null;
  if (!path || !watcher.at) return again ? null : 0;
  const skip = again ? SECOND_LOOK_METRES : 0;
  if (skip > pathLength(path)) return null;
  const { map } = game.state;
  const seenAt = map ? firstSeen(map, watcher.at, skip ? splitPath(path, skip)[1] : path) : 0;
  return seenAt === null ? null : skip + seenAt;
}

function advance(game: Game, mover: Character, walked: Path | null): void {
  if (walked) mover.at = pathEnd(walked);
  lookAround(game, mover);
  if (walked) glimpse(game, mover, walked);
}

const lookUp = defineStep<{ who: Id; target: Id; byHand: boolean }>(
  'look-up',
  (game, { who, target, byHand }) => {
    const watcher = game.get(who);
    const mover = game.get(target);
    const spotted = byHand || sees(watcher, mover);
    if (spotted && mover.status === 'up' && game.decide('watches', watcher, mover))
      game.each('seesMove', watcher, mover);
  },
);

function isStopped(game: Game, mover: Character): boolean {
  return (
    mover.status !== 'up' ||
    whyHeldUp(game, mover) !== undefined ||
    flagged(game, mover, 'rooted') !== undefined
  );
}

/** Walks to the first point that a watcher sees, lets the watchers there react, and goes on if the mover still can. */
export const walk = defineStep<Walk>('walk', (game, before) => {
  const mover = game.get(before.who);
  // The GM may have moved them, or changed the map, while the walk waited.
  const displaced = before.path && (!mover.at || distance(mover.at, before.path[0]) > EPSILON);
  if (displaced || (before.looked && isStopped(game, mover))) {
    game.say('action', mover, (name) => `${name(mover)} gets no further.`);
    return;
  }
  const saw = before.looked?.filter((id) => game.find(id)?.aware[mover.id] === 'seen') ?? [];
  const passed = saw.length > 0 ? [...(before.passed ?? []), ...saw] : before.passed;
  let stop = Infinity;
  let lookers: Character[] = [];
  for (const watcher of before.unwatched ? [] : game.state.cast) {
    if (
      watcher.conditions.length === 0 ||
      passed?.includes(watcher.id) ||
      !game.decide('watches', watcher, mover)
    )
      continue;
    const metres = firstLook(game, watcher, before);
    if (metres === null || metres > stop + EPSILON) continue;
    if (metres < stop - EPSILON) [stop, lookers] = [metres, []];
    lookers.push(watcher);
  }
  if (lookers.length === 0) {
    advance(game, mover, before.path);
    const { stoppedBy } = before;
    if (stoppedBy)
      game.say('private', mover, (name) => `${name(mover)} stops short: the ${stoppedBy} is in the way.`);
    return;
  }
  const [walked, rest] = before.path ? splitPath(before.path, stop) : [null, null];
  advance(game, mover, walked);
  const looked = inInitiativeOrder(game, lookers).map((watcher) => watcher.id);
  for (const who of looked) game.next(lookUp({ who, target: mover.id, byHand: before.seenBy !== undefined }));
  const lookedBefore = before.looked?.filter((id) => !looked.includes(id) && stop < EPSILON) ?? [];
  game.next(walk({ ...before, path: rest, passed, looked: [...looked, ...lookedBefore] }));
});

export const walkSteps = [walk, lookUp];

export function beginMove(game: Game, move: Walk, verb = 'moves'): void {
  const mover = game.get(move.who);
  const { path } = move;
  // Strangers may lose sight of the mover, so they are not told how far it goes.
  game.say('action', mover, (name, ours) => {
    const far = path && ours(mover) ? ` ${lengthIn(game.state.units, pathLength(path))}` : '';
    return `${name(mover)} ${verb}${far}.`;
  });
  game.next(walk(move));
}
