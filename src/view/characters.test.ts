import { expect, test } from 'vitest';
import { scene } from '../../test/support/scene.ts';

const cast = { before: {}, ada: { standing: { 'after-roll': 'keep' } }, after: {} };
const burning = (until, left) => ({
  do: 'add-condition',
  who: 'ada',
  custom: { label: 'Burning', tick: { amount: 3, type: 'aggravated' } },
  until,
  left,
});
const turnsLeft = (fight) => fight.view().cast[1].vitals.turnsLeft;

test('a fire that goes out in time gives no count of turns left', () => {
  expect(turnsLeft(scene({ cast }).do(burning('round', 2)))).toBeNull();
  expect(turnsLeft(scene({ cast }).do(burning('round', 3)))).toBe(3);
});

const moments = ['turn-start', 'turn-end', 'round'].flatMap((until) =>
  [0, 1, 2].map((turnsEnded) => ({ until, turnsEnded })),
);
test.each(moments)(
  'turns left come true for a fire that ends at $until, lit $turnsEnded turns into the round',
  ({ until, turnsEnded }) => {
    const outcomes = [2, 3, 4].map((left) => {
      const fight = scene({ cast }).start('before', 'ada', 'after');
      for (let i = 0; i < turnsEnded; i++) fight.endTurn();
      const forecast = turnsLeft(fight.do(burning(until, left)));
      for (let i = 0; i < 15; i++) fight.endTurn();
      expect(forecast).toBe(fight.who('ada').status === 'dead' ? 3 : null);
      return forecast;
    });
    expect(new Set(outcomes)).toEqual(new Set([null, 3]));
  },
);
