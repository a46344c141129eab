import type { Weapon } from '../../engine/character/gear.ts';
import { FISTS } from '../../engine/character/weapons.ts';
import { spendWillpower, whyNoWillpower } from '../../engine/character/willpower.ts';
import type { Maneuver } from '../../engine/combat/attack.ts';
import { supposedPlace } from '../../engine/combat/situation.ts';
import type { Field } from '../../engine/input/action-form.ts';
import { refuse, unknownName } from '../../engine/input/refusal.ts';
import { plural, title } from '../../engine/input/words.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { Character, Id } from '../../engine/state/state.ts';
import { distance, EPSILON } from '../../geometry/point.ts';
import { exposed } from './defense.ts';

export function maneuversFor(game: Game, who: Character, weapon: Weapon): Maneuver[] {
  const maneuvers: Maneuver[] = [];
  game.each('maneuvers', who, weapon, maneuvers);
  // Someone who must use claws or teeth has no use for what could be done with the weapon.
  const isSetAside = weapon !== FISTS && maneuvers.some((maneuver) => maneuver.always && maneuver.weapon);
  if (!isSetAside) return maneuvers;
  const bare = maneuversFor(game, who, FISTS);
  return maneuvers.filter(({ id, always }) => always || bare.some((other) => other.id === id));
}

/** Fists are always to hand, so their options are offered beside the weapon's. */
export function maneuverFields(game: Game, who: Character, weapon: Weapon): Field[] {
  const all = [weapon, FISTS]
    .flatMap((each) => maneuversFor(game, who, each))
    .filter(({ always }) => !always);
  const choices = [...new Map(all.map((maneuver) => [maneuver.id, maneuver])).values()];
  if (choices.length === 0) return [];
  const options = choices.map(({ id, label, noDefense, willpower }) => {
    const costs = [...(noDefense ? ['no Defense'] : []), ...(willpower ? ['1 Willpower'] : [])];
    return { value: id, label: costs.length > 0 ? `${label} (${costs.join(', ')})` : label };
  });
  const further: Field = {
    name: 'others',
    label: 'Targets of the further attacks',
    type: 'characters',
    among: 'enemies',
  };
  return [
    { name: 'option', label: 'Maneuver', type: 'choice', options },
    ...(choices.some(({ extra }) => extra?.spread !== undefined) ? [further] : []),
  ];
}

/** The weapon that the attack is made with, and its maneuvers: those named, and those that always apply. */
export function chooseManeuvers(
  game: Game,
  who: Character,
  inHand: Weapon,
  named: string | readonly string[] | undefined,
): { weapon: Weapon; chosen: Maneuver[] } {
  const ids = [named ?? []].flat();
  const [armed, bare] = [
    maneuversFor(game, who, inHand),
    ids.length > 0 ? maneuversFor(game, who, FISTS) : [],
  ];
  const fits = (offers: readonly Maneuver[]): boolean =>
    ids.every((id) => offers.some((offer) => offer.id === id));
  if (!fits(armed) && !fits(bare)) {
    const known = [...new Set([...armed, ...bare].map(({ id }) => id))];
    const stray = ids.find((id) => !known.includes(id));
    if (stray === undefined) refuse('Those maneuvers take different weapons.', 'option');
    refuse(
      game.book.workshop?.options.includes(stray)
        ? `${who.sheet.name} cannot use ${title(stray)} with that weapon now.`
        : unknownName('maneuver', stray, known),
      'option',
    );
  }
  const [weapon, offers] = fits(armed) ? [inHand, armed] : [FISTS, bare];
  if (game.options.simulated && ids.length === 0)
    ids.push(...offers.flatMap(({ id, bots }) => (bots ? [id] : [])).slice(0, 1));
  const chosen = offers.filter(({ id, always }) => always || ids.includes(id));
  if (chosen.filter(({ extra }) => extra).length > 1) refuse('Only one maneuver can add attacks.', 'option');
  return { weapon: chosen.findLast((maneuver) => maneuver.weapon)?.weapon ?? weapon, chosen };
}

/** Once a round, and only before Defense has been used. */
export function giveUpDefense(game: Game, who: Character): void {
  if (who.defended > 0 && game.state.fight)
    game.forbid(`${who.sheet.name} has already used Defense this round.`);
  if (!exposed.on(who)) game.give(who, exposed, null);
}

export function payFor(game: Game, who: Character, target: Character, chosen: readonly Maneuver[]): void {
  for (const { label, rule, always, noDefense, willpower, begin } of chosen) {
    if (!always) game.as(rule, () => game.say('private', who, (name) => `${name(who)} uses ${label}.`));
    if (noDefense) giveUpDefense(game, who);
    const why = willpower && whyNoWillpower(game, who);
    if (why) game.forbid(why, 'option');
    else if (willpower) spendWillpower(game, who);
    begin?.(target);
  }
}

/** Whom each further attack is at: the others in turn, and then the last of them again. */
export function furtherTargets(
  game: Game,
  attacker: Character,
  first: Character,
  extra: Maneuver['extra'],
  others: readonly Id[] = [],
): Character[] {
  const { attacks = 0, spread } = extra ?? {};
  if (others.length > 0 && spread === undefined)
    refuse('Choose a maneuver that attacks more than one target.', 'others');
  if (others.length > attacks)
    refuse(`That maneuver makes only ${plural(attacks, 'further attack')}.`, 'others');
  const targets = others.map((id, i) => game.get(id, 'others', i));
  if (targets.includes(attacker)) refuse('Nobody attacks themselves.', 'others');
  const from = supposedPlace(game, first);
  for (const target of targets) {
    const to = supposedPlace(game, target);
    if (from && to && distance(from, to) > (spread ?? 0) + EPSILON)
      game.forbid('Those targets are too far apart.', 'others');
  }
  return Array.from({ length: attacks }, (_, i) => targets[i] ?? targets.at(-1) ?? first);
}
