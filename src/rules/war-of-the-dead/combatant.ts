import { defineRule, type Ruling, type Sheet } from '../../engine/surface.ts';

const exempts: Ruling<readonly string[]> = {
  id: 'combatant.exempts',
  question: 'Which rules pass a Combatant by?',
  default: ['freezing-under-fire'],
  values: [],
  takes: 'rules',
};

function shortfall({ merits, attributes, skills }: Sheet): string | undefined {
  if ((merits.combatant ?? 0) < 2) return 'two dots';
  if (attributes.resolve < 2) return 'Resolve 2';
  return skills.brawl || skills.firearms || skills.weaponry
    ? undefined
    : 'a dot in Brawl, Firearms or Weaponry';
}

export const combatant = defineRule({
  id: 'combatant',
  summary: 'A two-dot merit for those who keep their head in a fight: they never freeze under fire.',
  details: ['It needs Resolve 2, and a dot in Brawl, Firearms or Weaponry.'],
  readings: [
    'A Combatant is still rattled and pinned. Without its prerequisites the merit stays on the sheet, with a warning, and does nothing.',
  ],
  rulings: [exempts],
  merits: [
    {
      id: 'combatant',
      dots: [2],
      help: 'Never freezes under fire. Needs Resolve 2, and Brawl, Firearms or Weaponry 1.',
    },
  ],
  exempt: (game, { sheet }, rule) => (!shortfall(sheet) && game.ruling(exempts).includes(rule)) || undefined,
  warnings(_game, { sheet }, warnings) {
    const lack = sheet.merits.combatant ? shortfall(sheet) : undefined;
    if (lack) warnings.push(`Combatant needs ${lack}, and does nothing until then.`);
  },
});
