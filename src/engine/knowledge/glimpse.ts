import { pathLength, pointAlong, type Path } from '../../geometry/path.ts';
import type { Point } from '../../geometry/point.ts';
import { firstSeen, inSight } from '../../geometry/sight.ts';
import type { BattleMap } from '../ground/battle-map.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character } from '../state/state.ts';
import { setAwareness, sightingOf } from './awareness.ts';
import { publicName } from './facts.ts';
import { memoryOf, noteGround, noteSighting, sideSees } from './side-memory.ts';

/** Metres between the points of a move at which we ask whether a line of sight is enough. */
const GLIMPSE_STRIDE = 1.5;
const MOST_GLIMPSES = 16;
const EXPLORING_STRIDES = 3;
/** Metres in from the edge of a shadow, from where there is something to see. */
const PEEK = 0.05;

/** A path from its end back to its start, in metres from the end. */
class Trail {
  readonly back: Path;
  readonly stops: number[] = [];

  constructor(path: Path) {
    this.back = path.toReversed() as unknown as Path;
    const length = pathLength(path);
    const count = Math.min(MOST_GLIMPSES, Math.ceil(length / GLIMPSE_STRIDE));
    for (let i = 1; i <= count; i++) this.stops.push((length * i) / count);
  }

  /** The last stop that has a line to the eye and will do. No gap is too narrow to be looked through. */
  last(map: BattleMap, eye: Point, willDo: (at: Point) => boolean): number | undefined {
    const edge = firstSeen(map, eye, this.back);
    if (edge === null) return undefined;
    return [edge + PEEK, edge, ...this.stops.filter((stop) => stop > edge)].find((stop) => {
      const at = pointAlong(this.back, stop);
      return inSight(map, eye, at) && willDo(at);
    });
  }
}

function remembers(game: Game, { side }: Character): boolean {
  return game.facts !== null && side in game.state.sides;
}

/** Whether a glimpse could tell the observer anything new. */
function mayGlimpse(game: Game, observer: Character, target: Character): boolean {
  const before = observer.aware[target.id];
  if (observer.status !== 'up' || target.hidden || before === 'seen' || before === 'missed') return false;
  return before === undefined
    ? remembers(game, observer) || target.status !== 'dead'
    : remembers(game, observer);
}

function notices(game: Game, observer: Character, eye: Point, target: Character, at: Point): boolean {
  const sighting = sightingOf(game, eye, at, observer.aware[target.id]);
  return (game.decide('notice', observer, target, sighting) ?? 'seen') === 'seen';
}

/** Sight runs both ways along a whole move. Each keeps the last point at which they saw the other. */
export function glimpse(game: Game, mover: Character, path: Path): void {
  const { state } = game;
  const { map } = state;
  if (!map) return;
  const trail = new Trail(path);
  const latest = new Map<string, number>();
  const lookouts = trail.stops.filter((_, i) => i % EXPLORING_STRIDES === 1);
  for (const other of state.cast) {
    const { at, side } = other;
    if (!at || side === mover.side) continue;
    const seen = mayGlimpse(game, other, mover)
      ? trail.last(map, at, (spot) => notices(game, other, at, mover, spot))
      : undefined;
    if (seen !== undefined) {
      setAwareness(other, mover, 'tracked');
      if (remembers(game, other) && seen < (latest.get(side) ?? Infinity)) {
        latest.set(side, seen);
        noteSighting(state, side, mover.id, pointAlong(trail.back, seen));
      }
    }
    const saw = mayGlimpse(game, mover, other)
      ? trail.last(map, at, (spot) => notices(game, mover, spot, other, at))
      : undefined;
    if (saw === undefined) continue;
    const isNews =
      remembers(game, mover) &&
      !sideSees(state, mover.side, other) &&
      !(other.id in memoryOf(state, mover.side).lastSeen);
    if (isNews)
      game.say('private', mover, (name) => `${name(mover)} glimpses ${publicName(other)} in passing.`);
    setAwareness(mover, other, 'tracked');
    if (!remembers(game, mover)) continue;
    noteSighting(state, mover.side, other.id, at);
    if (isNews) lookouts.push(saw);
  }
  if (remembers(game, mover))
    noteGround(
      state,
      mover.side,
      lookouts.map((stop) => pointAlong(trail.back, stop)),
    );
}
