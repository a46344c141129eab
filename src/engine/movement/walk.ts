import { groundHeight, standingAt } from '../../geometry/height.ts';
import { pathEnd, pathLength, splitPath, type Path } from '../../geometry/path.ts';
import { distance, EPSILON, type Point } from '../../geometry/point.ts';
import { flagged } from '../character/conditions.ts';
import { whyHeldUp } from '../combat/take-action.ts';
import { inInitiativeOrder } from '../combat/turns.ts';
import { standOn } from '../ground/reach.ts';
import { firstSeen } from '../ground/terrain.ts';
import { lengthIn } from '../input/words.ts';
import { lookAround, sees } from '../knowledge/awareness.ts';
import { glimpse } from '../knowledge/glimpse.ts';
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
  /** A climb or a jump, which ends on whatever ground is there. */
  readonly changesLevel?: boolean;
  /** What cuts it short, which the mover did not know of. */
  readonly stoppedBy?: string | undefined;
  /** Watchers who have had their chance, and those who looked at the last stop. */
  readonly passed?: readonly Id[];
  readonly looked?: readonly Id[];
}

/** Metres along the path at which the watcher first has the line of sight. */
function firstLook(game: Game, watcher: Character, { who, path, seenBy, looked }: Walk): number | null {
  const again = looked?.includes(watcher.id) === true;
  if (seenBy) return seenBy.includes(watcher.id) && !again ? 0 : null;
  if (!path || !watcher.at) return again ? null : 0;
  const skip = again ? SECOND_LOOK_METRES : 0;
  if (skip > pathLength(path)) return null;
  const { map } = game.state;
  const seenAt = map
    ? firstSeen(
        map,
        standingAt(watcher.at, watcher.elevation),
        skip ? splitPath(path, skip)[1] : path,
        Infinity,
        game.get(who).elevation,
      )
    : 0;
  return seenAt === null ? null : skip + seenAt;
}

function advance(game: Game, mover: Character, walked: Path | null, changesLevel = false): void {
  const { map } = game.state;
  if (walked) {
    // Whoever was set at a height by hand keeps it, until the ground changes under them.
    const end = pathEnd(walked);
    if (!changesLevel && groundHeight(map, end) === groundHeight(map, mover.at)) mover.at = end;
    else standOn(map, mover, end);
  }
  lookAround(game, mover);
  if (!walked) return;
  glimpse(game, mover, walked);
  game.each('afterMove', mover, walked);
}

/** Someone comes to be somewhere, or nowhere, without walking there. Nobody reacts. */
export function relocate(game: Game, who: Character, at: Point | null): void {
  standOn(game.state.map, who, at);
  lookAround(game, who);
  game.each('afterMove', who, null);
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
    advance(game, mover, before.path, before.changesLevel);
    const { stoppedBy } = before;
    if (stoppedBy)
      game.say('private', mover, (name) => `${name(mover)} stops short: ${stoppedBy} is in the way.`);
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
    return `${name(mover)} ${verb}${move.changesLevel ? '' : far}.`;
  });
  game.next(walk(move));
}
