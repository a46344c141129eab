import {
  atHead,
  defineRule,
  defineRuling,
  is,
  isUnarmed,
  type Attack,
  type Game,
  type Ruling,
} from '../../engine/surface.ts';

const unarmed = defineRuling('head-shots.unarmed', 'Does a bare-handed blow to the head count?', [
  { value: true, means: 'Yes: any attack at the head is aggravated.' },
  { value: false, means: "No: it is the base game's called shot." },
]);

const eye: Ruling<'same' | 'harder'> = {
  ...defineRuling('head-shots.eye', 'What does a shot at an eye cost?', [
    { value: 'same', means: '-5, as for the head, so against a helmet the eye is always the better mark.' },
    { value: 'harder', means: '-7, which keeps it two dice harder than the head, as in the base game.' },
  ]),
  fresh: 'harder',
};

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
  rulings: [unarmed, eye],
  spares: true,
  calledShot(game, attack) {
    if (!isHeadShot(game, attack)) return undefined;
    const harder = attack.called === 'eye' && game.ruling(eye) === 'harder';
    return harder ? { label: 'Head shot, at an eye', dice: -7 } : { label: 'Head shot', dice: -5 };
  },
  damage(game, hit) {
    if (isHeadShot(game, hit.attack)) hit.type = 'aggravated';
  },
});
