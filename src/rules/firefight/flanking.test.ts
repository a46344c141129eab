import { expect, test } from 'vitest';
import {
  brawler,
  duel,
  faces,
  scene,
  shooter,
  shot,
  survivor,
  turnOf,
} from '../../../test/support/moments.ts';

const F = 'firefight';
const NAMES = ['a', 'b', 'c', 'd'];
const gang = (rules = F, entry = {}) =>
  scene({
    rules,
    cast: {
      ...Object.fromEntries(NAMES.map((id) => [id, shooter(entry)])),
      mark: survivor({ traits: ['fearless'], derived: { health: 200 } }),
    },
  });
const bonus = (fight) => fight.roll().lines.find(({ rule }) => rule === 'flanking')?.dice ?? 0;
const miss = (fight, who, bearing) =>
  bonus(fight.attack(who, 'mark', { bearing, dice: { [who]: faces(0, 6) } }));
const from = (bearings, fight = gang()) => bearings.map((bearing, i) => miss(fight, NAMES[i], bearing));

test('three who miss from three sides get +0, +2 and +4, and the next round starts afresh', () => {
  const fight = gang().start(...NAMES, 'mark');
  const bonuses = [0, 90, 180].map((bearing, i) => {
    const dice = miss(fight, NAMES[i], bearing);
    fight.endTurn();
    return dice;
  });
  expect(bonuses).toEqual([0, 2, 4]);
  expect(miss(turnOf(fight, 'a'), 'a', 270)).toBe(0);
});

test('nobody flanks with themselves, and one teammate counts once', () => {
  const fight = gang();
  expect([miss(fight, 'a', 0), miss(fight, 'a', 90), miss(fight, 'b', 180)]).toEqual([0, 0, 2]);
});

test.each([
  [[0, 44.9], 0],
  [[0, 45], 2],
  [[350, 20], 0],
  [[44, 46], 0],
  [[0, 10, 90], 2],
  [[30, 0, 60, 180], 4],
])('after attacks from %j the last has +%i', (bearings, dice) => {
  expect(from(bearings).at(-1)).toBe(dice);
});

test('bearings come from where each stood, with a blade as with a gun, and another side is no teammate', () => {
  const cast = {
    knife: { ...brawler('knife'), at: [1, 1] },
    stranger: shooter({ side: 'others', at: [-5, 0] }),
  };
  const fight = duel(F, { at: [10, 0] }, { at: [0, 0], derived: { health: 50 } }, { cast });
  fight.do(shot()).do({ do: 'place', who: 'raider', at: [5, 5] });
  expect([bonus(fight.attack('stranger', 'mark')), bonus(fight.attack('knife', 'mark'))]).toEqual([0, 2]);
});

test('covering fire gives it and gets it', () => {
  const fight = gang();
  const cover = (who, bearing) => bonus(fight.do({ do: 'covering-fire', who, target: 'mark', bearing }));
  expect([cover('a', 0), cover('b', 90), miss(fight, 'c', 180)]).toEqual([0, 2, 4]);
});

test.each([
  ['none', [0, 2, 4, 6]],
  [4, [0, 2, 4, 4]],
])('with flanking.cap %s, four sides give %j', (cap, bonuses) => {
  expect(from([0, 90, 180, 270], gang({ preset: F, rulings: { 'flanking.cap': cap } }))).toEqual(bonuses);
});

test.each([
  [true, 2],
  [false, 0],
])('with flanking.mindless %s, a second mindless attacker has +%i', (value, dice) => {
  const fight = gang({ preset: F, rulings: { 'flanking.mindless': value } }, { traits: ['mindless'] });
  expect(from([0, 90], fight)).toEqual([0, dice]);
});

test('with the rule off, nobody gains', () => {
  const fight = gang({ preset: F, without: ['flanking'] });
  from([0, 90], fight);
  expect(fight.roll().pool).toBe(6);
});
