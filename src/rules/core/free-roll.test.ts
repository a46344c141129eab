import { describe, expect, test } from 'vitest';
import { faces, roll, scene, shooter, survivor } from '../../../test/support/moments.ts';

const crew = (rules = 'core') =>
  scene({
    rules,
    cast: {
      mark: survivor({ skills: { crafts: 1 } }),
      handy: survivor({ skills: { crafts: 2 } }),
      clumsy: survivor(),
      raider: shooter(),
    },
  });
const REPAIR = ['dexterity', 'crafts'];

test('a pool can be a list or a line, and bonuses and penalties are summed before a chance die', () => {
  const fight = crew();
  expect([fight.pool(roll(REPAIR, { modifier: 2 })), fight.pool(roll('dex + crafts - 2'))]).toEqual([5, 1]);
  expect(fight.pool(roll(REPAIR, { modifier: -5, add: [{ label: 'Tools', dice: 2 }] }))).toBe(0);
});

describe('an extended roll', () => {
  const repair = (...successes) =>
    crew().do(roll(REPAIR, { extended: 4, dice: { mark: successes.flatMap((count) => faces(count, 3)) } }));

  test('adds up successes until the target is met', () => {
    const fight = repair(3, 1);
    expect([fight.rolls().length, fight.said()]).toEqual([
      2,
      expect.stringContaining('4 of 4 successes: done'),
    ]);
  });

  test('fails after as many rolls as its attribute and skill', () => {
    const fight = repair(1, 0, 2);
    expect([fight.rolls().length, fight.said()]).toEqual([
      3,
      expect.stringContaining('3 of 4 successes: it has failed'),
    ]);
  });
});

test.each([
  [2, 1, 'Mark wins'],
  [1, 2, 'Raider wins'],
  [1, 1, 'A tie'],
])('in a contest, %i against %i: %s', (mine, theirs, news) => {
  const against = { who: 'raider', pool: ['wits', 'composure'] };
  expect(
    crew()
      .do(roll(REPAIR, { against, dice: { mark: faces(mine, 3), raider: faces(theirs, 4) } }))
      .said(),
  ).toContain(news);
});

test("each helper's success is a die for the leader, and a dramatic failure is -4", () => {
  const led = (clumsy) =>
    crew()
      .do(roll(REPAIR, { helpers: ['handy', 'clumsy'], dice: { handy: faces(3, 4), clumsy } }))
      .roll('roll').pool;
  expect([led([5]), led([1])]).toEqual([6, 2]);
});

test('nobody is helped by the unconscious', () => {
  const fight = crew().do({ do: 'set-status', who: 'handy', status: 'unconscious' });
  expect(() => fight.do(roll(REPAIR, { helpers: ['handy'] }))).toThrow(/unconscious/);
});

test('rote and 9-again reach the dice', () => {
  expect(
    crew()
      .do(roll(2, { rote: true, again: 9, dice: { mark: [9, 2, 8, 8] } }))
      .roll().successes,
  ).toBe(3);
});
