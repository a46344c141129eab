import {
  defineRule,
  defineRuling,
  EPSILON,
  isGun,
  passiveRoll,
  prone,
  sees,
  suppression,
  type Ruling,
} from '../../engine/surface.ts';

const FOG_METRES = 300;
const METRES_A_DIE = 100;

const rounding = defineRuling('fog.round', 'How is a part of 100 m counted?', [
  { value: 'down', means: 'Not at all: 450 m is -1.' },
  { value: 'up', means: 'As a whole one: 450 m is -2.' },
]);

const lyingLow: Ruling<'nothing' | 'hinders'> = {
  ...defineRuling('fog.prone', 'What does lying prone do beyond 300 m?', [
    { value: 'nothing', means: 'Nothing: the text gives no figure.' },
    {
      value: 'hinders',
      means: 'A roll to find that one person is at -2, as a shot at them would be. The figure is ours.',
    },
  ]),
  fresh: 'hinders',
};

export const fogOfWar = defineRule({
  id: 'fog-of-war',
  summary:
    'Nobody is noticed beyond 300 m without a reason, and spotting is at -1 for each further 100 m without optics.',
  readings: [
    'Exactly 300 m is inside. There, someone in plain sight is seen, and someone in cover, concealed or hiding gets each observer one secret roll on coming into range or sight.',
    'Beyond it, only an active look finds anyone. Optics cancel only the distance penalty. Cover and concealment hinder a look for one target.',
    'Attacking reveals the attacker to those within 300 m who have sight. A gunshot earns every other enemy a roll, at any distance, unless it is suppressed.',
  ],
  rulings: [rounding, lyingLow],
  notice(_game, _observer, _target, { distance, obscured, before }) {
    if (distance !== null && distance > FOG_METRES + EPSILON) return 'nothing';
    if (!obscured) return 'seen';
    return before === 'missed' ? 'missed' : 'roll';
  },
  pool(game, pool) {
    const { looking } = pool.task;
    if (!looking?.distance) return;
    const quarry = looking.target === undefined ? undefined : game.get(looking.target);
    const far = looking.distance > FOG_METRES + EPSILON;
    if (far && quarry && prone.on(quarry) && game.ruling(lyingLow) === 'hinders')
      pool.push({ label: 'Lying prone', dice: -2, rule: 'fog-of-war', secret: !sees(pool.who, quarry) });
    const hundreds = (looking.distance - FOG_METRES) / METRES_A_DIE;
    const penalty =
      game.ruling(rounding) === 'down' ? Math.floor(hundreds + EPSILON) : Math.ceil(hundreds - EPSILON);
    if (penalty <= 0) return;
    pool.add(-penalty, 'Beyond 300 m');
    if (looking.optics) pool.add(penalty, 'Optics');
  },
  afterNoise(game, { who, weapon }) {
    const shooter = game.get(who);
    if (!isGun(weapon) || suppression(shooter, weapon) > 0) return;
    for (const listener of game.state.cast) {
      if (listener.side === shooter.side || listener.status !== 'up' || sees(listener, shooter)) continue;
      game.next(passiveRoll({ who: listener.id, target: who }));
    }
  },
});
