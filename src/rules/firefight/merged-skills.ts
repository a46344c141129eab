import { addDots, defineRule, specialtyOf, TRAIT_LABELS, type Skill } from '../../engine/surface.ts';

const FOLDS: Partial<Record<Skill, Skill>> = {
  'animal-ken': 'empathy',
  academics: 'science',
  larceny: 'stealth',
};

export const mergedSkills = defineRule({
  id: 'merged-skills',
  summary:
    'Animal Ken, Academics and Larceny become specialties of Empathy, Science and Stealth: +1 with one, -1 without.',
  readings: [
    'The text\'s heading puts Academics under Science, and we take its later "Academics" for a slip. The unskilled penalty comes on top.',
    'Dots in a folded skill stay on the sheet, and while the rule is on they count as having the specialty.',
  ],
  folds: FOLDS,
  skill(game, pool, skill) {
    const parent = FOLDS[skill];
    if (!parent) return undefined;
    addDots(pool, parent, TRAIT_LABELS[parent], game.rule);
    const trained = pool.who.sheet.skills[skill] || specialtyOf(pool.who, parent, skill);
    pool.add(
      trained ? 1 : -1,
      trained ? `Specialty: ${TRAIT_LABELS[skill]}` : `No specialty in ${TRAIT_LABELS[skill]}`,
    );
    return true;
  },
});
