import { expect, test } from 'vitest';
import { alone, duel, faces, roll, shot } from '../../../test/support/moments.ts';

const F = 'firefight';
const then = (choice, pool, dice) =>
  roll(pool, { dice: { mark: dice }, answers: { mark: { 'after-roll': choice } } });

test('8-again bought late keeps the dice, and adds one for each 8 or 9', () => {
  const fight = alone(F).begin(roll(4, { dice: { mark: [8, 9, 10, 3, 8, 2, 9, 5, 4] } }));
  expect(fight.prompt().roll.successes).toBe(4);
  fight.answer('8-again');
  expect(fight.roll()).toMatchObject({
    pool: 4,
    faces: [8, 9, 10, 3, 8, 2, 9, 5, 4],
    successes: 5,
    outcome: 'exceptional',
  });
  expect([fight.willpower('mark'), fight.prompt()]).toEqual([3, undefined]);
});

test('8-again can be bought beforehand, and then nothing more', () => {
  const fight = alone(F).begin(roll(2, { willpower: '8-again', dice: { mark: [8, 2, 9, 3] } }));
  expect([fight.roll().successes, fight.willpower('mark'), fight.prompt()]).toEqual([2, 3, undefined]);
});

test('a worse reroll stands, with no third try', () => {
  const fight = alone(F)
    .begin(roll(3, { dice: { mark: [8, 2, 3, 1, 2, 3] } }))
    .answer('reroll');
  expect(fight.rolls()).toMatchObject([{ faces: [1, 2, 3], successes: 0, outcome: 'failure' }]);
  expect([fight.willpower('mark'), fight.prompt()]).toEqual([3, undefined]);
});

test('with willpower.reroll failed, only a failure can be rerolled', () => {
  const fight = alone({ preset: F, rulings: { 'willpower.reroll': 'failed' } });
  expect(() => fight.do(then('reroll', 3, [8, 2, 3]))).toThrow(/not on offer/);
  expect(fight.willpower('mark')).toBe(4);
  expect(fight.do(then('reroll', 3, [1, 2, 3, 8, 2, 3])).roll().successes).toBe(1);
});

test('a chance die can be rerolled into disaster, and takes no 8-again', () => {
  expect(
    alone(F)
      .do(then('reroll', 0, [5, 1]))
      .roll().outcome,
  ).toBe('dramatic');
  expect(() => alone(F).do(then('8-again', 0, [8]))).toThrow(/not on offer/);
  expect(() => alone(F).do(roll(0, { willpower: '8-again' }))).toThrow(/8-again/);
});

test('+3 comes only beforehand, and is summed with the penalties', () => {
  expect(() => alone(F).do(then('dice', 3, [8, 2, 3]))).toThrow(/not on offer/);
  expect(
    alone(F)
      .do(roll(-2, { willpower: 'dice' }))
      .roll().pool,
  ).toBe(1);
});

test('a hit does nothing until it is accepted', () => {
  const fight = duel(F).begin(shot({ dice: { raider: [...faces(3, 6), ...faces(0, 6)] } }));
  expect(fight.wounds('mark')).toBe('');
  expect(fight.restart().answer('reroll').wounds('mark')).toBe('');
});

test('the second roll of a shot through total cover can be rerolled', () => {
  const fight = duel({ preset: 'core', with: ['willpower-options'] });
  fight.begin(shot({ cover: { durability: 1 }, dice: { raider: [...faces(2, 8), 2, 8] } }));
  expect(fight.answer('keep').answer('reroll').wounds('mark')).toBe('1L');
});

test('failed nerve can be rerolled', () => {
  const dice = { raider: faces(0, 6), mark: [...faces(0, 4), ...faces(1, 4)] };
  const fight = duel(F).do(shot({ dice, answers: { mark: { 'after-roll': 'reroll' } } }));
  expect([fight.conditions('mark'), fight.willpower('mark')]).toEqual([[], 3]);
});

test('nothing is offered with no Willpower left, or with the rule off', () => {
  expect(alone(F, { willpowerLeft: 0 }).begin(roll(3)).prompt()).toBeUndefined();
  const off = alone({ preset: F, without: ['willpower-options'] });
  expect(off.begin(roll(3)).prompt()).toBeUndefined();
  expect(() => off.do(roll(3, { willpower: '8-again' }))).toThrow(/8-again/);
});
