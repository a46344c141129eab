import { expect, test } from 'vitest';
import { duel, faces, gun, shooter, shot } from '../../../test/support/moments.ts';

const F = 'firefight';
const cover = { level: 2, durability: 3 };
const fire = (fight, dice, more = { cover }) => fight.do(shot({ ...more, dice: { raider: dice } }));

test.each([
  [[8, 2, 2, 2], ''],
  [[8, 9, 2, 2], '1L'],
  [[2, 2, 2, 2], ''],
])('behind a car, %j does "%s"', (dice, wounds) => {
  const fight = fire(duel(F), dice);
  expect([fight.roll().pool, fight.wounds('mark')]).toEqual([4, wounds]);
});

test("what gets through comes off the car's Structure", () => {
  const areas = [
    {
      kind: 'cover',
      ...cover,
      structure: 15,
      outline: [
        [7, -2],
        [9, -2],
        [9, 2],
        [7, 2],
      ],
    },
  ];
  const fight = duel(F, { at: [0, 0] }, { at: [10, 0] }, { areas });
  expect(fire(fight, [8, 2, 2, 2], {}).state.map.areas[0].structure).toBe(15);
  expect([fire(fight, [8, 9, 2, 2], {}).state.map.areas[0].structure, fight.wounds('mark')]).toEqual([
    14,
    '1L',
  ]);
});

test('piercing rounds lower the Durability', () => {
  expect(fire(duel(F, { weapons: [gun(2, { piercing: 2 })] }), [8, 2, 2, 2]).wounds('mark')).toBe('2L');
});

test('total concealment is a chance die whatever the bonuses, and heavy concealment is -3', () => {
  const fight = duel(F);
  fight.do({ do: 'add', entries: [shooter(), shooter()] });
  fight.state.cast
    .slice(2)
    .forEach(({ id }, i) => fight.attack(id, 'mark', { bearing: 90 * i, dice: { [id]: faces(0, 6) } }));
  const flanked = (concealment) => fight.pool(shot({ modifier: 6, bearing: 180, concealment }));
  expect([flanked(undefined), flanked('total'), flanked(3)]).toEqual([16, 0, 13]);
});

test('with both, the worse level counts, and concealment takes nothing off the damage', () => {
  expect([1, 3].map((concealment) => duel(F).pool(shot({ cover, concealment })))).toEqual([4, 3]);
  expect(fire(duel(F), faces(1, 4), { concealment: 2 }).wounds('mark')).toBe('3L');
});

test.each([
  ['durability', '3L'],
  ['durability-and-structure', '1L'],
])('with cover.exceed %s, 6 damage past Durability 3 and Structure 2 is %s', (exceed, wounds) => {
  const fight = duel({ preset: F, rulings: { 'cover.exceed': exceed } });
  expect(fire(fight, faces(4, 4), { cover: { ...cover, structure: 2 } }).wounds('mark')).toBe(wounds);
});

test('with the rule off, partial cover only conceals', () => {
  expect(fire(duel({ preset: F, without: ['cover-and-concealment'] }), [8, 2, 2, 2]).wounds('mark')).toBe(
    '3L',
  );
});
