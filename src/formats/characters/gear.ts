import type { z } from 'zod';
import {
  BODY_PARTS,
  type armorSchema,
  type BodyPart,
  type carriedWeaponSchema,
  type Weapon,
} from '../../engine/character/gear.ts';
import { quoted, squash } from '../typing.ts';
import type { Draft } from './draft.ts';

type WeaponEntry = z.input<typeof carriedWeaponSchema>;
type ArmorEntry = z.input<typeof armorSchema>;

const KIND_BY_NAME: readonly (readonly [Weapon['kind'], RegExp])[] = [
  ['natural', /\b(bite|claw|fang|talon|tusk|horn|teeth|fist|punch|kick|unarmed)e?s?\b/i],
  ['firearm', /pistol|revolver|rifle|gun\b|\bsmg\b|carbine|bow\b|magnum|glock/i],
  [
    'blade',
    /kni[fv]e|sword|axe?\b|hatchet|machete|spear|blade|dagger|katana|cleaver|saw\b|bayonet|sab[er]{2}|shiv/i,
  ],
  ['blunt', /club|\bbat\b|baton|mace|hammer|crowbar|pipe|staff|stick|knuckle|wrench|shovel|\bsap\b|chain/i],
];

export function kindByName(name: string): Weapon['kind'] | undefined {
  return KIND_BY_NAME.find(([, words]) => words.test(name))?.[0];
}

export function stocked<Thing extends { id?: string | undefined; name: string }>(
  shelf: readonly Thing[],
  name: string,
): Thing | undefined {
  const wanted = squash(name);
  return wanted
    ? shelf.find((thing) => [thing.name, thing.id ?? ''].map(squash).includes(wanted))
    : undefined;
}

/** Leaves out the fields that a source did not fill in. */
export function given<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/**
 * Each edition rates a weapon one way, and the game needs both. The other rating is that of the armory's
 * weapon of the same name and rating, or else one apart, as it is for every firearm in the base game.
 */
export function addWeapon(
  draft: Draft,
  read: Omit<WeaponEntry, 'kind'> & { kind?: Weapon['kind'] | undefined },
): void {
  const twin = stocked(draft.setting.armory.weapons, read.name);
  let kind = read.kind ?? twin?.kind ?? kindByName(read.name);
  if (!read.kind && read.ranges && kind !== 'blade') kind = 'firearm';
  if (!kind) {
    kind = read.type === 'bashing' ? 'blunt' : 'blade';
    draft.warn(`Nothing says what kind of weapon ${quoted(read.name)} is, so it was read as ${kind}.`);
  }
  const same = twin && (read.dice === twin.dice || read.damage === twin.damage) ? twin : undefined;
  const dice = read.dice ?? same?.dice ?? (read.damage ?? 0) + 1;
  const damage = read.damage ?? same?.damage ?? Math.max(0, dice - 1);
  let { ranges } = read;
  if (kind === 'firearm' && !ranges) {
    ranges = twin?.ranges ?? [20, 40, 80];
    draft.warn(`${quoted(read.name)} has no ranges, so it was given ${ranges.join('/')}.`);
  }
  const standIn = same
    ? undefined
    : (['dice', 'damage'] as const).find((rating) => read[rating] === undefined);
  const brawl = kind === 'natural' || twin?.brawl || undefined;
  draft.weapons.push(given({ ...read, kind, dice, damage, ranges, brawl, standIn }));
}

/** The armory's piece of that name says what the source does not, such as what it covers. */
export function addArmor(draft: Draft, read: ArmorEntry, worn = true): void {
  if (!worn) {
    const name = `${read.name ?? 'Armor'} (${read.general ?? 0}/${read.ballistic ?? 0})`;
    draft.items.push({ kind: 'other', name });
    return draft.warn(`${quoted(name)} is not worn, so it is listed as gear and gives no protection.`);
  }
  const twin = stocked(draft.setting.armory.armor, read.name?.split(',')[0] ?? '');
  draft.armor.push({ ...(twin && { covers: twin.covers, bulletproof: twin.bulletproof }), ...given(read) });
}

export function partsCovered(text: string): BodyPart[] {
  const words = text.toLowerCase().replace('limbs', 'arms legs');
  return BODY_PARTS.filter((part) => new RegExp(`\\b${part}\\b`).test(words));
}

/** Gear known only by name: the armory's, if it has such a thing. False when it has not. */
export function addStocked(draft: Draft, name: string, count = 1): boolean {
  const { weapons, armor, items } = draft.setting.armory;
  const find = <Thing extends { id?: string | undefined; name: string }>(
    shelf: Thing[],
  ): string | undefined => (stocked(shelf, name) ?? stocked(shelf, name.replace(/s$/i, '')))?.id;
  const [weapon, worn, item] = [find(weapons), find(armor), find(items)];
  if (weapon) draft.weapons.push(...Array<string>(Math.min(count, 1000)).fill(weapon));
  else if (worn) draft.armor.push(worn);
  else if (item) draft.items.push({ id: item, count });
  return Boolean(weapon ?? worn ?? item);
}

export function addItem(draft: Draft, name: string, count = 1): void {
  if (!addStocked(draft, name, count)) draft.items.push({ kind: 'other', name, count });
}

/** "5+1" is a magazine of five and one in the chamber. */
export function clipOf(text: string): number | undefined {
  const [, magazine, chamber = 0] = /^\s*(\d{1,4})\s*(?:\+\s*(\d))?\s*$/.exec(text) ?? [];
  return Number(magazine) + Number(chamber) || undefined;
}

export function rangesOf(text: string): [number, number, number] | undefined {
  const [, short, medium, long] = /(\d{1,6}) ?[/-] ?(\d{1,6}) ?[/-] ?(\d{1,6})/.exec(text) ?? [];
  return long ? [Number(short), Number(medium), Number(long)] : undefined;
}
