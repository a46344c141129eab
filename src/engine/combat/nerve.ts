import { describeCondition, flagged } from '../character/conditions.ts';
import { canSpendWillpower, spendWillpower } from '../character/willpower.ts';
import { listed } from '../input/words.ts';
import { follow } from '../rolls/throw-and-accept.ts';
import type { Game } from '../rulebook/game.ts';
import { defineRuling } from '../rulebook/rule.ts';
import { defineOutcome, definePrompt, defineStep } from '../rulebook/step.ts';
import type { Character, Id } from '../state/state.ts';
import type { Fear } from './attack.ts';

export const sharedNerve = defineRuling(
  'nerve.shared',
  'Does one shot call for one nerve roll, or one for each rule?',
  [
    { value: true, means: 'One roll of Resolve + Composure answers every rule that the shot brings in.' },
    { value: false, means: 'Each rule has a roll of its own.' },
  ],
);

interface Test {
  readonly who: Id;
  readonly fears: readonly Fear[];
}

const nerveHeld = defineOutcome<Test>('nerve-held', (game, roll, { fears }) => {
  for (const fear of fears) if (roll.successes < fear.needs) follow(game, fear.otherwise, roll);
});

const rollNerve = defineStep<Test>('roll-nerve', (game, test) => {
  const who = game.get(test.who);
  if (who.status !== 'up') return;
  game.roll(game.pool(who, { kind: 'nerve', traits: ['resolve', 'composure'] }), nerveHeld(test), {
    automatic: true,
    heard: 'private',
    thresholds: test.fears.map((fear) => fear.needs),
  });
});

const PAY_OR_DECLINE = [
  { id: 'pay', label: 'Pay 1 Willpower' },
  { id: 'decline', label: 'Lose the action' },
];

/** One point clears everything that can be paid off, and is not asked for when it would buy nothing. */
export const payToAct = definePrompt<{ who: Id }>({
  id: 'pay-to-act',
  standing: { label: 'When fear would cost a turn', options: PAY_OR_DECLINE },
  ask(game, data) {
    const who = game.get(data.who);
    if (who.status !== 'up' || !flagged(game, who, 'costsTurn') || !canSpendWillpower(game, who))
      return undefined;
    const holds = who.conditions.filter((c) => game.inForce.conditions.get(c.id)?.costsTurn);
    if (!holds.every((c) => game.inForce.conditions.get(c.id)?.payable)) return undefined;
    return {
      who,
      text: (name) => {
        const states = listed(holds.map((c) => describeCondition(game, c).toLowerCase()));
        return `${name(who)} is ${states}. Pay a point of Willpower to act?`;
      },
      options: PAY_OR_DECLINE,
    };
  },
  answer(game, data, { choice }) {
    const who = game.get(data.who);
    if (choice === 'decline') {
      game.say('condition', who, (name) => `${name(who)} stays put.`);
      return;
    }
    spendWillpower(game, who);
    who.conditions = who.conditions.filter((c) => !game.inForce.conditions.get(c.id)?.payable);
    game.say('condition', who, (name) => `${name(who)} pushes through the fear.`);
  },
});

const steady = defineStep<{ who: Id; interrupted: boolean }>('steady', (game, { who, interrupted }) => {
  if (interrupted || flagged(game, game.get(who), 'poised')) game.next(payToAct({ who }));
});

/** Someone who was `interrupted` in mid-move, or is waiting to react, must choose at once whether to pay. */
export function testNerve(game: Game, victim: Character, fears: readonly Fear[], interrupted: boolean): void {
  if (fears.length === 0) return;
  const who = victim.id;
  if (game.ruling(sharedNerve)) game.next(rollNerve({ who, fears }));
  else
    for (const fear of fears.toSorted((a, b) => b.needs - a.needs))
      game.next(rollNerve({ who, fears: [fear] }));
  game.next(steady({ who, interrupted }));
}

/** How many ends of the victim's turns it takes for a condition to cost exactly their next action. */
export function untilNextActionLost(game: Game, victim: Character): number {
  if (!game.state.fight || victim.turn === 'done') return 1;
  const roundIsLost = victim.conditions.some(
    (c) => c.until === 'round' && game.inForce.conditions.get(c.id)?.costsTurn,
  );
  return victim.acted || roundIsLost ? 2 : 1;
}

export const nerveSteps = [nerveHeld, rollNerve, payToAct, steady];
