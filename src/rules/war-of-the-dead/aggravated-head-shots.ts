import { is } from '../../engine/character/figures.ts';
import { isUnarmed } from '../../engine/character/weapons.ts';
import { atHead, type Attack } from '../../engine/combat/attack.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import { defineRule, defineRuling } from '../../engine/rulebook/rule.ts';

const unarmed = defineRuling('head-shots.unarmed', 'Does a bare-handed blow to the head count?', [
  { value: true, means: 'Yes: any attack at the head is aggravated.' },
  { value: false, means: "No: it is the base game's called shot." },
]);

function isHeadShot(game: Game, attack: Attack): boolean {
  if (!atHead(attack) || (isUnarmed(attack.weapon) && !game.ruling(unarmed))) return false;
  const target = game.get(attack.target);
  return !is(target, 'inorganic') && !game.exempt(target);
}

export const aggravatedHeadShots = defineRule({
  id: 'aggravated-head-shots',
  summary: 'A called shot at the head of an organic target is at -5, and all its damage is aggravated.',
  readings: [
    "The -5 replaces the base game's -3. A zombie is organic; against anything that is not, the base shot applies.",
    'Only head armor counts, and a round that it stops does bashing damage. An eye is part of the head, and no helmet covers it.',
  ],
  rulings: [unarmed],
  spares: true,
  calledShot: (game, attack) => (isHeadShot(game, attack) ? { label: 'Head shot', dice: -5 } : undefined),
  damage(game, hit) {
    if (isHeadShot(game, hit.attack)) hit.type = 'aggravated';
  },
});
