import { z } from 'zod';
import { damageSolids, replaceSolid, tellOf } from '../../engine/combat/breaking.ts';
import { MOST_LAYERS, type Wall } from '../../engine/ground/battle-map.ts';
import { isOpening, wholeOf, withLayers } from '../../engine/ground/doors.ts';
import { nameOfSolid, solidById, type Solid } from '../../engine/ground/solids.ts';
import { refuse } from '../../engine/input/refusal.ts';
import { plural } from '../../engine/input/words.ts';
import { everyoneLooks } from '../../engine/knowledge/awareness.ts';
import { LOUDNESS } from '../../engine/knowledge/noise.ts';
import { defineAction } from '../../engine/rulebook/action.ts';
import { defineCondition } from '../../engine/rulebook/condition.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import { defineOutcome } from '../../engine/rulebook/step.ts';
import { reasons } from '../../engine/rulebook/tally.ts';
import { isSolid } from '../../geometry/layout.ts';
import { nearestOn } from '../../geometry/segment.ts';
import { holdersOf, holding } from './doors.ts';
import { Fixtures, objectShape, standingWall, type AtDoor } from './fixtures.ts';
import { helpFrom } from './free-roll.ts';

const openings = new Fixtures(
  'door or window',
  (solid): solid is Wall => solid.kind !== 'cover' && isOpening(solid),
);
const inTheWay = new Fixtures(
  'shut door or window',
  (solid): solid is Wall => solid.kind !== 'cover' && isOpening(solid) && isSolid(solid),
);
const damaged = new Fixtures('damaged object', (solid): solid is Solid => solid.structure < wholeOf(solid));

/** Only so many shoulders fit one door. The figure is ours. */
const MOST_HELPERS = 3;

export const shoving = defineCondition<{ object: string; successes: number }>({
  id: 'shoving',
  knownBy: 'object',
  label: 'Shoving',
  effect: 'Lends these successes, as dice, to the next who forces the same door this round.',
  until: 'round',
  quiet: true,
});

const barricade = defineAction({
  id: 'barricade',
  label: 'Barricade',
  group: 'defend',
  help: `Pile or nail one more layer over a door or window, up to ${MOST_LAYERS}: +1 Durability and 3 Structure.`,
  cost: 'action',
  input: { ...objectShape, clear: z.boolean().optional() },
  offered: openings.offered,
  fields: (game, who) => [
    openings.field(game, who),
    ...(openings.inReach(game, who).some((wall) => wall.barricade)
      ? [{ name: 'clear', label: 'Take it down', type: 'flag' } as const]
      : []),
  ],
  run(game, who, { object, clear }) {
    const wall = openings.pick(game, who, object);
    const what = nameOfSolid(wall);
    const layers = wall.barricade ?? 0;
    if (clear && layers === 0) refuse(`The ${what} is not barricaded.`, 'clear');
    if (!clear && layers >= MOST_LAYERS)
      refuse(`The ${what} takes no more than ${MOST_LAYERS} layers.`, 'object');
    const after = withLayers({ ...wall, ...(wall.open && { open: false }) }, clear ? -layers : 1);
    replaceSolid(game, wall, after);
    const figures = `Durability ${after.durability}, Structure ${after.structure}`;
    game.say(
      'action',
      who,
      (name) => `${name(who)} ${clear ? `clears the ${what}` : `barricades the ${what}: ${figures}`}.`,
    );
    everyoneLooks(game);
  },
});

/** Damage above its Durability breaks the lock, and then only a barricade or a shoulder keeps it shut. */
function giveWay(game: Game, object: string): void {
  const wall = standingWall(game, object);
  if (wall?.kind !== 'door' || wall.barricade || wholeOf(wall) - wall.structure <= wall.durability) return;
  const open = holdersOf(game, wall).length === 0;
  if (wall.lockBroken && !open) return;
  replaceSolid(game, wall, { ...wall, open, locked: undefined, lockedFrom: undefined, lockBroken: true });
  const what = nameOfSolid(wall);
  tellOf(
    game,
    wall,
    open ? `The lock breaks, and the ${what} bursts open.` : `The lock breaks, but the ${what} is held.`,
  );
  everyoneLooks(game);
}

const forced = defineOutcome<AtDoor>('core/door-forced', (game, roll, { who: id, object }) => {
  const { successes } = roll;
  const who = game.get(id);
  const wall = standingWall(game, object);
  if (!wall) return;
  if (game.state.fight) game.give(who, shoving, { object, successes: helpFrom(roll) });
  const damage = game.tally();
  damage.add(successes, 'Successes');
  damage.add(-wall.durability, 'Durability');
  for (const holder of holdersOf(game, wall))
    damage.add(-(holding.on(holder)?.data.successes ?? 0), 'Held shut');
  const news = damage.total > 0 ? `takes ${damage.total}` : 'holds';
  game.say('private', who, () => `The ${nameOfSolid(wall)} ${news} (${reasons(damage.lines)}).`);
  game.noise({
    kind: 'battering',
    at: nearestOn(wall, who.at ?? wall.from),
    radius: LOUDNESS.battering,
    who: id,
  });
  damageSolids(game, [object], damage.total, who);
  giveWay(game, object);
});

export const force = defineAction({
  id: 'force',
  label: 'Force a door or window',
  group: 'attack',
  help: 'Strength + Stamina, less its Durability, comes off its Structure. Those who shoved it earlier this round lend dice.',
  cost: 'action',
  rolls: true,
  input: objectShape,
  offered: inTheWay.offered,
  fields: (game, who) => [inTheWay.field(game, who)],
  run(game, who, input) {
    const wall = inTheWay.pick(game, who, input.object);
    const pool = game.pool(who, {
      kind: 'force',
      traits: ['strength', 'stamina'],
      arms: 'both',
      purpose: 'exertion',
    });
    const helpers = game.state.cast
      .filter(
        (other) => other.side === who.side && other !== who && shoving.on(other)?.data.object === wall.id,
      )
      .slice(0, MOST_HELPERS);
    const help = helpers.reduce((sum, helper) => sum + (shoving.on(helper)?.data.successes ?? 0), 0);
    pool.add(help, `Teamwork with ${plural(helpers.length, 'other')}`);
    game.say('action', who, (name) => `${name(who)} batters the ${nameOfSolid(wall)}.`);
    game.roll(pool, forced({ who: who.id, object: wall.id }), { by: input });
  },
});

const repaired = defineOutcome<AtDoor>('core/repaired', (game, { successes }, { who, object }) => {
  const { map } = game.state;
  const solid = map && solidById(map, object);
  if (!solid || successes === 0) return;
  const whole = wholeOf(solid);
  const structure = Math.min(whole, solid.structure + successes);
  replaceSolid(game, solid, {
    ...solid,
    structure,
    ...(structure === whole && solid.kind === 'door' && { lockBroken: undefined }),
  });
  game.say(
    'private',
    game.get(who),
    () => `The ${nameOfSolid(solid)} has ${structure} of ${whole} Structure.`,
  );
  if (solid.structure === 0) everyoneLooks(game);
});

const repair = defineAction({
  id: 'repair',
  label: 'Repair',
  group: 'other',
  help: 'Dexterity + Crafts. Each success puts back 1 Structure, and a door that is whole again locks again.',
  cost: 'action',
  rolls: true,
  input: objectShape,
  offered: damaged.offered,
  fields: (game, who) => [damaged.field(game, who)],
  run(game, who, input) {
    const solid = damaged.pick(game, who, input.object);
    const pool = game.pool(who, {
      kind: 'repair',
      traits: ['dexterity', 'crafts'],
      arms: 'both',
      specialty: input.specialty,
    });
    game.say('action', who, (name) => `${name(who)} mends the ${nameOfSolid(solid)}.`);
    game.roll(pool, repaired({ who: who.id, object: solid.id }), { by: input });
  },
});

export const barricades: RulePart = {
  yields: true,
  actions: [barricade, force, repair],
  steps: [forced, repaired],
  conditions: [shoving],
};
