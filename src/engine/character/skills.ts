import { refuse, unknownName } from '../input/refusal.ts';
import { slug, title } from '../input/words.ts';
import type { OwnPool } from '../rolls/pool.ts';
import type { Game } from '../rulebook/game.ts';
import type { Rulebook } from '../rulebook/rulebook.ts';
import type { Character } from '../state/state.ts';
import { addAlterations, dotsOf } from './dots.ts';
import {
  ATTRIBUTES,
  categoryOf,
  isAttribute,
  isSkill,
  SKILLS,
  TRAIT_LABELS,
  type Skill,
  type Trait,
} from './traits.ts';

/** The one name that a word spells or begins: "dex" is Dexterity. */
export function matchName<Name extends string>(word: string, names: readonly Name[]): Name | undefined {
  const typed = slug(word);
  const begun = typed.length < 3 ? [] : names.filter((name) => name.startsWith(typed));
  return names.find((name) => name === typed) ?? (begun.length === 1 ? begun[0] : undefined);
}

/** A sheet takes a skill under any of its names, whichever rules are on. */
export function readSkill(book: Rulebook, word: string): Skill {
  const name = slug(word);
  if (isSkill(name)) return name;
  return (
    book.aliases.get(name)?.kind ?? refuse(unknownName('skill', word, [...SKILLS, ...book.aliases.keys()]))
  );
}

export function readTrait(game: Game, word: string): Trait {
  const names = [...ATTRIBUTES, ...SKILLS, ...game.book.aliases.keys()];
  const name =
    matchName(word, ATTRIBUTES) ??
    matchName(word, names) ??
    refuse(unknownName('attribute or skill', word, names));
  if (isAttribute(name) || isSkill(name)) return name;
  const skill = readSkill(game.book, name);
  if (game.inForce.renames[skill] !== name)
    refuse(`${title(name)} is not a skill under these rules. Roll ${skill}.`);
  return skill;
}

export function skillLabel(game: Game, skill: Skill): string {
  const renamed = game.inForce.renames[skill];
  return renamed ? title(renamed) : TRAIT_LABELS[skill];
}

export function specialtyOf(who: Character, skill: Skill, name: string): string | undefined {
  return who.sheet.specialties[skill]?.find((specialty) => slug(specialty) === slug(name));
}

/** A skill's dots, or the penalty for having none. */
export function addDots(pool: OwnPool, skill: Skill, label: string, rule: string | undefined): void {
  const dots = pool.who.sheet.skills[skill] ?? 0;
  pool.add(dots, label, rule);
  addAlterations(pool, pool.who, skill);
  if (dotsOf(pool.who, skill) === 0)
    pool.push({ label: `No dots in ${label}`, dice: categoryOf(skill) === 'mental' ? -3 : -1 });
}

/** An extended action gets as many rolls as its attribute and skill have dots. */
export function rollsAllowed(game: Game, who: Character, traits: readonly Trait[]): number {
  const dots = (trait: Trait): number =>
    dotsOf(who, isAttribute(trait) ? trait : (game.inForce.folds[trait] ?? trait));
  return traits.reduce((total, trait) => total + dots(trait), 0);
}
