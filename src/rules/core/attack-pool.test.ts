import { describe, expect, test } from 'vitest';
import { alone, bat, brawler, derived, duel, faces, give, gun, shot } from '../../../test/support/moments.ts';

const yards = { units: 'yards' };
const pool = (raider, more, mark = {}) => duel('core', raider, mark, yards).pool(shot(more));

test('each kind of attack has its traits, the weapon adds dice, and Defense counts up close', () => {
  const fighter = (...weapons) => ({
    attributes: { strength: 4, dexterity: 3 },
    skills: { brawl: 1, weaponry: 2, athletics: 5, firearms: 4 },
    weapons,
  });
  expect([pool(fighter()), pool(fighter('brass-knuckles')), pool(fighter('sword'))]).toEqual([3, 4, 7]);
  expect(pool(fighter('knife'), { thrown: true, distance: 5 })).toBe(7);
  expect([undefined, 2.1, 2].map((distance) => pool(fighter(gun()), { distance }))).toEqual([9, 9, 7]);
});

test.each([
  ['dice', 9, '2L'],
  ['damage', 6, '3L'],
  ['both', 9, '3L'],
])(
  'with weapon-rating %s, a gun of 3 dice and 1 damage throws %i, two successes do %s, and none do nothing',
  (rating, dice, wounds) => {
    const fire = (successes) =>
      duel({ preset: 'core', rulings: { 'weapon-rating': rating } }, { weapons: [gun(3, { damage: 1 })] }).do(
        shot({ dice: { raider: faces(successes, dice) } }),
      );
    expect([fire(2).roll().pool, fire(2).wounds('mark'), fire(0).wounds('mark')]).toEqual([dice, wounds, '']);
  },
);

test.each([
  [20, 8],
  [20.1, 6],
  [40, 6],
  [40.1, 4],
  [80, 4],
  [80.1, 0],
  [160, 0],
])('ranges of 20/40/80 at %d yards leave %i of 8 dice', (distance, dice) => {
  expect(pool({ weapons: [gun(2, { ranges: [20, 40, 80] })] }, { distance })).toBe(dice);
});

test('past twice long range there is no shot, and past 2 yards no blow', () => {
  expect(() => pool({}, { distance: 160.1 })).toThrow(/out of range/);
  expect(() => pool(brawler(), { distance: 2.1 })).toThrow(/out of reach/);
});

test.each([
  [{ called: 'torso' }, -1],
  [{ called: 'limb' }, -2],
  [{ called: 'head' }, -3],
  [{ called: 'hand' }, -4],
  [{ called: 'eye' }, -5],
  [{ offHand: true }, -2],
  [{ avoid: 2 }, -4],
  [{ concealment: 1 }, -1],
  [{ concealment: 3 }, -3],
  [{ cover: { level: 2, durability: 9 } }, -2],
  [{ concealment: 'total' }, -8],
])('%j is %i to a shot of 8', (more, dice) => {
  expect(pool({}, more)).toBe(8 + dice);
});

test('a weapon that is too heavy, or improvised, is -1', () => {
  expect([2, 3, 5].map((strength) => pool({ weapons: [gun(2, { strength })] }))).toEqual([8, 7, 7]);
  expect(pool(brawler({ ...bat, improvised: true }))).toBe(4);
});

test('a prone target is -2 at range and +2 up close', () => {
  expect([{}, brawler()].map((raider) => duel('core', raider).do(give('prone')).pool(shot()))).toEqual([
    6, 6,
  ]);
});

test('a shotgun has 9-again', () => {
  const fight = duel('core', { weapons: ['shotgun'] }).do(shot({ dice: { raider: [9, ...faces(0, 8), 8] } }));
  expect(fight.wounds('mark')).toBe('2L');
});

describe('armor', () => {
  const mark = { armor: { general: 1, ballistic: 3 } };

  test('is ballistic against guns and general against the rest, less any piercing', () => {
    expect([pool({}, {}, mark), pool(brawler(), {}, mark)]).toEqual([5, 3]);
    expect([1, 5].map((piercing) => pool({ weapons: [gun(2, { piercing })] }, {}, mark))).toEqual([6, 8]);
  });

  test('counts only over the spot that is hit', () => {
    const flak = { armor: 'flak-jacket' };
    expect(['torso', 'arm', 'leg', 'head'].map((called) => pool({}, { called }, flak))).toEqual([4, 3, 6, 5]);
  });

  test.each([
    ['kevlar-vest', gun(5, { piercing: 2 }), '2B'],
    ['kevlar-vest', gun(2, { piercing: 3 }), '2L'],
    ['kevlar-vest', 'crossbow', '2L'],
    [{ ballistic: 3 }, gun(), '2L'],
  ])('%j, shot with %j, lets through %s', (armor, weapon, wounds) => {
    const fight = duel('core', { weapons: [weapon] }, { armor });
    expect(fight.do(shot({ dice: { raider: faces(2, fight.pool(shot())) } })).wounds('mark')).toBe(wounds);
  });

  test('that is bulky costs Defense and Speed', () => {
    const fight = alone('core', { armor: 'riot-gear' });
    expect([derived(fight, 'mark', 'defense'), derived(fight, 'mark', 'speed')]).toEqual([0, 8]);
  });
});
