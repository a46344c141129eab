import { defineAction, defineRule, sheetNow, title, z } from '../../engine/surface.ts';

const ATTRIBUTES = ['wits', 'manipulation'] as const;

const blendIn = defineAction({
  id: 'blend-in',
  label: 'Pass as a member',
  group: 'other',
  help: 'Perspicacious + Wits or Manipulation + Subterfuge, to be taken for one of a group.',
  cost: 'free',
  rolls: true,
  input: { attribute: z.enum(ATTRIBUTES).optional() },
  fields: () => [
    {
      name: 'attribute',
      label: 'With (the better, unless chosen)',
      type: 'choice',
      options: ATTRIBUTES.map((value) => ({ value, label: title(value) })),
    },
  ],
  run(game, who, input) {
    const { wits, manipulation } = sheetNow(who).attributes;
    const attribute = input.attribute ?? (wits > manipulation ? 'wits' : 'manipulation');
    game.say('private', who, (name) => `${name(who)} tries to pass as one of them.`);
    const pool = game.pool(who, {
      kind: 'blend-in',
      traits: ['streetwise', attribute, 'subterfuge'],
      specialty: input.specialty,
    });
    game.roll(pool, null, { by: input, heard: 'private' });
  },
});

export const perspicacious = defineRule({
  id: 'perspicacious',
  summary:
    'Perspicacious, the skill of reading a culture and fitting into it, takes the place of Streetwise.',
  details: ['Passing as a member of a group is Perspicacious + Wits or Manipulation + Subterfuge.'],
  readings: [
    'It has the same dots as Streetwise, so switching the rule loses nothing. It may stand in for Persuasion or Socialize with Contacts.',
  ],
  renames: { streetwise: 'perspicacious' },
  actions: [blendIn],
  contactSkills: (_game, skills) => void skills.push('streetwise'),
});
