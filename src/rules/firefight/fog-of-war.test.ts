import { describe, expect, test } from 'vitest';
import { duel, faces, shot, survivor } from '../../../test/support/moments.ts';

const F = 'firefight';
const OFF = { preset: F, without: ['fog-of-war'] };
const lookout = { attributes: { wits: 3 } };
const spot = (more) => ({ do: 'spot', who: 'mark', target: 'raider', ...more });
const apart = (far, more = {}, rules = F, raider = {}) =>
  duel(rules, { at: [far, 0], weapons: ['rifle'], ...raider }, { ...lookout, at: [0, 0] }, more);
const sees = (fight) => fight.who('mark').aware.raider === 'seen';
const brushAt = (x) => ({
  kind: 'concealment',
  level: 1,
  outline: [
    [x - 5, -5],
    [x + 5, -5],
    [x + 5, 5],
    [x - 5, 5],
  ],
});

test.each([
  [300, 5],
  [301, 5],
  [399, 5],
  [400, 4],
  [450, 4],
  [500, 3],
  [800, 0],
])('at %i m, Perception 5 looks with %i', (far, dice) => {
  expect([apart(far).pool(spot()), duel(F, {}, lookout).pool(spot({ distance: far }))]).toEqual([dice, dice]);
});

test('a scope or binoculars cancel the distance, and nothing else', () => {
  expect(apart(800).pool(spot({ optics: true }))).toBe(5);
  expect(apart(800).pool(spot({ optics: true, concealment: 2 }))).toBe(3);
  expect(duel(F, {}, { ...lookout, items: ['binoculars'] }).pool(spot({ distance: 800 }))).toBe(5);
});

test('someone behind partial cover is as hard to spot as someone concealed', () => {
  const areas = [
    {
      kind: 'cover',
      level: 2,
      outline: [
        [398, -2],
        [399, -2],
        [399, 2],
        [398, 2],
      ],
    },
  ];
  expect(apart(400, { areas }).pool(spot())).toBe(2);
});

test('with fog.round up, part of 100 m counts', () => {
  const up = { preset: F, rulings: { 'fog.round': 'up' } };
  expect([300, 301, 400, 450].map((far) => apart(far, {}, up).pool(spot()))).toEqual([5, 4, 4, 3]);
});

test('someone in the open is seen up to 300 m, which is between 328 and 329 yards', () => {
  expect([300, 301].map((far) => sees(apart(far)))).toEqual([true, false]);
  expect([328, 329].map((far) => sees(apart(far, { units: 'yards' })))).toEqual([true, false]);
});

test('beyond that, a successful look finds them', () => {
  const fight = apart(400);
  expect(sees(fight.do(spot({ dice: { mark: faces(0, 4) } })))).toBe(false);
  expect(sees(fight.do(spot({ dice: { mark: faces(1, 4) } })))).toBe(true);
});

test('someone in brush gets one passive roll on coming within 300 m, and attacking gives them away', () => {
  const fight = apart(303, { areas: [brushAt(300)] });
  const creep = (x, dice = []) =>
    fight
      .do({ do: 'move', who: 'raider', to: [x, 0], dice: { mark: dice } })
      .rolls()
      .filter(({ who }) => who === 'mark');
  expect(creep(301)).toEqual([]);
  expect(creep(300, faces(0, 5))).toMatchObject([{ who: 'mark', pool: 5 }]);
  expect([creep(299), sees(fight)]).toEqual([[], false]);
  expect(sees(fight.do(shot({ modifier: -9, dice: { raider: [2] } })))).toBe(true);
});

describe('from 400 m', () => {
  const heard = (fight) => fight.rolls('perception').filter(({ who }) => who === 'mark').length;

  test('a gunshot earns a roll, which can find the shooter', () => {
    const fight = apart(400).do(
      shot({ modifier: -9, dice: { raider: [2], mark: [...faces(1, 4), ...faces(1, 4)] } }),
    );
    expect([fight.roll('perception').pool, sees(fight)]).toEqual([4, true]);
  });

  test('a shot at a lock earns one too, and a crossbow bolt none', () => {
    const smash = { do: 'smash', who: 'raider', durability: 2 };
    expect([
      heard(apart(400).do(smash)),
      heard(apart(400, {}, F, { weapons: ['crossbow'] }).do(smash)),
    ]).toEqual([1, 0]);
  });

  test('a burst across two people is one noise', () => {
    const fight = apart(400, { cast: { friend: survivor({ at: [0, 2] }) } }, F, {
      weapons: ['assault-rifle'],
    });
    fight.do(
      shot({
        burst: 'medium',
        targets: ['friend'],
        modifier: -9,
        dice: { raider: [2, 2], mark: faces(0, 8) },
      }),
    );
    expect(heard(fight)).toBe(1);
  });
});

test('with the rule off, distance hides nobody', () => {
  expect([sees(apart(800, {}, OFF)), apart(800, {}, OFF).pool(spot())]).toEqual([true, 5]);
});

test.each([
  ['nothing', 350, 4],
  ['hinders', 350, 2],
  ['hinders', 300, 4],
])('under the ruling %s, finding someone prone at %i m takes %i dice', (ruling, distance, dice) => {
  const fight = duel({ preset: 'firefight', rulings: { 'fog.prone': ruling } }).do({
    do: 'add-condition',
    who: 'mark',
    id: 'prone',
  });
  expect(fight.pool({ do: 'spot', who: 'raider', target: 'mark', distance })).toBe(dice);
});
