import { expect, test } from 'vitest';
import { brawler, duel, faces, shot, survivor } from '../../../test/support/moments.ts';

const W = 'war-of-the-dead';
const atHead = (dice) => shot({ called: 'head', dice: { raider: dice } });

test('a shot at the head is at -5, and leaves an aggravated wound that bleeds and is treated at -2', () => {
  const fight = duel(
    W,
    {},
    {},
    { cast: { medic: survivor({ attributes: { intelligence: 3 }, skills: { medicine: 2 } }) } },
  );
  fight.do(atHead([8, 9, 2]));
  expect(fight.roll().pool).toBe(3);
  expect(fight.roll().lines).toContainEqual({ label: 'Head shot', dice: -5, rule: 'aggravated-head-shots' });
  expect(fight.wounds('mark')).toBe('2A');
  expect(fight.conditions('mark')).toContain('bleeding');
  expect(fight.pool({ do: 'stabilize', who: 'medic', target: 'mark' })).toBe(3);
});

test("under both sets, the gun's damage is aggravated too", () => {
  const fight = duel('combined').do(atHead([8]));
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([1, '3A']);
});

test("a zombie's head is organic", () => {
  expect(
    duel(W, {}, { template: 'zombie' })
      .do(atHead([8, 9, 2]))
      .wounds('mark'),
  ).toBe('2A');
});

test.each([
  ['against a statue', W, { traits: ['inorganic'] }],
  ['with the rule off', { preset: W, without: ['aggravated-head-shots'] }, {}],
])('%s, it is the plain called shot at -3', (_, rules, mark) => {
  const fight = duel(rules, {}, mark).do(atHead(faces(2, 5)));
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([5, '2L']);
});

test('a vest is no help, and a helmet turns the round to bashing', () => {
  expect(
    duel(W, {}, { armor: 'kevlar-vest' })
      .do(atHead([8, 9, 2]))
      .wounds('mark'),
  ).toBe('2A');
  const fight = duel(W, {}, { armor: 'helmet' }).do(atHead([8]));
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([1, '1B']);
});

test.each([
  [true, 3, '2A'],
  [false, 5, '2B'],
])('with head-shots.unarmed %s, a punch of 8 dice to the head is %i and does %s', (value, dice, wounds) => {
  const fight = duel({ preset: W, rulings: { 'head-shots.unarmed': value } }, brawler());
  fight.do({ ...atHead(faces(2, dice)), modifier: 4 });
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([dice, wounds]);
});

test.each([
  ['same', 'eye', -5],
  ['harder', 'eye', -7],
  ['harder', 'head', -5],
])('under the ruling %s, a shot at the %s is %i', (eye, called, dice) => {
  const fight = duel({ preset: 'war-of-the-dead', rulings: { 'head-shots.eye': eye } });
  expect(fight.pool(shot({ called }))).toBe(8 + dice);
});
