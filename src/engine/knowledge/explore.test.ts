import fc from 'fast-check';
import { expect, test } from 'vitest';
import { strips, unpackGround } from '../../geometry/ground.ts';
import { explore as exploreWith } from './explore.ts';

const explore = (ground, known, places) =>
  exploreWith(
    ground,
    known,
    places.map((at) => ({ at })),
  );

const wall = (from, to, more = {}) => ({
  id: `${from}/${to}`,
  kind: 'wall',
  from,
  to,
  clear: false,
  durability: 2,
  structure: 5,
  ...more,
});
const sides = [wall([10, -1], [10, 4]), wall([10, 6], [10, 11])];
const door = wall([10, 4], [10, 6], { kind: 'door' });
const back = wall([15, 0], [15, 10]);
const map = (...walls) => ({ width: 20, height: 10, walls, areas: [] });
const squareMetres = ({ ground }) => {
  const cells = unpackGround(ground);
  return strips(cells).reduce((sum, { left, right }) => sum + (right - left) * cells.size ** 2, 0);
};

test('a shut door hides the next room, and an open one shows it', () => {
  const first = explore(map(...sides, door, back), null, [[5, 5]]);
  expect(first.walls).toHaveLength(3);
  expect(squareMetres(first)).toBeCloseTo(100);
  const second = explore(map(...sides, { ...door, open: true }, back), first, [[5, 5]]);
  expect(second.walls).toContain(back);
  expect(second.walls.find(({ id }) => id === door.id).open).toBe(true);
  expect(squareMetres(second)).toBeCloseTo(115, 0);
});

test('nothing new gives the same object, after a save too', () => {
  const house = map(...sides, door, back);
  const saved = structuredClone(explore(house, null, [[5, 5]]));
  expect(explore(house, saved, [[4, 4]])).toBe(saved);
});

test('an erased wall is remembered until somebody looks', () => {
  const known = explore(map(...sides, door, back), null, [[12, 5]]);
  const after = map(...sides, door);
  expect(explore(after, known, [[5, 5]]).walls).toContain(back);
  expect(explore(after, known, [[12, 5]]).walls).not.toContain(back);
});

test('explored ground survives a change in the size of the map', () => {
  const known = explore(map(...sides, door), null, [[5, 5]]);
  const walledIn = [wall([0, 0], [1, 0]), wall([1, 0], [0, 1]), wall([0, 1], [0, 0])];
  const wider = explore({ ...map(...walledIn), width: 160 }, known, [[0.2, 0.2]]);
  expect(squareMetres(wider)).toBeCloseTo(100);
});

test('walls that are not seen, and the order of walls, change nothing', () => {
  const spot = fc.tuple(fc.nat(20), fc.nat(10));
  const step = fc.integer({ min: -4, max: 4 });
  const one = fc.tuple(spot, step, step).map(([[x, y], dx, dy]) => wall([x, y], [x + dx, y + dy]));
  const walls = fc.uniqueArray(one, { selector: ({ id }) => id, maxLength: 60, size: 'max' });
  const blind = fc.property(walls, spot, (all, [x, y]) => {
    const eyes = [[x + 0.5, y + 0.5]];
    const seen = explore(map(...all), null, eyes);
    expect(explore(map(...seen.walls.toReversed()), null, eyes)).toEqual(seen);
  });
  fc.assert(blind, { seed: 5, numRuns: 300 });
});

test('going back to an older exploration, as an undo does, gives what it gave the first time', () => {
  const house = map(...sides, door, back);
  const start = explore(house, null, [[5, 5]]);
  const first = explore(house, start, [[12, 5]]);
  expect(explore(house, start, [[12, 5]])).toEqual(first);
  expect(explore(house, first, [[13, 5]]).walls).toBe(first.walls);
  expect(start.walls).not.toContain(back);
});
