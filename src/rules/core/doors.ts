import { z } from 'zod';
import { replaceSolid } from '../../engine/combat/breaking.ts';
import type { Wall } from '../../engine/ground/battle-map.ts';
import { sideOfWall } from '../../engine/ground/doors.ts';
import { nameOfSolid, type Solid } from '../../engine/ground/solids.ts';
import * as f from '../../engine/input/values.ts';
import { defineAction } from '../../engine/rulebook/action.ts';
import { defineCondition } from '../../engine/rulebook/condition.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import { defineOutcome } from '../../engine/rulebook/step.ts';
import type { Character } from '../../engine/state/state.ts';
import { swingDoor } from '../gm/map.ts';
import { Fixtures, objectShape, standingWall, type AtDoor } from './fixtures.ts';

/** Successes, over any number of tries. The figure is ours. */
const TO_PICK_A_LOCK = 3;

const isDoor = (solid: Solid): solid is Wall => solid.kind === 'door' && solid.structure > 0;
const isShutDoor = (solid: Solid): solid is Wall => isDoor(solid) && !solid.open;
const shutDoors = new Fixtures('shut door', isShutDoor);
const doorways = new Fixtures('door', (solid): solid is Wall => solid.kind === 'door');

export const holding = defineCondition<{ object: string; successes: number }>({
  id: 'holding-door',
  knownBy: 'object',
  label: 'Holding a door',
  effect: ({ successes }) => `It cannot be opened, and has +${successes} Durability against force.`,
  until: 'scene',
  ends: 'on moving, or doing anything else',
  visible: true,
  stance: true,
});

const picking = defineCondition<{ object: string; successes: number }>({
  id: 'picking-lock',
  knownBy: 'object',
  label: 'Picking a lock',
  effect: ({ successes }) => `${successes} of ${TO_PICK_A_LOCK} successes so far.`,
  until: 'scene',
});

export function holdersOf(game: Game, { id }: Solid): Character[] {
  return game.state.cast.filter((who) => who.conditions.length > 0 && holding.on(who)?.data.object === id);
}

/** A door that was locked by hand unlocks from that same side. */
export function whyStuck(game: Game, who: Character, door: Wall): string | undefined {
  if (door.barricade) return 'barricaded';
  if (holdersOf(game, door).some((holder) => holder !== who)) return 'held shut';
  const inside = who.at !== null && door.lockedFrom === sideOfWall(door, who.at);
  return door.locked && !inside ? 'locked' : undefined;
}

function handled(game: Game, who: Character, door: Wall, change: Partial<Wall>): void {
  const withPlayers = game.state.cast.some(({ player, side }) => player && side === who.side);
  replaceSolid(game, door, { ...door, ...change, tried: withPlayers || door.tried || undefined });
}

export const door = defineAction({
  id: 'door',
  label: 'Door',
  group: 'move',
  help: 'Open or shut a door in reach, as part of a move.',
  cost: 'move',
  input: { wall: f.key.optional(), ...objectShape, open: z.boolean().optional() },
  fields: (game, who) => [
    {
      ...doorways.field(game, who, (wall) => `${wall.open ? 'Shut' : 'Open'} the ${nameOfSolid(wall)}`),
      name: 'wall',
      label: 'Door',
    },
  ],
  why: (game, who) => (doorways.offered(game, who) ? undefined : 'No door is in reach.'),
  run(game, who, input) {
    const found = doorways.pick(game, who, input.wall ?? input.object);
    const open = input.open ?? !found.open;
    const what = found.name ? `the ${nameOfSolid(found)}` : 'a door';
    // Finding it stuck is no refusal, since the trying is how a player learns of it.
    const stuck = open && !game.forced && isShutDoor(found) && whyStuck(game, who, found);
    if (stuck) {
      handled(game, who, found, {});
      return game.say('private', who, (name) => `${name(who)} tries ${what}. It is ${stuck}.`);
    }
    swingDoor(game, found, open);
    game.say('action', who, (name) => `${name(who)} ${open ? 'opens' : 'shuts'} ${what}.`);
  },
});

const lockable = new Fixtures(
  'shut door with a sound lock',
  (solid): solid is Wall => isShutDoor(solid) && !solid.lockBroken,
);

const lock = defineAction({
  id: 'lock',
  label: 'Lock a door',
  group: 'move',
  help: 'As part of a move. It then opens only from this side.',
  cost: 'move',
  input: objectShape,
  offered: (game, who) => lockable.inReach(game, who).some(({ locked }) => !locked),
  fields: (game, who) => [lockable.field(game, who)],
  run(game, who, { object }) {
    const found = lockable.pick(game, who, object);
    const lockedFrom = found.locked ? found.lockedFrom : who.at ? sideOfWall(found, who.at) : undefined;
    handled(game, who, found, { locked: true, lockedFrom });
    const what = nameOfSolid(found);
    const news = found.locked ? `finds the ${what} locked already` : `locks the ${what}`;
    game.say('private', who, (name) => `${name(who)} ${news}.`);
  },
});

const picked = defineOutcome<AtDoor>('core/lock-picked', (game, roll, { who: id, object }) => {
  const who = game.get(id);
  const found = standingWall(game, object);
  const before = picking.on(who)?.data;
  const successes =
    roll.outcome === 'dramatic' ? 0 : roll.successes + (before?.object === object ? before.successes : 0);
  game.drop(who, picking);
  if (!found) return;
  const done = successes >= TO_PICK_A_LOCK;
  if (done) handled(game, who, found, { locked: undefined, lockedFrom: undefined });
  else if (successes > 0) game.give(who, picking, { object, successes });
  const news = done
    ? 'picks the lock'
    : `has ${successes} of the ${TO_PICK_A_LOCK} successes that the lock needs`;
  game.say('private', who, (name) => `${name(who)} ${news}.`);
});

const pickLock = defineAction({
  id: 'pick-lock',
  label: 'Pick a lock',
  group: 'other',
  help: `Dexterity + Larceny, a roll a turn, until there are ${TO_PICK_A_LOCK} successes.`,
  cost: 'action',
  rolls: true,
  input: objectShape,
  offered: (game, who) => shutDoors.inReach(game, who).some(({ locked }) => locked),
  fields: (game, who) => [shutDoors.field(game, who)],
  run(game, who, input) {
    const found = shutDoors.pick(game, who, input.object);
    const pool = game.pool(who, {
      kind: 'pick-lock',
      traits: ['dexterity', 'larceny'],
      arms: 'both',
      specialty: input.specialty,
    });
    game.say('action', who, (name) => `${name(who)} works at the lock of the ${nameOfSolid(found)}.`);
    game.roll(pool, picked({ who: who.id, object: found.id }), { by: input });
  },
});

const held = defineOutcome<AtDoor>('core/door-held', (game, { successes }, { who, object }) =>
  game.give(game.get(who), holding, { object, successes }),
);

const holdDoor = defineAction({
  id: 'hold-door',
  label: 'Hold a door shut',
  group: 'defend',
  help: 'Strength + Stamina. The successes add to its Durability for as long as you do nothing else.',
  cost: 'action',
  rolls: true,
  input: objectShape,
  offered: shutDoors.offered,
  fields: (game, who) => [shutDoors.field(game, who)],
  run(game, who, input) {
    const found = shutDoors.pick(game, who, input.object);
    const pool = game.pool(who, {
      kind: 'hold-door',
      traits: ['strength', 'stamina'],
      arms: 'both',
      purpose: 'exertion',
    });
    game.say('action', who, (name) => `${name(who)} holds the ${nameOfSolid(found)} shut.`);
    game.roll(pool, held({ who: who.id, object: found.id }), { by: input });
  },
});

export const doors: RulePart = {
  yields: true,
  actions: [door, lock, pickLock, holdDoor],
  steps: [picked, held],
  conditions: [holding, picking],
  acting(game, actor) {
    if (actor.conditions.length > 0 && holding.on(actor)) game.drop(actor, holding);
  },
  afterMove(game, who) {
    if (who.conditions.length > 0 && holding.on(who)) game.drop(who, holding);
  },
};
