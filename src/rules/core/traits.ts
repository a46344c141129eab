import { distance as spellingGap } from 'fastest-levenshtein';
import { addDots, skillLabel, specialtyOf } from '../../engine/character/skills.ts';
import { isSkill, NATURES } from '../../engine/character/traits.ts';
import { refuse } from '../../engine/input/refusal.ts';
import { slug, title } from '../../engine/input/words.ts';
import type { OwnPool } from '../../engine/rolls/pool.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { Merit, RulePart } from '../../engine/rulebook/rule.ts';

const merits: Merit[] = [
  { id: 'giant', dots: [4], help: '+1 Size, and so +1 Health.' },
  { id: 'small-framed', dots: [2], help: '-1 Size, and so -1 Health.' },
  { id: 'fast-reflexes', dots: [1, 2], help: '+1 Initiative a dot.' },
  { id: 'fleet-of-foot', dots: [1, 2, 3], help: '+1 Speed a dot.' },
  { id: 'contacts', dots: [1, 2, 3, 4, 5], help: 'One field a dot in which you know someone to ask.' },
];

function addSpecialty(game: Game, pool: OwnPool, name: string): void {
  const { who, task } = pool;
  const { folds } = game.inForce;
  const skills = task.traits.filter(isSkill);
  // A skill that is folded into another has counted itself as a specialty already.
  if (skills.some((skill) => folds[skill] && skill === slug(name))) return;
  const specialty = skills.flatMap(
    (skill) => specialtyOf(who, skill, name) ?? specialtyOf(who, folds[skill] ?? skill, name) ?? [],
  )[0];
  if (!specialty) refuse(`${who.sheet.name} has no specialty "${name}" in this roll's skill.`, 'specialty');
  pool.add(1, `Specialty: ${specialty}`);
}

export const traits: RulePart = {
  merits,
  skill(game, pool, skill) {
    addDots(
      pool,
      skill,
      skillLabel(game, skill),
      game.inForce.renames[skill] && game.book.aliases.get(game.inForce.renames[skill])?.rule,
    );
    return true;
  },
  pool(game, pool) {
    if (pool.task.specialty !== undefined) addSpecialty(game, pool, pool.task.specialty);
  },
  boosts(_game, _pool, boosts) {
    boosts.push({
      id: 'dice',
      label: '+3 dice',
      apply: (pool) => pool.push({ label: 'Willpower', dice: 3 }),
    });
  },
  warnings(game, { sheet }, warnings) {
    const known = [...game.book.merits.keys()];
    for (const merit of Object.keys(sheet.merits).filter((id) => !known.includes(id))) {
      const meant = known.find((id) => spellingGap(id, merit) <= 2);
      if (meant) warnings.push(`The merit "${title(merit)}" does nothing. Did you mean ${title(meant)}?`);
    }
    for (const trait of sheet.traits)
      if (!Object.hasOwn(NATURES, trait) && !game.book.natures.has(trait))
        warnings.push(`The trait "${trait}" does nothing: no rule names it.`);
    if (sheet.experience < 0)
      warnings.push(`${-sheet.experience} more experience has been spent than was earned.`);
    if (sheet.contacts.length > (sheet.merits.contacts ?? 0))
      warnings.push('Contacts has more fields than dots.');
  },
};
