import { describe, expect, test } from 'vitest';
import { duel, faces, gun, kinds, shot, wall } from '../../../test/support/moments.ts';

const W = 'war-of-the-dead';
const through = (cover, more = {}) => shot({ cover, through: true, ...more });
const TOTAL = { level: 'total' };

test('Durability up to the rating comes off the pool, and nothing off the damage', () => {
  const fight = duel(W).do(through({ durability: 2 }, { dice: { raider: faces(1, 6) } }));
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([6, '1L']);
});

test('Durability above it stops the bullet, which is spent and still frightens', () => {
  const fight = duel(W, { weapons: [gun(2, { clip: 6 })] }).do(through({ durability: 3 }));
  expect([kinds(fight), fight.wounds('mark'), fight.who('raider').weapons[0].loaded]).toEqual([
    ['nerve'],
    '',
    5,
  ]);
});

test('birdshot does not get through a plank', () => {
  expect(kinds(duel(W, { weapons: [gun(4, { shot: true })] }).do(through({ durability: 1 })))).toEqual([
    'nerve',
  ]);
});

test('bulletproof glass stops a pistol, unless its rounds are piercing', () => {
  const glass = through({ ...TOTAL, durability: 1, vsBullets: 3, clear: true });
  expect(kinds(duel(W).do(glass))).toEqual(['nerve']);
  expect(duel(W, { weapons: [gun(2, { piercing: 1 })] }).pool(glass)).toBe(8);
});

test('two walls add up', () => {
  const behind = (...xs) =>
    duel(
      W,
      { at: [0, 0] },
      { at: [10, 0] },
      { walls: xs.map((x) => wall([x, -5], [x, 5], { durability: 1 })) },
    );
  expect([behind(3).pool(shot()), behind(3, 6).pool(shot())]).toEqual([7, 6]);
  expect(kinds(behind(3, 6, 8).do(shot()))).toEqual(['nerve']);
});

test('under both sets, a window costs a die and no damage, and a door leaves a chance die', () => {
  const fight = duel('combined').do(
    through({ ...TOTAL, durability: 1, clear: true }, { dice: { raider: [8, 2, 3, 4, 5] } }),
  );
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([5, '3L']);
  expect(duel('combined').pool(through({ ...TOTAL, durability: 1 }))).toBe(0);
});

test('partial cover is charged once: through it in dice, or at what shows in level and damage', () => {
  const cover = { level: 3, durability: 1 };
  expect(
    duel('combined')
      .do(through(cover, { dice: { raider: faces(1, 5) } }))
      .wounds('mark'),
  ).toBe('3L');
  const showing = duel('combined').do(shot({ cover, dice: { raider: faces(1, 3) } }));
  expect([showing.roll().pool, showing.wounds('mark')]).toEqual([3, '2L']);
});

test('with the rule off, there is no going through partial cover', () => {
  const fight = duel({ preset: W, without: ['shooting-through-cover'] });
  expect(fight.pool(through({ level: 1, durability: 3 }))).toBe(7);
});

describe.each([
  ['by hand', (rules, clear, durability) => [duel(rules), { cover: { ...TOTAL, durability, clear } }]],
  [
    'on a map',
    (rules, clear, durability) => [
      duel(rules, { at: [0, 0] }, { at: [10, 0] }, { walls: [wall([5, -5], [5, 5], { durability, clear })] }),
      {},
    ],
  ],
])('total cover %s', (_, behind) => {
  const fire = (rules, clear, durability, dice) => {
    const [fight, situation] = behind(rules, clear, durability);
    fight.do(shot({ ...situation, dice: { raider: dice } }));
    return [fight.rolls('attack').map(({ pool }) => pool), fight.wounds('mark')];
  };

  test.each([
    ['core', true, [...faces(3, 8), 8, 2], [8, 2], '1L'],
    ['core', false, [...faces(3, 8), 8, 2], [8, 2], '1L'],
    [W, true, faces(3, 7), [7], '3L'],
    [W, false, faces(3, 7), [7], '3L'],
    ['firefight', true, faces(3, 6), [6], '4L'],
    ['firefight', false, [10, 2], [0], '2L'],
    ['combined', true, faces(3, 5), [5], '5L'],
    ['combined', false, [10, 2], [0], '3L'],
  ])('of Durability 1 in %s (clear: %s)', (rules, clear, dice, pools, wounds) => {
    expect(fire(rules, clear, 1, dice)).toEqual([pools, wounds]);
  });

  test.each([
    [W, true],
    [W, false],
    ['combined', true],
    ['combined', false],
  ])('of Durability 3 stops the shot in %s (clear: %s)', (rules, clear) => {
    expect(fire(rules, clear, 3, [])).toEqual([[], '']);
  });
});
