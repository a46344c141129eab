import { DERIVED, type CastEntry } from '../../engine/character/cast-entry.ts';
import { BODY_PARTS } from '../../engine/character/gear.ts';
import { CATEGORIES, isAttribute, isSkill } from '../../engine/character/traits.ts';
import { refuse } from '../../engine/input/refusal.ts';
import { listed, title } from '../../engine/input/words.ts';
import { at, isObject, listOf, textOf, type Json } from '../json.ts';
import { quoted } from '../typing.ts';
import { Draft } from './draft.ts';
import { addArmor, addItem, addWeapon, clipOf, partsCovered } from './gear.ts';
import { noteHtml } from './html.ts';
import { STATS } from './names.ts';
import type { Setting } from './setting.ts';

const GROUPS = CATEGORIES.flatMap((category) => [`attributes_${category}`, `skills_${category}`]);
const WORDS = ['virtue', 'vice', 'concept'] as const;
const READ = [
  ...GROUPS,
  ...WORDS,
  'willpower',
  'health',
  'derivedTraits',
  'integrity',
  'description',
  'notes',
];

/** Old exports say `data`. */
function systemOf(document: unknown): unknown {
  return at(document, 'system') ?? at(document, 'data');
}

export function isFoundryActor(json: Json): boolean {
  return isObject(systemOf(json)) && ('type' in json || 'items' in json || 'name' in json);
}

export function readFoundry(actor: Json, setting: Setting, warnings: string[]): CastEntry {
  const system = systemOf(actor);
  const draft = new Draft(textOf(actor.name) || 'Unnamed', setting, warnings);
  if (!isObject(system) || !GROUPS.some((group) => isObject(system[group])))
    refuse(
      `${quoted(draft.name)} has no World of Darkness attributes. Export an actor of Foundry's "mta" system.`,
    );
  if (!textOf(actor.name)) draft.warn('The actor has no name.');

  for (const group of GROUPS) readTraits(draft, system[group]);
  readTracks(draft, system);
  for (const field of WORDS) if (textOf(system[field])) draft.fields[field] = textOf(system[field]);
  const integrity = draft.number(at(system, 'integrity.value') ?? textOf(system.integrity), 'Integrity');
  if (integrity !== undefined) draft.fields.morality = integrity;
  noteHtml(draft, system.description);
  noteHtml(draft, system.notes);

  // The first weapon is the one in hand.
  const equipped = (item: unknown): number => Number(at(systemOf(item), 'equipped') === true);
  for (const item of listOf(actor.items).toSorted((a, b) => equipped(b) - equipped(a))) readItem(draft, item);

  const unread = Object.keys(system).filter((key) => !READ.includes(key) && isFilled(system[key]));
  if (listOf(actor.effects).length > 0) unread.push('effects');
  if (unread.length > 0) draft.warn(`These fields have no place on the sheet: ${listed(unread)}.`);
  return draft.finish();
}

function isFilled(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || depth > 5) return Boolean(value);
  return Object.values(value).some((held) => isFilled(held, depth + 1));
}

function readTraits(draft: Draft, group: unknown): void {
  for (const [key, held] of Object.entries(isObject(group) ? group : {})) {
    const trait = STATS.exact(key);
    const dots = draft.number(isObject(held) ? held.value : held, title(trait ?? key));
    if (!trait || !(isAttribute(trait) || isSkill(trait))) {
      if (dots) draft.setAside(`${key} ${dots}`, 'is no attribute or skill');
      continue;
    }
    if (dots !== undefined) draft.setTrait(trait, dots);
    const specialties = at(held, 'specialties');
    if (isSkill(trait)) draft.addSpecialties(trait, [specialties].flat().map(textOf));
  }
}

function readTracks(draft: Draft, system: Json): void {
  const number = (path: string): number | undefined => draft.number(at(system, path), path);
  for (const stat of DERIVED)
    draft.adjusted[stat] = number(`derivedTraits.${stat === 'initiative' ? 'initiativeMod' : stat}.mod`);
  draft.adjusted.initiative ??= number('derivedTraits.initiative.mod');

  const [willpower, left] = [number('willpower.max'), number('willpower.value')];
  if (willpower) draft.printed.willpower = [willpower];
  if (left !== undefined) draft.fields.willpowerLeft = left;

  const max = number('health.max');
  if (!max) return;
  draft.printed.health = [max];
  // Each figure is the number of boxes that are free of that kind of wound and of worse ones.
  const freeOfAggravated = number('health.aggravated') ?? max;
  const freeOfLethal = number('health.lethal') ?? freeOfAggravated;
  const free = number('health.value') ?? freeOfLethal;
  const wounds = {
    bashing: freeOfLethal - free,
    lethal: freeOfAggravated - freeOfLethal,
    aggravated: max - freeOfAggravated,
  };
  if (free < 0 || Object.values(wounds).some((boxes) => boxes < 0))
    draft.warn(
      `Health does not count down (${[max, freeOfAggravated, freeOfLethal, free].join(', ')}), so no wounds were read.`,
    );
  else draft.fields.wounds = wounds;
}

function readItem(draft: Draft, item: unknown): void {
  const system = systemOf(item);
  const type = textOf(at(item, 'type')).toLowerCase();
  const name = textOf(at(item, 'name')) || title(type) || 'Item';
  const number = (path: string): number | undefined => draft.number(at(system, path), `${path} of ${name}`);

  if (type === 'merit') {
    const [, merit = name, detail] = /^(.+?) ?\((.*)\)$/.exec(name) ?? [];
    draft.addMerit(merit, number('rating'), detail);
  } else if (type === 'firearm' || type === 'melee') {
    const [short, medium, long] = ['short', 'medium', 'long'].map((range) => number(`ranges.${range}`));
    const damage = number('damage') ?? 0;
    addWeapon(draft, {
      name,
      damage,
      piercing: number('penetration'),
      strength: number('strengthReq'),
      size: number('size'),
      ...(type === 'firearm' && {
        kind: 'firearm',
        dice: damage + 1,
        ranges: short ? [short, medium ?? short * 2, long ?? short * 4] : undefined,
        clip: clipOf(textOf(at(system, 'capacity'))),
      }),
    });
  } else if (type === 'armor') {
    const coverage = at(system, 'coverage');
    const covers = isObject(coverage)
      ? BODY_PARTS.filter((part) => coverage[part])
      : partsCovered([coverage].flat().map(textOf).join(' '));
    const signed = (stat: string): number =>
      number(`${stat}Mod`) ?? 0 - Math.abs(number(`${stat}Penalty`) ?? 0);
    const armor = {
      name,
      general: number('rating') ?? 0,
      ballistic: number('ballistic') ?? 0,
      covers: covers.length > 0 ? covers : undefined,
      strength: number('strengthReq'),
      defense: signed('defense'),
      speed: signed('speed'),
    };
    addArmor(draft, armor, at(system, 'equipped') !== false);
  } else if (['equipment', 'ammo', 'explosive', 'container'].includes(type)) {
    addItem(draft, name, number('quantity'));
  } else {
    draft.setAside(`${name} (${type || 'item'})`, 'is a kind of item that has no place on the sheet');
  }
  noteHtml(draft, at(system, 'description'), name);
}
