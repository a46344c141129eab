import {
  defineAction,
  defineCondition,
  defineOutcome,
  defineRule,
  defineRuling,
  inputs,
  is,
  isGun,
  refuse,
  requireReach,
  untilNextActionLost,
  type Id,
} from '../../engine/surface.ts';

const cost = defineRuling('freezing.cost', 'What does freezing cost?', [
  { value: 'next-action', means: 'The next action, or paying would buy nothing.' },
  {
    value: 'reactions-only',
    means: "Only what would be done before the victim's next turn, when control returns.",
    literal: true,
  },
]);

const rolls = defineRuling('freezing.rolls', 'How often does being shot at call for the roll?', [
  { value: 'per-attack', means: 'On every attack.' },
  { value: 'per-round', means: 'Once a round.' },
  { value: 'per-scene', means: 'Once a scene.' },
]);

const frozen = defineCondition({
  id: 'frozen',
  label: 'Frozen',
  effect: 'Cannot act without paying a point of Willpower, or being snapped out of it. Defense stays.',
  until: 'turn-end',
  visible: true,
  stance: true,
  costsTurn: true,
  payable: true,
  byHand: null,
});

const shotAt = defineCondition({
  id: 'shot-at',
  label: 'Shot at',
  effect: 'Has already rolled against freezing.',
  until: 'round',
  quiet: true,
});

const freeze = defineOutcome<{ who: Id }>('freeze', (game, _roll, data) => {
  const who = game.get(data.who);
  if (frozen.on(who) || who.status !== 'up') return;
  game.give(
    who,
    frozen,
    null,
    game.ruling(cost) === 'next-action' ? { left: untilNextActionLost(game, who) } : { until: 'turn-start' },
  );
  game.say('condition', who, (name) => `${name(who)} freezes.`);
});

const snapOut = defineAction({
  id: 'snap-out',
  label: 'Snap someone out of it',
  group: 'aid',
  help: 'Ends the freeze of a comrade in reach, with no roll.',
  cost: 'action',
  input: { target: inputs.key },
  fields: () => [{ name: 'target', label: 'Comrade', type: 'character', among: 'friends', required: true }],
  why: (game, who) =>
    game.state.cast.some((c) => c !== who && c.side === who.side && frozen.on(c))
      ? undefined
      : 'No comrade is frozen.',
  run(game, who, input) {
    const target = game.get(input.target, 'target');
    if (target === who || target.side !== who.side || !frozen.on(target))
      refuse('That is not a frozen comrade.', 'target');
    requireReach(game, who, target);
    game.drop(target, frozen);
    game.say('action', who, (name) => `${name(who)} snaps ${name(target)} out of it.`);
  },
});

export const freezingUnderFire = defineRule({
  id: 'freezing-under-fire',
  summary:
    'Whoever is shot at rolls Resolve + Composure, and on a failure pays a point of Willpower or freezes.',
  details: ["The point buys nothing else. A comrade's action ends the freeze early."],
  readings: [
    'It takes gunfire, hit or miss, and the fearless are exempt. The roll follows the damage, so new wounds count.',
    "A failure freezes at once. The choice to pay comes at the start of the victim's turn, or at once in mid-move or on watch.",
    'A turn whose action has already gone, to surprise or a dodge, does not count as the one lost.',
    "The payment is that round's one point of Willpower. The frozen keep their Defense. The comrade must be within 2 yards.",
  ],
  rulings: [cost, rolls],
  spares: true,
  actions: [snapOut],
  conditions: [frozen, shotAt],
  steps: [freeze],
  fears(game, attack, _roll, fears) {
    const victim = game.get(attack.target);
    if (!isGun(attack.weapon) || is(victim, 'fearless') || game.exempt(victim)) return;
    const often = game.ruling(rolls);
    if (often !== 'per-attack') {
      if (shotAt.on(victim)) return;
      game.give(victim, shotAt, null, { until: often === 'per-round' ? 'round' : 'scene' });
    }
    fears.push({ needs: 1, otherwise: freeze({ who: victim.id }) });
  },
});
