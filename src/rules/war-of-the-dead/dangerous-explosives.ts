import { defineRule } from '../../engine/surface.ts';

export const dangerousExplosives = defineRule({
  id: 'dangerous-explosives',
  summary:
    "An explosive's flat damage is half as much again, and shrapnel flies half as far again as its Blast Area.",
  details: [
    'Within the Blast Area: one and a half times the Damage, plus the Damage rolled as dice. In the shrapnel ring: the dice only.',
  ],
  readings: [
    'Blast Area is a radius in yards, and both halves round down. Each boundary belongs to the ring inside it.',
    'There is one roll for each victim, which takes no modifier and no Willpower.',
  ],
  blastZones: (_game, { blast, damage }) => [
    { yards: blast, flat: Math.floor(1.5 * damage), label: 'Blast, half as much again' },
    { yards: blast + Math.floor(blast / 2), flat: 0, label: 'Shrapnel' },
  ],
});
