import { withinYards } from '../geometry/point.ts';
import { amended } from './amended.ts';
import { reveal } from './awareness.ts';
import type { DamageType, Level } from './fields.ts';
import type { Game } from './game.ts';
import type { Armor, BodyPart, Weapon } from './gear.ts';
import { testNerve, type Fear } from './nerve.ts';
import type { Adjustments, OwnPool } from './pool.ts';
import type { Line, Roll } from './roll.ts';
import { REACH_YARDS, type Situation } from './situation.ts';
import type { Character, Id, Step } from './state.ts';
import { defineOutcome, defineStep } from './steps.ts';
import { reasons, type Tally } from './tally.ts';
import type { Arms, Trait } from './traits.ts';
import { armorOver, damageTypeOf, isGun, takesBothHands } from './weapons.ts';

export const SPOTS = ['torso', 'limb', 'arm', 'leg', 'head', 'hand', 'eye'] as const;
export type Spot = (typeof SPOTS)[number];

export interface Attack extends Situation {
  /** The kind of its roll. */
  readonly kind: string;
  readonly who: Id;
  readonly target: Id;
  readonly weapon: Weapon;
  readonly style: 'shot' | 'close' | 'thrown' | 'grapple';
  readonly called?: Spot | undefined;
  /** The attacker goes through partial cover, and not for what shows. */
  readonly through?: boolean | undefined;
  readonly offHand?: boolean | undefined;
  /** People in a melee whom it must miss. Left out, the friends who grapple with the target. */
  readonly avoid?: number | undefined;
  /** A later target of a burst, whose noise has been heard already. */
  readonly sameBurst?: boolean;
  /** It is not meant to wound, so neither the weapon nor armor counts. */
  readonly harmless?: boolean;
  /** It need only come near, so neither cover nor concealment counts. */
  readonly unaimed?: boolean;
  /** The target is in mid-move. */
  readonly interrupts?: boolean;
  /** What the manner of the attack adds, such as a burst. */
  readonly lines: readonly Line[];
  readonly by?: Adjustments;
}

/** How an attack deals with the cover in its way. One obstacle is charged once. */
export interface Crossing {
  /** `around` aims at what shows. `through` has paid for the cover in dice. `into` spends damage on it. */
  readonly way: 'around' | 'through' | 'into';
  readonly rule?: string | undefined;
  /** The level that counts against the pool. */
  readonly level?: Level | undefined;
  readonly line?: Line | undefined;
  /** Why nothing gets through, so that there is no roll. */
  readonly stopped?: string;
  /** The roll is against the cover itself, and this follows from it in place of a hit. */
  readonly outcome?: Step;
}

export interface Hit {
  readonly attack: Attack;
  readonly attacker: Character;
  readonly target: Character;
  readonly roll: Roll;
  readonly crossing: Crossing | null;
  readonly damage: Tally;
  type: DamageType;
}

const PARTS: Record<Spot, readonly BodyPart[]> = {
  torso: ['torso'],
  limb: ['arms', 'legs'],
  arm: ['arms'],
  leg: ['legs'],
  head: ['head'],
  hand: [],
  eye: [],
};

export function armorRatingFor(weapon: Weapon): 'general' | 'ballistic' {
  return weapon.kind === 'firearm' ? 'ballistic' : 'general';
}

/** The armor that an attack meets. A shot at "a limb" finds whichever is less covered. */
export function armorMet(
  target: Character,
  { weapon, called }: Pick<Attack, 'weapon' | 'called'>,
): Armor | undefined {
  const rating = armorRatingFor(weapon);
  let weakest: Armor | undefined;
  for (const part of PARTS[called ?? 'torso']) {
    const armor = armorOver(target, part, rating);
    if (!armor) return undefined;
    if (!weakest || armor[rating] < weakest[rating]) weakest = armor;
  }
  return weakest;
}

export function armorStops(game: Game, target: Character, attack: Attack): boolean {
  const armor = isGun(attack.weapon) ? armorMet(target, attack) : undefined;
  return armor !== undefined && game.decide('stopsRound', attack.weapon, armor) === true;
}

export function atHead({ called }: Attack): boolean {
  return called === 'head' || called === 'eye';
}

export function isClose({ style, distance }: Attack): boolean {
  return (
    style === 'close' || style === 'grapple' || (distance !== null && withinYards(distance, REACH_YARDS))
  );
}

export function traitsFor({ weapon, style }: Pick<Attack, 'weapon' | 'style'>): readonly Trait[] {
  if (style === 'shot') return ['dexterity', 'firearms'];
  if (style === 'thrown') return ['dexterity', 'athletics'];
  return ['strength', weapon.brawl || weapon.kind === 'natural' ? 'brawl' : 'weaponry'];
}

function armsFor({ weapon, style, offHand, kind }: Attack): Arms | undefined {
  if (weapon.bite) return undefined;
  if (style === 'grapple' || kind === 'grapple' || takesBothHands(weapon)) return 'both';
  return offHand ? 'off' : 'main';
}

function crossingOf(game: Game, attack: Attack): Crossing | null {
  const crossing =
    attack.cover && !attack.unaimed ? game.decide('crossCover', attack, attack.cover) : undefined;
  return crossing ? amended(crossing, { rule: game.decidedBy }) : null;
}

export function attackPool(game: Game, attack: Attack, crossing = crossingOf(game, attack)): OwnPool {
  const { kind, by } = attack;
  const task = {
    kind,
    traits: traitsFor(attack),
    arms: armsFor(attack),
    specialty: by?.specialty,
    attack,
    crossing,
  };
  return game.pool(game.get(attack.who), task);
}

function land(game: Game, attack: Attack, crossing: Crossing | null, roll: Roll): void {
  const { weapon, cover } = attack;
  const target = game.get(attack.target);
  const attacker = game.get(attack.who);
  const hit: Hit = {
    attack,
    attacker,
    target,
    roll,
    crossing,
    damage: game.tally(),
    type: damageTypeOf(weapon),
  };
  hit.damage.add(roll.successes, 'Successes');
  game.each('damage', hit);
  if (cover && crossing) game.each('hitCover', hit, cover);
  const { total: amount, lines } = hit.damage;
  if (amount <= 0) {
    game.say('harm', target, (name) => `Nothing gets through to ${name(target)} (${reasons(lines)}).`);
    return;
  }
  if (armorStops(game, target, attack)) {
    hit.type = 'bashing';
    game.as(game.decidedBy, () =>
      game.say('harm', target, (name) => `${name(target)}'s armor stops the round.`),
    );
  }
  const deep = weapon.kind !== 'blunt';
  game.hurt(target, { amount, type: hit.type, cause: weapon.name, deep, vital: atHead(attack), lines });
  game.each('afterHit', hit);
}

interface Ending {
  readonly attack: Attack;
  readonly roll: Roll | null;
}

export type Shot = Pick<Attack, 'who' | 'weapon'>;

export const noise = defineStep<Shot>('attack-heard', (game, shot) => game.each('afterNoise', shot));

export const attackOver = defineStep<Ending>('attack-over', (game, { attack, roll }) => {
  game.each('afterAttack', attack, roll);
  const target = game.get(attack.target);
  if (target.status === 'up') {
    const fears: Fear[] = [];
    game.each('fears', attack, roll, fears);
    testNerve(game, target, fears, attack.interrupts === true);
  }
  if (attack.style === 'shot' && !attack.sameBurst) game.next(noise(attack));
});

export const attackRolled = defineOutcome<{ attack: Attack; crossing: Crossing | null }>(
  'attack-rolled',
  (game, roll, { attack, crossing }) => {
    if (roll.successes > 0 && !attack.harmless) land(game, attack, crossing, roll);
    game.next(attackOver({ attack, roll }));
  },
);

/** Makes an attack whose cost is already paid. `verb` reads between the two names: "shoots at". */
export function launch(game: Game, attack: Attack, verb: string): void {
  const attacker = game.get(attack.who);
  const target = game.get(attack.target);
  if (game.foresight) game.foresight.attack ??= attack;
  reveal(game, attacker);
  game.say(
    'action',
    attacker,
    (name) => `${name(attacker)} ${verb} ${name(target)}${aimedAt(attack)}.`,
    target,
  );
  const crossing = crossingOf(game, attack);
  const stopped = crossing?.stopped;
  if (stopped) {
    game.as(crossing.rule, () => game.say('action', attacker, () => stopped, target));
    game.next(attackOver({ attack, roll: null }));
  } else {
    const outcome = crossing?.outcome ?? attackRolled({ attack, crossing });
    game.roll(attackPool(game, attack, crossing), outcome, { by: attack.by, target: target.id });
  }
  game.each('attackMade', attack, crossing);
  const entry = { who: attacker.id, bearing: attack.bearing ?? undefined, close: isClose(attack) };
  if (attack.kind !== 'break-free') target.attackers = [...target.attackers, entry];
}

function aimedAt({ called }: Attack): string {
  if (!called) return '';
  return `, going for ${called === 'head' || called === 'torso' ? 'the' : called === 'arm' || called === 'eye' ? 'an' : 'a'} ${called}`;
}

export const attackSteps = [noise, attackOver, attackRolled];
