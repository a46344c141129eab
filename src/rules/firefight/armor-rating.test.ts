import { expect, test } from 'vitest';
import { duel, faces, gun, shot } from '../../../test/support/moments.ts';

const plate = { armor: { general: 1, ballistic: 2 } };
const fire = (rules, weapon, mark, dice = [8, 9, 2, 3]) =>
  duel(rules, { weapons: [weapon] }, mark).do(shot({ dice: { raider: dice } }));

test('ballistic 2 takes two dice, and turns a rating of 2 to bashing that does not bleed', () => {
  const fight = fire('combined', gun(2), plate);
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([4, '4B']);
  expect(fight.conditions('mark')).not.toContain('bleeding');
});

test.each([plate, { armor: 'kevlar-vest' }])('a rating of 3 goes through %j, and bleeds', (mark) => {
  const fight = fire('combined', gun(3), mark);
  expect(fight.wounds('mark')).toBe('5L');
  expect(fight.conditions('mark')).toContain('bleeding');
});

test('piercing comes off the rating in both the pool and the test', () => {
  const fight = fire('firefight', gun(2, { piercing: 1 }), plate, faces(2, 5));
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([5, '4L']);
});

test("the test uses the gun's dice, not its damage", () => {
  expect(fire('firefight', gun(3, { damage: 2 }), plate).wounds('mark')).toBe('4L');
});

test('with the rule off, only the bulletproof flag counts', () => {
  const off = { without: ['armor-rating'] };
  expect(fire(off, gun(2), plate).wounds('mark')).toBe('4L');
  expect(fire(off, gun(3), { armor: 'kevlar-vest' }).wounds('mark')).toBe('5B');
});
