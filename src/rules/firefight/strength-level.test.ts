import { expect, test } from 'vitest';
import { alone, faces, roll } from '../../../test/support/moments.ts';

const F = 'firefight';
const porter = (load, rules = F) => alone(rules, { attributes: { strength: 3 }, load });
const pools = (fight) =>
  [
    ['strength', 'stamina'],
    ['wits', 'composure'],
  ].map((pool) => fight.pool(roll(pool)));
const lift = (dice) => ({ do: 'lift', who: 'mark', dice: { mark: dice } });

test.each([
  [75, [5, 4]],
  [75.5, [4, 3]],
  [100, [4, 3]],
])('Strength 3 under %d lb has %j dice for body and mind', (load, dice) => {
  expect(pools(porter(load))).toEqual(dice);
});

test('Strength 3 cannot carry 100.5 lb, or walk off with it', () => {
  expect(() => porter(100.5)).toThrow(/cannot carry/);
  const fight = porter(75).do({ do: 'edit', who: 'mark', set: { load: 100.5 } });
  expect(() => fight.do({ do: 'move', who: 'mark', to: [1, 0] })).toThrow(/cannot carry/);
});

test('Strength 3 and three successes lift 1,000 lb', () => {
  const fight = porter(0).do(lift([8, 9, 10, 2, 3, 4]));
  expect([fight.roll().pool, fight.said()]).toEqual([5, expect.stringMatching(/row 6 .*: 1,000 lb/)]);
});

const CHART =
  '40 100 250 400 650 1,000 1,500 2,500 4,000 6,000 8,000 10,000 12,000 15,000 20,000 25,000 30,000 35,000 40,000 50,000';

test.each(CHART.split(' ').map((pounds, i) => [i + 1, pounds]))('row %i is %s lb', (strength, pounds) => {
  const fight = alone(F, { attributes: { strength } }).do(lift(faces(0, strength + 2)));
  expect(fight.said()).toContain(`row ${strength} of the lifting chart: ${pounds} lb`);
});

test('past row 20 the GM decides', () => {
  expect(
    alone(F, { attributes: { strength: 20 } })
      .do(lift(faces(1, 22)))
      .said(),
  ).toContain('the GM decides');
});

test("with the rule off, load and chart are the base game's", () => {
  const off = { preset: F, without: ['strength-level'] };
  expect(pools(porter(100.5, off))).toEqual([3, 4]);
  expect(
    porter(0, off)
      .do(lift(faces(3, 5)))
      .said(),
  ).toContain('800 lb');
});
