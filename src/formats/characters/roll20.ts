import type { CastEntry } from '../../engine/character/cast-entry.ts';
import { ATTRIBUTES, SKILLS } from '../../engine/character/traits.ts';
import { refuse } from '../../engine/input/refusal.ts';
import { listed, title } from '../../engine/input/words.ts';
import { at, listOf, textOf, type Json } from '../json.ts';
import { plainDashes, quoted, squash } from '../typing.ts';
import { Draft } from './draft.ts';
import { addArmor, addWeapon, clipOf, rangesOf } from './gear.ts';
import { noteHtml } from './html.ts';
import type { Setting } from './setting.ts';

const BOXES = [null, 'bashing', 'lethal', 'aggravated'] as const;

/** Version 3 of the export wraps the character. */
function characterOf(json: Json): unknown {
  return 'attribs' in json ? json : json.character;
}

export function isRoll20Character(json: Json): boolean {
  return Array.isArray(at(characterOf(json), 'attribs'));
}

/** The sheet's fields. Each is taken once, so that what is left at the end can be reported. */
class Attribs {
  private readonly left = new Map<string, { current: string; max: string }>();

  constructor(attribs: readonly unknown[], draft: Draft) {
    for (const attrib of attribs) {
      const name = textOf(at(attrib, 'name')).toLowerCase();
      const value = { current: textOf(at(attrib, 'current')), max: textOf(at(attrib, 'max')) };
      const earlier = this.left.get(name)?.current;
      if (!earlier) this.left.set(name, value);
      else if (value.current && value.current !== earlier)
        draft.warn(
          `${name} is there twice, as ${quoted(earlier)} and ${quoted(value.current)}. The first is kept.`,
        );
    }
  }

  max(name: string): string {
    return this.left.get(name)?.max ?? '';
  }

  take(name: string): string {
    const value = this.left.get(name)?.current ?? '';
    this.left.delete(name);
    return value;
  }

  /** The names that are left and hold something. */
  names(): string[] {
    return [...this.left].filter(([, { current }]) => !['', '0'].includes(current)).map(([name]) => name);
  }
}

export function readRoll20(json: Json, setting: Setting, warnings: string[]): CastEntry {
  const character = characterOf(json);
  const name = textOf(at(character, 'name'));
  const draft = new Draft(name || 'Unnamed', setting, warnings);
  if (!name) draft.warn('The character has no name.');
  const attribs = new Attribs(listOf(at(character, 'attribs')), draft);
  if (attribs.names().some((field) => ['constitution', 'wisdom', 'appearance'].includes(field)))
    refuse(
      `${quoted(draft.name)} is on the sheet of another game. Export it from a Chronicles of Darkness sheet.`,
    );

  // The sheet stores nothing for a trait that was never touched.
  for (const trait of ATTRIBUTES) draft.setTrait(trait, draft.number(attribs.take(trait), title(trait)) ?? 1);
  for (const skill of SKILLS) {
    const dots = attribs.take(squash(skill)) || attribs.take(skill.replace('-', '_'));
    draft.setTrait(skill, draft.number(dots, title(skill)) ?? 0);
  }
  for (const field of ['virtue', 'vice', 'concept'] as const) {
    const text = attribs.take(field);
    if (text) draft.fields[field] = text;
  }
  const morality = draft.number(attribs.take('integrity') || attribs.take('morality'), 'Integrity');
  if (morality !== undefined) draft.fields.morality = morality;
  readHealth(draft, attribs);

  for (const field of attribs.names()) {
    if (/^specializations\d+$/.test(field)) draft.readSpecialties(attribs.take(field));
    else if (/^repeating_merits_.+_merit_name$/.test(field)) {
      const typed = attribs.take(field);
      const [, merit = typed, detail] = /^(.+?) ?\((.*)\)$/.exec(typed) ?? [];
      draft.addMerit(merit, draft.number(attribs.take(field.replace(/_name$/, '')), typed), detail);
    }
  }
  for (let row = 0; row < 5; row++) readAttack(draft, (part) => attribs.take(`attack_${part}${row}`));
  for (let row = 0; row < 3; row++) readArmor(draft, (part) => attribs.take(`armor_${part}${row}`));
  noteHtml(draft, unescaped(textOf(at(character, 'bio'))));

  const unread = attribs.names();
  if (textOf(at(character, 'gmnotes'))) unread.push('the GM notes');
  if (unread.length > 0) draft.warn(`These fields have no place on the sheet: ${listed(unread)}.`);
  return draft.finish();
}

/** A biography is stored as JavaScript's old `escape` writes it. */
function unescaped(text: string): string {
  if (!text.startsWith('%3C')) return text;
  return text.replace(/%u([\da-f]{4})|%([\da-f]{2})/gi, (_, wide?: string, narrow?: string) =>
    String.fromCharCode(parseInt(wide ?? narrow ?? '', 16)),
  );
}

function readHealth(draft: Draft, attribs: Attribs): void {
  const wounds = { bashing: 0, lethal: 0, aggravated: 0 };
  for (let box = 1; box <= 16; box++) {
    const mark = draft.number(attribs.take(`healthbox_${box}`), `Health box ${box}`) ?? 0;
    const type = BOXES[mark];
    if (type) wounds[type] += 1;
    else if (mark !== 0)
      draft.warn(`Health box ${box} holds ${mark}, which is no kind of wound. It is left empty.`);
  }
  draft.fields.wounds = wounds;
  // Without a maximum, nothing says whether the figure is the dots or the points left.
  const dots = draft.number(attribs.max('willpower'), 'Willpower');
  if (!dots) return;
  draft.printed.willpower = [dots];
  draft.fields.willpowerLeft = draft.number(attribs.take('willpower'), 'Willpower') ?? dots;
}

function readAttack(draft: Draft, take: (part: string) => string): void {
  const [name, rating, range, magazine] = [take('name'), take('damage'), take('range'), take('magazine')];
  if (!name && !/[1-9]/.test(rating)) return;
  const [, damage, type] = /^\+?(\d{1,2}) ?\(?([lba])?\)?$/i.exec(rating || '0') ?? [];
  if (!damage)
    return draft.setAside(`${name}: ${rating} ${range} ${magazine}`.trim(), 'has no damage rating');
  const short = /^[1-9]\d{0,4}$/.test(range) ? Number(range) : 0;
  const ranges = short
    ? ([short, short * 2, short * 4] as [number, number, number])
    : rangesOf(plainDashes(range));
  const clip = clipOf(magazine);
  if (short) draft.warn(`${quoted(name)} has one range, which was read as ${ranges?.join('/')}.`);
  if (!ranges && /[1-9]/.test(range)) draft.setAside(`${name}: range ${range}`);
  if (!clip && /[1-9]/.test(magazine)) draft.setAside(`${name}: magazine ${magazine}`);
  addWeapon(draft, {
    name: name || 'Weapon',
    damage: Number(damage),
    type: BOXES.find((box) => box?.[0] === type?.toLowerCase()) ?? undefined,
    ranges,
    clip,
  });
}

function readArmor(draft: Draft, take: (part: string) => string): void {
  const name = take('name');
  const [general = 0, ballistic = 0] = ['general', 'ballistic'].map((part) =>
    draft.number(take(part), `The ${part} rating of ${name || 'the armor'}`),
  );
  const worn = take('flag') !== '0';
  if (name || general || ballistic) addArmor(draft, { name: name || undefined, general, ballistic }, worn);
}
