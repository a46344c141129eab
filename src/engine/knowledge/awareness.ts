import { distance, type Point } from '../../geometry/point.ts';
import { gap } from '../ground/reach.ts';
import { inSight, terrainBetween } from '../ground/terrain.ts';
import type { OwnPool } from '../rolls/pool.ts';
import type { Game } from '../rulebook/game.ts';
import type { Sighting } from '../rulebook/hooks.ts';
import { defineOutcome, defineStep } from '../rulebook/step.ts';
import type { Awareness, Character, Id } from '../state/state.ts';
import { noteSighting } from './side-memory.ts';

export function setAwareness(observer: Character, target: Character, awareness: Awareness | undefined): void {
  if (observer.aware[target.id] === awareness) return;
  if (awareness) observer.aware = { ...observer.aware, [target.id]: awareness };
  else observer.aware = Object.fromEntries(Object.entries(observer.aware).filter(([id]) => id !== target.id));
}

export function sees(observer: Character, target: Character): boolean {
  return observer.aware[target.id] === 'seen';
}

export function knowsOf(observer: Character, target: Character): boolean {
  const awareness = observer.aware[target.id];
  return awareness === 'seen' || awareness === 'tracked';
}

/** On a map, someone who is not placed neither sees nor is seen. A simulated fight takes them as present. */
function isOffstage({ state, options }: Game, a: Character, b: Character): boolean {
  return state.map !== null && (!a.at || !b.at) && !options.simulated;
}

/** Without a map, nothing is in the way. */
export function lineOfSight(game: Game, observer: Character, target: Character): boolean {
  const { map } = game.state;
  if (isOffstage(game, observer, target)) return false;
  return !map || !observer.at || !target.at || inSight(map, observer.at, target.at);
}

export function sightingOf(
  game: Game,
  eye: Point | null,
  at: Point | null,
  before: Awareness | undefined,
): Sighting {
  const { map } = game.state;
  if (!eye || !at) return { distance: null, obscured: before === 'missed', before };
  const terrain = map ? terrainBetween(map, eye, at) : null;
  const obscured = terrain
    ? terrain.concealment !== null || terrain.cover?.clear === false
    : before === 'missed';
  return { distance: distance(eye, at), obscured, before };
}

export function hasOptics(who: Character): boolean {
  return who.items.some((item) => item.kind === 'optics' && item.count > 0);
}

export function perceptionPool(
  game: Game,
  who: Character,
  kind: string,
  metres: number | null,
  optics: boolean,
  target?: Character,
): OwnPool {
  return game.pool(who, {
    kind,
    traits: ['wits', 'composure'],
    looking: { distance: metres, optics, target: target?.id },
  });
}

/** The observer now knows where the target is, by sight if there is any. */
export function discover(game: Game, observer: Character, target: Character): void {
  setAwareness(observer, target, lineOfSight(game, observer, target) ? 'seen' : 'tracked');
  if (game.facts) noteSighting(game.state, observer.side, target.id, target.at);
}

interface Pair {
  readonly who: Id;
  readonly target: Id;
}

const noticed = defineOutcome<Pair>('noticed', (game, roll, { who, target }) => {
  if (roll.successes > 0) discover(game, game.get(who), game.get(target));
});

/** One secret roll of Perception, which the observer never chose to make. */
export const passiveRoll = defineStep<Pair>('passive-roll', (game, pair) => {
  const observer = game.get(pair.who);
  const target = game.get(pair.target);
  if (observer.status !== 'up' || sees(observer, target) || isOffstage(game, observer, target)) return;
  const pool = perceptionPool(
    game,
    observer,
    'perception',
    gap(observer, target),
    hasOptics(observer),
    target,
  );
  game.roll(pool, noticed(pair), { automatic: true, fixed: true, heard: 'secret', thresholds: [1] });
});

function look(game: Game, observer: Character, target: Character, visible: boolean): void {
  if (observer.status !== 'up') return;
  const before = observer.aware[target.id];
  if (target.hidden) return setAwareness(observer, target, undefined);
  if (!visible)
    return setAwareness(observer, target, before === 'seen' || before === 'tracked' ? 'tracked' : undefined);
  if (before === 'seen') return;
  const result =
    game.decide('notice', observer, target, sightingOf(game, observer.at, target.at, before)) ?? 'seen';
  if (result === 'nothing') return;
  setAwareness(observer, target, result === 'seen' ? 'seen' : 'missed');
  if (result === 'roll') game.next(passiveRoll({ who: observer.id, target: target.id }));
}

function lookBothWays(game: Game, a: Character, b: Character): void {
  // Only a table needs to know who sees the dead.
  if (a.side === b.side || (game.options.simulated && (a.status === 'dead' || b.status === 'dead'))) return;
  if (isOffstage(game, a, b)) {
    setAwareness(a, b, undefined);
    setAwareness(b, a, undefined);
    return;
  }
  const visible = lineOfSight(game, a, b);
  look(game, a, b, visible);
  look(game, b, a, visible);
}

export function lookAround(game: Game, who: Character): void {
  for (const other of game.state.cast) lookBothWays(game, who, other);
}

export function everyoneLooks(game: Game): void {
  const { cast } = game.state;
  cast.forEach((a, i) => cast.slice(i + 1).forEach((b) => lookBothWays(game, a, b)));
}

/** An attacker gives itself away to everyone who would see it if it stood in the open. */
export function reveal(game: Game, attacker: Character): void {
  attacker.hidden = false;
  for (const observer of game.state.cast) {
    if (observer.side === attacker.side || observer.status !== 'up' || sees(observer, attacker)) continue;
    if (!lineOfSight(game, observer, attacker)) continue;
    const sighting = {
      distance: gap(observer, attacker),
      obscured: false,
      before: observer.aware[attacker.id],
    };
    if ((game.decide('notice', observer, attacker, sighting) ?? 'seen') === 'seen')
      setAwareness(observer, attacker, 'seen');
  }
}

export const awarenessSteps = [noticed, passiveRoll];
