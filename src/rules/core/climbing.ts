import { z } from 'zod';
import { figure } from '../../engine/character/figures.ts';
import type { BattleMap, Wall } from '../../engine/ground/battle-map.ts';
import { REACH_YARDS, standpointOf } from '../../engine/ground/reach.ts';
import { nameOfSolid } from '../../engine/ground/solids.ts';
import type { Choice } from '../../engine/input/action-form.ts';
import { refuse } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import { lengthIn, plural, signed, title } from '../../engine/input/words.ts';
import { whyCannotMove } from '../../engine/movement/plan-move.ts';
import { beginMove } from '../../engine/movement/walk.ts';
import { defineAction } from '../../engine/rulebook/action.ts';
import { defineCondition } from '../../engine/rulebook/condition.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import { defineOutcome, defineStep } from '../../engine/rulebook/step.ts';
import type { Character, Id } from '../../engine/state/state.ts';
import { boxAround } from '../../geometry/box.ts';
import { groundHeight, type Standpoint } from '../../geometry/height.ts';
import { isObstacle, isSolid, leavesMap, stopsFeet } from '../../geometry/layout.ts';
import { distanceToOutline, encloses, entering } from '../../geometry/outline.ts';
import { distance, EPSILON, toward, withinYards, YARD, type Point } from '../../geometry/point.ts';
import { findCrossed, segmentsNear } from '../../geometry/segment-index.ts';
import { distanceTo, MISS } from '../../geometry/segment.ts';
import { takeFall, type Falling } from './falling.ts';

const FOOT = YARD / 3;
const FEET_A_SUCCESS = 10;
const MOST_FOR_CARE = 3;
const AIDS = { rope: 1, grapnel: 2, pitons: 3 } as const;
const SURFACES = { sheer: -1, 'no-holds': -3 } as const;
/** Metres, and our figures: no roll is needed up to this height, and one climb crosses this much ground. */
const SCRAMBLE = 1.3;
const FURTHEST_CLIMB = 6;

const choices = (dice: Readonly<Record<string, number>>): Choice[] =>
  Object.entries(dice).map(([value, amount]) => ({ value, label: `${title(value)}: ${signed(amount)}` }));

/** The greatest height that someone must climb to go straight there, and whether there is anything to climb at all. */
function hurdleOf(
  game: Game,
  map: BattleMap,
  from: Standpoint,
  to: Point,
): { metres: number; what: string | undefined } {
  const [feet, ground] = [from.z ?? 0, groundHeight(map, to)];
  let top = Math.max(feet, ground);
  let what = feet === ground ? undefined : feet < ground ? 'up' : 'down';
  findCrossed(map.walls, from, to, (wall) => {
    if (!isSolid(wall) || (wall.height ?? Infinity) <= Math.max(feet, ground)) return false;
    const name = nameOfSolid(wall);
    if (wall.kind === 'window' && !wall.barricade && !wall.locked) what ??= `through the ${name}`;
    else if (wall.height === undefined)
      game.forbid(`The ${name} is ${wall.kind === 'wall' ? 'too high to climb' : 'shut fast'}.`, 'to');
    else [top, what] = [Math.max(top, wall.height), `over the ${name}`];
    return false;
  });
  for (const area of map.areas) {
    if (entering(area.outline, from, to) === MISS) continue;
    if (area.kind === 'raised' && area.height > top)
      [top, what] = [area.height, `over the ${area.name.toLowerCase()}`];
    if (area.kind === 'cover' && isObstacle(area)) what ??= `over the ${nameOfSolid(area)}`;
  }
  return { metres: top - Math.min(feet, ground), what };
}

const climbing = defineCondition<{ successes: number; to: Point }>({
  id: 'climbing',
  knownBy: 'to',
  label: 'Climbing',
  effect: ({ successes }) => `${successes * FEET_A_SUCCESS} feet so far.`,
  until: 'scene',
  ends: 'on arriving, or on moving away',
  stance: true,
});

interface Ascent {
  readonly who: Id;
  readonly to: Point;
  readonly needs: number;
  readonly what: string;
}

/** It is a move like any other to whoever watches. */
function goOver(game: Game, who: Character, to: Point, verb: string): void {
  if (who.at) beginMove(game, { who: who.id, path: [who.at, to], changesLevel: true }, verb);
}

const climbed = defineOutcome<Ascent>('core/climbed', (game, roll, { who: id, to, needs, what }) => {
  const who = game.get(id);
  const before = climbing.on(who)?.data;
  const successes =
    roll.successes + (before && distance(before.to, to) < FURTHEST_CLIMB ? before.successes : 0);
  game.drop(who, climbing);
  if (successes >= needs) return goOver(game, who, to, `climbs ${what}`);
  if (roll.outcome === 'dramatic') {
    game.say('action', who, (name) => `${name(who)} slips.`);
    return takeFall(game, { who: id, metres: successes * FEET_A_SUCCESS * FOOT, sharp: false });
  }
  if (successes > 0) game.give(who, climbing, { successes, to });
  game.say('action', who, (name) => `${name(who)} ${roll.successes > 0 ? 'climbs on' : 'finds no hold'}.`);
});

function hasSomethingToClimb({ state: { map } }: Game, who: Character): boolean {
  const { at } = who;
  if (!map || !at) return false;
  const isNear = (metres: number): boolean => withinYards(metres, REACH_YARDS);
  const isHurdle = (wall: Wall): boolean =>
    isSolid(wall) && (wall.kind === 'window' || wall.height !== undefined);
  return (
    who.elevation !== undefined ||
    segmentsNear(map.walls, boxAround([at], REACH_YARDS)).some(
      (wall) => isHurdle(wall) && isNear(distanceTo(wall, at)),
    ) ||
    map.areas.some((area) => stopsFeet(area) && isNear(distanceToOutline(area.outline, at)))
  );
}

function destination(
  game: Game,
  who: Character,
  point: Point,
): { map: BattleMap; from: Standpoint; to: Point } {
  const { map } = game.state;
  const from = standpointOf(who);
  if (!map || !from) refuse(`${who.sheet.name} is not on a map.`, 'to');
  const to = game.point(point);
  if (leavesMap(map, from, to)) game.forbid('That is off the edge of the map.', 'to');
  if (map.areas.some((area) => isObstacle(area) && encloses(area.outline, to)))
    game.forbid('Pick a spot on the far side of it.', 'to');
  if (game.foresight)
    game.foresight.move = { path: [who.at ?? from, to], cost: distance(from, to), usesAction: true };
  return { map, from, to };
}

const climb = defineAction({
  id: 'climb',
  label: 'Climb',
  group: 'move',
  help: 'Through a window or over low cover, with no roll. Higher, it is Strength + Athletics, and 10 feet a success.',
  cost: 'action',
  rolls: true,
  input: {
    to: f.point,
    aid: z.enum(['rope', 'grapnel', 'pitons']).optional(),
    surface: z.enum(['sheer', 'no-holds']).optional(),
    /** Beyond the one that a roll takes. */
    minutes: z.int().min(0).max(MOST_FOR_CARE).optional(),
  },
  offered: hasSomethingToClimb,
  fields: ({ state }) => [
    { name: 'to', label: 'To', type: 'point', required: true },
    { name: 'aid', label: 'With', type: 'choice', options: choices(AIDS) },
    { name: 'surface', label: 'Surface', type: 'choice', options: choices(SURFACES) },
    ...(state.fight
      ? []
      : [
          {
            name: 'minutes',
            label: 'Extra minutes: +1 each',
            type: 'number',
            min: 0,
            max: MOST_FOR_CARE,
          } as const,
        ]),
  ],
  why: whyCannotMove,
  run(game, who, { aid, surface, minutes = 0, ...input }) {
    const { map, from, to } = destination(game, who, input.to);
    if (distance(from, to) > FURTHEST_CLIMB)
      game.forbid(`A climb crosses at most ${lengthIn(game.state.units, FURTHEST_CLIMB)}.`, 'to');
    const { metres, what = refuse('There is nothing to climb on the way there.', 'to') } = hurdleOf(
      game,
      map,
      from,
      to,
    );
    if (metres <= SCRAMBLE) return goOver(game, who, to, `climbs ${what}`);
    const needs = Math.ceil(metres / FOOT / FEET_A_SUCCESS - EPSILON);
    if (needs > 1 && game.state.fight) game.forbid('Over 10 feet, a climb takes a minute a roll.', 'to');
    if (minutes > 0 && game.state.fight) game.forbid('A fight leaves no minutes to spare.', 'minutes');
    const pool = game.pool(who, {
      kind: 'climb',
      traits: ['strength', 'athletics'],
      arms: 'both',
      purpose: 'exertion',
      specialty: input.specialty,
    });
    if (aid) pool.add(AIDS[aid], title(aid));
    if (surface) pool.add(SURFACES[surface], title(surface));
    pool.add(minutes, 'Taking time');
    game.roll(pool, climbed({ who: who.id, to, needs, what }), { by: input });
  },
});

const comeDown = defineStep<Falling & { readonly to: Point }>(
  'core/come-down',
  (game, { to, ...falling }) => {
    const { at } = game.get(falling.who);
    if (at && distance(at, to) <= EPSILON && falling.metres > 0) takeFall(game, falling);
  },
);

function leap(game: Game, who: Character, to: Point, verb: string): void {
  const metres = (who.elevation ?? 0) - groundHeight(game.state.map, to);
  goOver(game, who, to, verb);
  game.next(comeDown({ who: who.id, metres, sharp: false, to }));
}

const jumped = defineOutcome<{ who: Id; to: Point | null; running: boolean }>(
  'core/jumped',
  (game, { successes }, { who: id, to, running }) => {
    const who = game.get(id);
    const feet = running && successes > 0 ? figure(game, who, 'size').total + 4 * successes : 2 * successes;
    const upward = to || running || successes === 0 ? '' : ` across, or ${successes} up`;
    game.say('action', who, (name) => `${name(who)} clears ${plural(feet, 'foot', 'feet')}${upward}.`);
    if (to && who.at && feet > 0)
      leap(game, who, distance(who.at, to) <= feet * FOOT ? to : toward(who.at, to, feet * FOOT), 'jumps');
  },
);

const jump = defineAction({
  id: 'jump',
  label: 'Jump',
  group: 'move',
  help: 'Down from a height, which is a fall. Or across, on Strength + Athletics: 2 feet a success, or Size + 4 a success at a run.',
  cost: 'action',
  rolls: true,
  input: { to: f.point.optional(), /** In feet. */ runUp: f.amount.optional() },
  offered: (_game, who) => who.at !== null && who.elevation !== undefined,
  fields: () => [
    { name: 'to', label: 'To', type: 'point', required: true },
    { name: 'runUp', label: 'Run-up, in feet', type: 'number', min: 0, max: 10 },
  ],
  why: whyCannotMove,
  run(game, who, { runUp = 0, ...input }) {
    const way = input.to && destination(game, who, input.to);
    if (way) {
      const feet = way.from.z ?? 0;
      const blocked = findCrossed(
        way.map.walls,
        way.from,
        way.to,
        (wall) => isSolid(wall) && (wall.height ?? Infinity) > feet,
      );
      if (blocked || groundHeight(way.map, way.to) > feet) game.forbid('That takes a climb.', 'to');
      const stepsOff =
        groundHeight(way.map, way.to) < feet && withinYards(distance(way.from, way.to), 2 * REACH_YARDS);
      if (stepsOff) return leap(game, who, way.to, 'jumps down');
    }
    const pool = game.pool(who, {
      kind: 'jump',
      traits: ['strength', 'athletics'],
      purpose: 'jumping',
      specialty: input.specialty,
    });
    if (runUp > 0) pool.add(-Math.max(0, Math.ceil((10 - runUp) / 2)), 'Short run-up');
    game.roll(pool, jumped({ who: who.id, to: way?.to ?? null, running: runUp > 0 }), { by: input });
  },
});

export const climbs: RulePart = {
  yields: true,
  actions: [climb, jump],
  steps: [climbed, jumped, comeDown],
  conditions: [climbing],
  afterMove(game, who) {
    if (who.conditions.length > 0 && climbing.on(who)) game.drop(who, climbing);
  },
};
