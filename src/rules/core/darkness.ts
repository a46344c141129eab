import { z } from 'zod';
import { EXCEPTIONAL } from '../../dice/throw.ts';
import type { Item, ItemOf } from '../../engine/character/gear.ts';
import { rangesOf } from '../../engine/character/weapons.ts';
import { isClose, type Attack } from '../../engine/combat/attack.ts';
import { LIMITS } from '../../engine/input/limits.ts';
import { refuse } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import type { Light } from '../../engine/input/values.ts';
import { digest, title } from '../../engine/input/words.ts';
import { discover, everyoneLooks, lookAround, sees } from '../../engine/knowledge/awareness.ts';
import { dazzled, hasScope, isInGlare, nightSight } from '../../engine/knowledge/eyesight.ts';
import { carriesTo } from '../../engine/knowledge/hearing.ts';
import { isShining, lightingOf, type Lighting } from '../../engine/knowledge/light.ts';
import type { OwnPool } from '../../engine/rolls/pool.ts';
import { defineAction } from '../../engine/rulebook/action.ts';
import { defineCondition } from '../../engine/rulebook/condition.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import { defineOutcome } from '../../engine/rulebook/step.ts';
import type { Character, Id } from '../../engine/state/state.ts';
import { distance, withinYards, YARD } from '../../geometry/point.ts';
import { merged } from '../gm/drawing.ts';
import { landingOf } from './explosives.ts';
import { restock } from './gear.ts';

/** What a scope makes of a shot in the dark at short, medium and long range, in place of the usual 0, -2 and -4. */
const SCOPES = { night: [-1, -2, -3], thermal: [0, 0, -1] } as const;
const USUAL_RANGE = [0, -2, -4] as const;
const FOOTING = { twigs: 3, leaves: 1, still: -5 } as const;
/** Metres. The figure is ours. */
const LISTENING_RANGE = 20;

const listening = defineCondition<{ heard: readonly Id[]; penalty: number }>({
  id: 'listening',
  knownBy: 'heard',
  label: 'Listening',
  effect: ({ penalty }) => `Attacks those heard at ${penalty}, in place of a chance die.`,
  until: 'turn-end',
  stance: true,
});

function lightOnTarget(game: Game, lighting: Lighting, who: Character, attack: Attack): Light {
  const spot = game.lastSeen?.[attack.target];
  return spot
    ? lighting.at(spot)
    : lighting.on(game.get(attack.target), { side: who.side, metres: attack.distance });
}

function addDarkness(game: Game, pool: OwnPool, lighting: Lighting, attack: Attack): void {
  const { who } = pool;
  const light = lightOnTarget(game, lighting, who, attack);
  const sight = nightSight(lighting, who, game.get(attack.target));
  if (light === 'day' || sight === 'darksight') return;
  if (light === 'dim') return pool.add(isClose(attack) || sight ? 0 : -1, 'Dim light');
  if (sight && attack.style === 'shot') {
    const band = rangesOf(who, attack.weapon, false).findIndex((yards) =>
      withinYards(attack.distance ?? 0, yards),
    );
    if (band >= 0) pool.add((SCOPES[sight][band] ?? 0) - (USUAL_RANGE[band] ?? 0), `${title(sight)} scope`);
    return;
  }
  const ears = listening.on(who)?.data;
  if (ears?.heard.includes(attack.target)) pool.add(ears.penalty, 'Fighting by ear');
  else pool.chanceDie('Fighting blind');
}

function isNight(game: Game): boolean {
  return lightingOf(game.state) !== null;
}

const listened = defineOutcome<{ who: Id; target: Id | null }>(
  'core/listened',
  (game, roll, { who: id, target }) => {
    const who = game.get(id);
    const isAudible = (other: Character): boolean =>
      other.side !== who.side &&
      other.status === 'up' &&
      !other.arrival &&
      (target === null ? !other.hidden && !sees(who, other) : other.id === target) &&
      (who.at && other.at
        ? carriesTo(game.state.map, { kind: 'footfall', at: other.at, radius: LISTENING_RANGE }, who.at)
        : !game.state.map);
    const heard = roll.successes > 0 ? game.state.cast.filter(isAudible) : [];
    game.drop(who, listening);
    if (heard.length === 0) return game.say('private', who, (name) => `${name(who)} hears nobody.`);
    for (const other of heard) {
      other.hidden = false;
      discover(game, who, other);
    }
    const penalty = roll.outcome === 'exceptional' ? -2 : -3;
    game.give(
      who,
      listening,
      { heard: heard.map((other) => other.id), penalty },
      { left: game.state.fight ? 2 : 1 },
    );
    game.say(
      'private',
      who,
      (name) =>
        `${name(who)} hears where ${heard.length > 1 ? `${heard.length} of them are` : 'someone is'}.`,
    );
  },
);

const listen = defineAction({
  id: 'listen',
  label: 'Listen',
  group: 'other',
  help: 'A secret roll of Wits + Composure, to place enemies within 20 m and attack them at -3.',
  cost: 'action',
  rolls: true,
  input: {
    target: f.key.optional(),
    footing: z.enum(['twigs', 'leaves', 'still']).optional(),
    din: z.boolean().optional(),
  },
  offered: isNight,
  fields: () => [
    {
      name: 'footing',
      label: 'They are',
      type: 'choice',
      options: [
        { value: 'twigs', label: 'On twigs: +3' },
        { value: 'leaves', label: 'On leaves: +1' },
        { value: 'still', label: 'Standing still: -5' },
      ],
    },
    { name: 'din', label: 'Over heavy traffic or the like: -3', type: 'flag' },
  ],
  run(game, who, { target, footing, din, ...by }) {
    const pool = game.pool(who, { kind: 'listen', traits: ['wits', 'composure'] });
    if (footing) pool.add(FOOTING[footing], footing === 'still' ? 'Standing still' : `On ${footing}`);
    if (din) pool.add(-3, 'Din');
    const quarry = target === undefined ? null : game.get(target, 'target').id;
    game.roll(pool, listened({ who: who.id, target: quarry }), {
      by: { ...by, realDice: false },
      fixed: true,
      heard: 'secret',
      thresholds: [1, EXCEPTIONAL],
    });
  },
});

const isLamp = (item: Item): item is ItemOf<'light'> =>
  item.kind === 'light' && item.count > 0 && item.minutes === undefined;
const isFlare = (item: Item): item is ItemOf<'light'> =>
  item.kind === 'light' && item.count > 0 && item.minutes !== undefined;

const switchLight = defineAction({
  id: 'light',
  label: 'Light on or off',
  group: 'gear',
  help: 'Switch the lights that you carry, as part of a move. A light shows its bearer too.',
  cost: 'move',
  whileHeld: true,
  input: { on: z.boolean().optional() },
  offered: (game, who) => who.items.some(isLamp) && isNight(game),
  why: (_game, who) => (who.items.some(isLamp) ? undefined : `${who.sheet.name} carries no light.`),
  run(game, who, { on = !who.items.some(isShining) }) {
    who.items = who.items.map((item) => (isLamp(item) ? { ...item, off: !on || undefined } : item));
    // Said while the light is on, so that whoever sees by it is told.
    if (on) everyoneLooks(game);
    game.say('action', who, (name) => `${name(who)} switches ${on ? 'on a' : 'off the'} light.`);
    if (!on) everyoneLooks(game);
  },
});

const throwFlare = defineAction({
  id: 'flare',
  label: 'Throw a flare',
  group: 'gear',
  help: 'Strike a flare, and drop it or throw it. It needs no roll.',
  cost: 'action',
  input: { at: f.point.optional() },
  offered: (game, who) => who.at !== null && who.items.some(isFlare) && isNight(game),
  fields: () => [{ name: 'at', label: 'At', type: 'point', required: true }],
  run(game, who, input) {
    const { state } = game;
    const flare = who.items.find(isFlare) ?? refuse(`${who.sheet.name} carries no flare.`);
    const from = who.at ?? refuse(`${who.sheet.name} is not on the map.`);
    const aim = input.at ? game.point(input.at) : from;
    if (!withinYards(distance(from, aim), rangesOf(who, { size: 1 }, true)[2]))
      game.forbid('That is too far to throw.', 'at');
    const at = landingOf(game, who, aim);
    const radius = flare.radius * YARD;
    if (game.foresight) game.foresight.blast = { at, radius, reach: radius, caught: [] };
    restock(who, flare, -1);
    const lamp = {
      id: digest(`${at}/${state.seconds}`),
      at,
      radius,
      name: flare.name,
      until: state.seconds + (flare.minutes ?? 0) * 60,
    };
    state.lights = merged(state.lights ?? [], [lamp], LIMITS.lights, 'lights');
    everyoneLooks(game);
    game.say('action', who, (name) => `${name(who)} throws a ${flare.name.toLowerCase()}.`);
  },
});

export const darkness: RulePart = {
  yields: true,
  actions: [listen, switchLight, throwFlare],
  steps: [listened],
  conditions: [listening, dazzled],
  pool(game, pool) {
    const { attack, looking } = pool.task;
    const lighting = attack || looking ? lightingOf(game.state) : null;
    if (!lighting) return;
    if (attack && attack.style !== 'grapple' && !attack.unaimed) addDarkness(game, pool, lighting, attack);
    if (!looking) return;
    const target = looking.target === undefined ? undefined : game.get(looking.target);
    const light = target ? lighting.on(target) : lighting.ambient(pool.who.at);
    if (light !== 'day' && !nightSight(lighting, pool.who, target))
      pool.add(light === 'dark' ? -3 : -1, light === 'dark' ? 'Darkness' : 'Dim light');
  },
  turnStart(game, who) {
    const lighting = hasScope(who, 'night') ? lightingOf(game.state) : null;
    if (!lighting) return;
    // Stepping out of the light does not bring it back until the next turn.
    if (isInGlare(lighting, who)) game.give(who, dazzled, { scope: 'night' });
    else lookAround(game, who);
  },
  alarms({ state }, alarms) {
    for (const { until } of state.lights ?? []) if (until !== undefined) alarms.push(until);
  },
  timePasses(game) {
    const { state } = game;
    const lit = state.lights?.filter(({ until = Infinity }) => until > state.seconds);
    if (lit?.length === state.lights?.length) return;
    state.lights = lit;
    everyoneLooks(game);
  },
};
