import {
  armorStops,
  defineCondition,
  defineOutcome,
  defineRule,
  defineRuling,
  is,
  isGun,
  type Id,
} from '../../engine/surface.ts';

const ends = defineRuling('rattled.ends', 'When does being rattled end?', [
  { value: 'after-next-turn', means: "After the victim's next turn, or it would touch almost no attack." },
  { value: 'before-next-turn', means: "As the victim's next turn begins.", literal: true },
]);

const shaken = defineCondition<{ count: number }>({
  id: 'rattled',
  label: ({ count }) => `Rattled -${count}`,
  effect: ({ count }) => `-${count} to attacks and Firearms rolls.`,
  until: 'turn-end',
  stance: true,
  byHand: { count: 1 },
});

const rattle = defineOutcome<{ who: Id }>('rattle', (game, _roll, data) => {
  const who = game.get(data.who);
  const after = game.ruling(ends) === 'after-next-turn';
  const until = after ? 'turn-end' : 'turn-start';
  const left = after && game.state.fight?.current === who.id ? 2 : 1;
  const same = shaken.allOn(who).find((condition) => condition.until === until && condition.left === left);
  if (same) game.change(who, same, { data: { count: same.data.count + 1 } });
  else game.give(who, shaken, { count: 1 }, { until, left });
  game.say('private', who, (name) => `${name(who)} is rattled: a further -1 to attack.`);
});

export const rattled = defineRule({
  id: 'rattled',
  summary:
    'Each ordinary shot at someone is a further -1 to their attacks, unless they succeed on Resolve + Composure.',
  readings: [
    'Hit or miss, and a burst counts once. The penalty is to attacks and Firearms pools.',
    'The fearless, and anyone whose armor stops that round, are immune.',
  ],
  rulings: [ends],
  spares: true,
  conditions: [shaken],
  steps: [rattle],
  fears(game, attack, _roll, fears) {
    const victim = game.get(attack.target);
    if (!isGun(attack.weapon) || attack.harmless || is(victim, 'fearless') || game.exempt(victim)) return;
    if (!armorStops(game, victim, attack)) fears.push({ needs: 1, otherwise: rattle({ who: victim.id }) });
  },
  pool(_game, pool) {
    const { attack, traits, kind } = pool.task;
    if (
      !shaken.on(pool.who) ||
      !(attack || kind === 'throw' || kind === 'smash' || traits.includes('firearms'))
    )
      return;
    pool.add(-shaken.allOn(pool.who).reduce((total, { data }) => total + data.count, 0), 'Rattled');
  },
});
