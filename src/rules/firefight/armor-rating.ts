import { defineRule } from '../../engine/surface.ts';

export const armorRating = defineRule({
  id: 'armor-rating',
  summary: "Armor's rating also says which rounds it stops, and a stopped round does only bashing damage.",
  readings: ['Armor still takes dice off the attack. This test takes the place of the bulletproof flag.'],
  standIns: [
    "The text points to an armory that it does not contain. Our test: a round is stopped if the gun's `dice` is at most the ballistic rating less the round's piercing.",
  ],
  stopsRound: (_game, gun, armor) => gun.dice <= armor.ballistic - gun.piercing,
});
