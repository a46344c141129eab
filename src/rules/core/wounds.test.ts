import { describe, expect, test } from 'vitest';
import { alone, derived, duel, faces, roll, status, survivor } from '../../../test/support/moments.ts';

const hurt = (wounds, more = {}) => alone('core', { wounds, ...more });
const damage = (amount, type) => ({ do: 'damage', who: 'mark', amount, type });

test.each([
  [{ bashing: 5 }, 3, 'bashing', '1L+6B', 'up'],
  [{ bashing: 2, lethal: 1 }, 1, 'aggravated', '1A+1L+2B', 'up'],
  [{ bashing: 7 }, 2, 'lethal', '2L+5B', 'up'],
  [{ bashing: 6, lethal: 1 }, 1, 'aggravated', '1A+1L+5B', 'up'],
  [{ lethal: 6 }, 1, 'lethal', '7L', 'dying'],
  [{ lethal: 7 }, 2, 'bashing', '2A+5L', 'dying'],
  [{ lethal: 7 }, 1, 'aggravated', '1A+6L', 'dying'],
  [{}, 20, 'bashing', '6A+1L', 'dying'],
  [{}, 14, 'lethal', '7A', 'dead'],
  [{}, 50, 'aggravated', '7A', 'dead'],
])('Health 7 with %j, hit for %i %s, is %s and %s', (wounds, amount, type, after, state) => {
  const fight = hurt(wounds).do(damage(amount, type));
  expect([fight.wounds('mark'), status(fight)]).toEqual([after, state]);
});

test.each([
  [4, 0],
  [5, -1],
  [6, -2],
  [7, -3],
])('%i boxes of 7 are %i to pools, Speed and Initiative, and nothing to Defense', (bashing, penalty) => {
  const fight = hurt({ bashing });
  const figures = ['speed', 'initiative', 'defense'].map((name) => derived(fight, 'mark', name));
  expect([fight.pool(roll(5)), ...figures]).toEqual([5 + penalty, 9 + penalty, 4 + penalty, 2]);
});

test('with bashing in the last box, each turn starts with an unpenalized Stamina roll', () => {
  const fight = hurt({ bashing: 7 }).do({ do: 'start-fight', order: ['mark'], dice: { mark: [8, 2] } });
  expect([fight.roll('stay-conscious').pool, status(fight)]).toEqual([2, 'up']);
  expect(status(fight.endTurn({ dice: { mark: [7, 2] } }))).toBe('unconscious');
  expect(() => fight.do({ do: 'dodge', who: 'mark' })).toThrow(/unconscious/);
});

describe('the dying', () => {
  const medic = survivor({ attributes: { dexterity: 4 }, skills: { medicine: 1 } });
  const dying = () => duel('core', {}, { wounds: { lethal: 7 } }, { cast: { medic } });
  const aid = (successes) => ({
    do: 'stabilize',
    who: 'medic',
    target: 'mark',
    dice: { medic: faces(successes, 5) },
  });

  test('lose a box each minute, in a fight or out of one', () => {
    const fight = dying();
    expect(fight.do({ do: 'wait', rounds: 19 }).wounds('mark')).toBe('7L');
    expect(fight.do({ do: 'wait', rounds: 1 }).wounds('mark')).toBe('1A+6L');
    expect(fight.start('medic').do({ do: 'wait', minutes: 1 }).wounds('mark')).toBe('2A+5L');
    expect(status(fight.do({ do: 'end-fight' }).do({ do: 'wait', minutes: 5 }))).toBe('dead');
  });

  test('are saved by one success on Dexterity + Medicine, and wake as they heal', () => {
    const fight = dying().do(aid(0));
    expect([fight.roll().pool, status(fight)]).toEqual([5, 'dying']);
    fight.do(aid(1)).do({ do: 'wait', minutes: 30 });
    expect([fight.wounds('mark'), status(fight)]).toEqual(['7L', 'unconscious']);
    expect([fight.do({ do: 'wait', days: 2 }).wounds('mark'), status(fight)]).toEqual(['6L', 'up']);
  });

  test('who are pulled back by the GM start a whole new minute if they fall again', () => {
    const fight = dying().do({ do: 'wait', rounds: 19 });
    fight.do({ do: 'edit', who: 'mark', set: { wounds: { lethal: 6 } } }).do(damage(1, 'lethal'));
    expect(fight.do({ do: 'wait', rounds: 19 }).wounds('mark')).toBe('7L');
  });
});
