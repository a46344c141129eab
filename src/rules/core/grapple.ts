import { z } from 'zod';
import { dotsOf } from '../../engine/character/dots.ts';
import type { Weapon } from '../../engine/character/gear.ts';
import { FISTS } from '../../engine/character/weapons.ts';
import type { Attack } from '../../engine/combat/attack.ts';
import { knockProne } from '../../engine/combat/prone.ts';
import { launch } from '../../engine/combat/resolve-attack.ts';
import { situationOf, situationShape } from '../../engine/combat/situation.ts';
import { refuse } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import { title } from '../../engine/input/words.ts';
import { requireRoom } from '../../engine/movement/bodies.ts';
import { adjustmentsOf } from '../../engine/rolls/build-pool.ts';
import { defineAction } from '../../engine/rulebook/action.ts';
import { defineCondition } from '../../engine/rulebook/condition.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import type { Character, Id } from '../../engine/state/state.ts';

const HOLDS = ['break-free', 'damage', 'bite', 'immobilize', 'disarm', 'go-prone'] as const;
type Hold = (typeof HOLDS)[number];

const VERBS: Record<Hold, string> = {
  'break-free': 'tries to break free of',
  damage: 'wrenches at',
  bite: 'bites at',
  immobilize: 'tries to pin the arms of',
  disarm: 'tries to disarm',
  'go-prone': 'tries to drag down',
};

/** A person's bite is our stand-in. */
const TEETH: Weapon = { ...FISTS, name: 'Teeth', kind: 'natural', type: 'bashing', bite: true };

export const grappling = defineCondition<{ with: Id }>({
  id: 'grappling',
  label: 'Grappling',
  effect: 'Can only wrestle: break free, do damage, bite, immobilize, disarm or go prone.',
  until: 'scene',
  ends: 'when either breaks free or goes down',
  visible: true,
  rooted: true,
});

export const immobilized = defineCondition<{ with: Id }>({
  id: 'immobilized',
  label: 'Immobilized',
  effect: 'No Defense, and can only try to break free.',
  until: 'scene',
  ends: 'with the grapple',
  visible: true,
  noDefense: true,
});

function release(game: Game, a: Character, b: Character | undefined): void {
  const letGo = (who: Character, other: Id | undefined): void => {
    for (const hold of [...grappling.allOn(who), ...immobilized.allOn(who)])
      if (hold.data.with === other) game.drop(who, hold);
  };
  if (!b) return;
  letGo(a, b.id);
  letGo(b, a.id);
}

export function teethOf(who: Character): Weapon | undefined {
  return who.weapons.find((weapon) => weapon.bite);
}

export const grapple = defineAction({
  id: 'grapple',
  label: 'Grab',
  group: 'attack',
  help: 'Strength + Brawl, less Defense, takes hold.',
  cost: 'action',
  rolls: true,
  input: { target: f.key, ...situationShape },
  fields: () => [{ name: 'target', label: 'Target', type: 'character', among: 'enemies', required: true }],
  run(game, who, input) {
    const target = game.get(input.target, 'target');
    if (target === who) refuse('Nobody grabs themselves.', 'target');
    const situation = situationOf(game, who, target, input);
    requireRoom(game, who, target, situation.distance);
    if (situation.cover?.level === 'total') game.forbid('Total cover is in the way.', 'target');
    const grab: Attack = {
      distance: situation.distance,
      bearing: situation.bearing,
      cover: null,
      concealment: situation.concealment,
      kind: 'grapple',
      who: who.id,
      target: target.id,
      weapon: FISTS,
      style: 'close',
      harmless: true,
      lines: [],
      by: adjustmentsOf(input),
    };
    launch(game, grab, 'grabs at');
  },
});

export const wrestle = defineAction({
  id: 'wrestle',
  label: 'Wrestle',
  group: 'attack',
  help: "In a grapple: Strength + Brawl, less the other's Strength.",
  cost: 'action',
  rolls: true,
  whileHeld: true,
  input: { hold: z.enum(HOLDS).optional(), target: f.key.optional() },
  fields: (_game, who) => [
    {
      name: 'hold',
      label: 'To',
      type: 'choice',
      required: true,
      options: HOLDS.map((value) => ({ value, label: title(value) })),
    },
    ...(grappling.allOn(who).length > 1
      ? [{ name: 'target', label: 'Against', type: 'character', among: 'enemies' } as const]
      : []),
  ],
  why: (_game, who) => (grappling.on(who) ? undefined : `${who.sheet.name} is not in a grapple.`),
  run(game, who, input) {
    const hold = input.hold ?? 'break-free';
    const grip = grappling.allOn(who).find(({ data }) => data.with === (input.target ?? data.with));
    const target = game.get(grip?.data.with ?? refuse('The target is not in this grapple.', 'target'));
    if (immobilized.on(who) && hold !== 'break-free')
      game.forbid(`${who.sheet.name} is immobilized, and can only break free.`, 'hold');
    const { distance, bearing } = situationOf(game, who, target);
    const attack: Attack = {
      kind: hold === 'damage' || hold === 'bite' ? 'attack' : hold,
      who: who.id,
      target: target.id,
      weapon: hold === 'bite' ? (teethOf(who) ?? TEETH) : FISTS,
      style: 'grapple',
      harmless: hold !== 'damage' && hold !== 'bite',
      distance,
      bearing,
      cover: null,
      concealment: null,
      lines: [{ label: "The other's Strength", dice: -dotsOf(target, 'strength') }],
      by: adjustmentsOf(input),
    };
    launch(game, attack, VERBS[hold]);
  },
});

function overpower(game: Game, who: Character, target: Character, kind: string): string | undefined {
  switch (kind) {
    case 'grapple':
      if (target.status !== 'up') return undefined;
      game.give(who, grappling, { with: target.id });
      game.give(target, grappling, { with: who.id });
      return 'takes hold of';
    case 'break-free':
      release(game, who, target);
      return 'breaks free of';
    case 'immobilize':
      if (!immobilized.on(target)) game.give(target, immobilized, { with: who.id });
      return 'immobilizes';
    case 'disarm':
      target.inHand = null;
      return 'disarms';
    case 'go-prone':
      knockProne(game, who);
      knockProne(game, target);
      return 'goes to the ground with';
    default:
      return undefined;
  }
}

export const grapples: RulePart = {
  actions: [grapple, wrestle],
  conditions: [grappling, immobilized],
  afterAttack(game, attack, roll) {
    if (!attack.harmless || (roll?.successes ?? 0) < (attack.needs ?? 1)) return;
    const who = game.get(attack.who);
    const target = game.get(attack.target);
    const news = overpower(game, who, target, attack.kind);
    if (news) game.say('condition', who, (name) => `${name(who)} ${news} ${name(target)}.`, target);
  },
  falls(game, who) {
    for (const { data } of grappling.allOn(who)) release(game, who, game.find(data.with));
  },
  conditionRemoved(game, who, { id, data }) {
    if (id === grappling.id) release(game, who, game.find((data as { with: Id }).with));
  },
};
