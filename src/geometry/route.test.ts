import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathEnd, pathLength } from './path.ts';
import { distance } from './point.ts';
import { findRoute, firstBlocked, routeToward } from './route.ts';

const wall = (from, to, more = {}) => ({ from, to, clear: false, structure: 5, ...more });
const layout = (walls, areas = []) => ({ walls, areas });
const car = {
  kind: 'cover',
  level: 2,
  structure: 10,
  outline: [
    [4, -1],
    [6, -1],
    [6, 1],
    [4, 1],
  ],
};
const room = (door) =>
  layout([
    wall([5, -5], [5, 3]),
    wall([5, 3], [5, 4], door),
    wall([5, 4], [5, 5]),
    wall([5, 5], [15, 5]),
    wall([15, 5], [15, -5]),
    wall([15, -5], [5, -5]),
  ]);

test('open ground is crossed in a straight line, up to the limit exactly', () => {
  expect(findRoute(layout([]), [0, 0], [3, 4], 5)).toEqual([
    [0, 0],
    [3, 4],
  ]);
  expect(findRoute(layout([]), [0, 0], [3, 4], 4.99)).toBeNull();
});

test('a room is entered by its open door, and not by a shut one or a window', () => {
  const path = findRoute(room({ open: true }), [0, 0], [10, 0]);
  expect(pathLength(path)).toBeGreaterThan(2 * Math.hypot(5, 3));
  expect(pathLength(path)).toBeLessThan(2 * Math.hypot(5, 3) + 0.4);
  expect(findRoute(room({ open: true }), [0, 0], [10, 0], 11)).toBeNull();
  expect(findRoute(room({ open: false }), [0, 0], [10, 0])).toBeNull();
  expect(findRoute(room({ clear: true }), [0, 0], [10, 0])).toBeNull();
  expect(findRoute(room({ structure: 0 }), [0, 0], [10, 0])).toEqual(path);
});

test('nobody stops on a wall, but someone caught in a shut doorway can leave it', () => {
  expect(findRoute(room({}), [0, 0], [5, 0])).toBeNull();
  expect(
    firstBlocked(room({}), [
      [0, 0],
      [5, 0],
      [9, 0],
    ]),
  ).toBeCloseTo(4.8);
  expect(findRoute(room({}), [5, 3.5], [9, 0])).toHaveLength(2);
});

test('a car is walked round or out of, and not into', () => {
  const street = layout([], [car]);
  expect(findRoute(street, [0, 0], [10, 0])).toHaveLength(4);
  expect(findRoute(street, [5, 0], [10, 0])).toHaveLength(2);
  expect(findRoute(street, [0, 0], [5, 0])).toBeNull();
  expect(
    firstBlocked(street, [
      [0, 0],
      [10, 0],
    ]),
  ).toBeCloseTo(3.8);
  expect(findRoute(layout([], [{ ...car, structure: 0 }]), [0, 0], [10, 0])).toHaveLength(2);
});

test('a pursuit too long to plan still gets nearer', () => {
  const fences = Array.from({ length: 300 }, (_, i) =>
    wall([i + 0.5, i % 2 ? -1 : -9], [i + 0.5, i % 2 ? 9 : 1]),
  );
  const maze = layout([
    ...fences,
    wall([-1, 9], [301, 9]),
    wall([-1, -9], [301, -9]),
    wall([-1, -9], [-1, 9]),
  ]);
  const path = routeToward(maze, [0, 0], [300, 0]);
  expect(firstBlocked(maze, path)).toBeNull();
  expect(pathLength(path)).toBeGreaterThan(20);
  expect(pathEnd(path)[0]).toBeGreaterThan(5);
  expect(pathEnd(path)[0]).toBeLessThan(300);
});

test('on a grid of random walls, a route exists just when a flood fill gets there, and is never blocked', () => {
  const cell = fc.tuple(fc.nat(5), fc.nat(5));
  const sides = fc.array(fc.tuple(fc.nat(6), fc.nat(6), fc.boolean()), { maxLength: 70, size: 'max' });
  const agrees = fc.property(sides, cell, cell, (all, start, goal) => {
    const shut = new Set(all.map(String));
    const steps = new Map([[String(start), 0]]);
    for (const [key, count] of steps) {
      const [x, y] = key.split(',').map(Number);
      const ways = [
        [
          [x - 1, y],
          [x, y, true],
        ],
        [
          [x + 1, y],
          [x + 1, y, true],
        ],
        [
          [x, y - 1],
          [x, y, false],
        ],
        [
          [x, y + 1],
          [x, y + 1, false],
        ],
      ];
      for (const [next, side] of ways) {
        const free = !shut.has(String(side)) && next.every((n) => n >= -1 && n <= 7);
        if (free && !steps.has(String(next))) steps.set(String(next), count + 1);
      }
    }
    const map = layout(all.map(([x, y, upright]) => wall([x, y], upright ? [x, y + 1] : [x + 1, y])));
    const [from, to] = [start, goal].map(([x, y]) => [x + 0.5, y + 0.5]);
    const path = findRoute(map, from, to);
    if (!path) return !steps.has(String(goal));
    const length = pathLength(path);
    return (
      firstBlocked(map, path) === null &&
      length >= distance(from, to) - 1e-9 &&
      length <= steps.get(String(goal)) + 1e-9
    );
  });
  fc.assert(agrees, { seed: 5, numRuns: 400 });
});

test('a long walk crosses a town of 400 huts, and finds no way into a shut one', () => {
  const huts = Array.from({ length: 400 }, (_, i) => {
    const [x, y] = [(i % 20) * 5, Math.floor(i / 20) * 5];
    return [wall([x, y], [x + 3, y]), wall([x + 3, y], [x, y + 3]), wall([x, y + 3], [x, y])];
  });
  const town = layout(huts.flat());
  const path = findRoute(town, [4, 4], [94, 79]);
  expect(pathEnd(path)).toEqual([94, 79]);
  expect(firstBlocked(town, path)).toBeNull();
  expect(findRoute(town, [4, 4], [51, 51])).toBeNull();
});
