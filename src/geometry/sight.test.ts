import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldOfView, visibleOutline } from './field-of-view.ts';
import { encloses } from './outline.ts';
import { pathLength, splitPath } from './path.ts';
import { firstSeen, inSight } from './sight.ts';

const wall = (from, to, more = {}) => ({ from, to, clear: false, structure: 5, ...more });
const layout = (walls, areas = []) => ({ walls, areas });
const seeded = { seed: 5, numRuns: 400 };

// Whole numbers on a small board: corners, touching ends, overlaps and zero lengths are all common.
const spot = fc.tuple(fc.integer({ min: 0, max: 12 }), fc.integer({ min: 0, max: 12 }));
const step = fc.integer({ min: -3, max: 3 });
const walls = fc.array(
  fc.tuple(spot, step, step).map(([[x, y], dx, dy]) => wall([x, y], [x + dx, y + dy])),
  { maxLength: 40, size: 'max' },
);
const offGrid = spot.map(([x, y]) => [x + 0.318_309, y + 0.577_215]);

/** Exact on whole numbers, and tries every wall. */
function oracle(all, a, b) {
  const side = (p, q, r) => Math.sign((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]));
  const strictlyOn = (p) =>
    side(a, b, p) === 0 && (p[0] - a[0]) * (p[0] - b[0]) + (p[1] - a[1]) * (p[1] - b[1]) < 0;
  return !all.some(({ from, to }) => {
    if (from[0] === to[0] && from[1] === to[1]) return false;
    const crosses = side(a, b, from) * side(a, b, to) < 0 && side(from, to, a) * side(from, to, b) < 0;
    return crosses || strictlyOn(from) || strictlyOn(to);
  });
}

describe('inSight', () => {
  test.each([
    ['metres', (p) => p],
    ['yards, far from the origin', ([x, y]) => [(x + 977) * 0.9144, (y - 313) * 0.9144]],
    ['a turned map', ([x, y]) => [x * Math.cos(1) - y * Math.sin(1), x * Math.sin(1) + y * Math.cos(1)]],
  ])('agrees with brute force, both ways, in %s', (_, move) => {
    const pairs = fc.array(fc.tuple(spot, spot), { minLength: 20, maxLength: 20 });
    const agrees = fc.property(walls, pairs, (all, lines) => {
      const moved = layout(all.map(({ from, to }) => wall(move(from), move(to))));
      return lines.every(([a, b]) => {
        const truth = oracle(all, a, b);
        return inSight(moved, move(a), move(b)) === truth && inSight(moved, move(b), move(a)) === truth;
      });
    });
    fc.assert(agrees, seeded);
  });

  test.each([
    ['a wall', [wall([1, -1], [1, 1])], false],
    ['the joint of two walls', [wall([1, -1], [1, 0]), wall([1, 0], [1, 1])], false],
    ['a wall of no length', [wall([1, 0], [1, 0])], true],
    ['a window', [wall([1, -1], [1, 1], { clear: true })], true],
    ['an open door', [wall([1, -1], [1, 1], { open: true })], true],
    ['rubble', [wall([1, -1], [1, 1], { structure: 0 })], true],
  ])('through %s', (_, all, seen) => {
    expect(inSight(layout(all), [0, 0], [2, 0])).toBe(seen);
  });

  test('total concealment blinds those on both sides of it and those inside', () => {
    const outline = [
      [2, -1],
      [4, -1],
      [4, 1],
      [2, 1],
    ];
    const smoke = layout([], [{ kind: 'concealment', level: 'total', outline }]);
    expect(inSight(smoke, [0, 0], [6, 0])).toBe(false);
    expect(inSight(smoke, [2.5, 0], [3.5, 0])).toBe(false);
    expect(inSight(smoke, [0, 2], [6, 2])).toBe(true);
    expect(
      firstSeen(
        smoke,
        [0, 0],
        [
          [6, 0],
          [6, 9],
        ],
      ),
    ).toBeCloseTo(3, 5);
  });
});

describe('firstSeen', () => {
  test('catches a runner through a gap of a hundredth of a millimetre', () => {
    const slit = layout([wall([5, -50], [5, 0]), wall([5, 0.000_01], [5, 50])]);
    expect(
      firstSeen(
        slit,
        [0, 0],
        [
          [10, -7],
          [10, 9],
        ],
      ),
    ).toBeCloseTo(7, 5);
  });

  test('waits for the runner to come within range', () => {
    const path = [
      [20, 3],
      [0, 3],
    ];
    expect(firstSeen(layout([]), [0, 0], path, 5)).toBeCloseTo(16, 9);
    expect(firstSeen(layout([]), [0, 0], path, 2)).toBeNull();
  });

  test('gives a point in sight, and no earlier point is', () => {
    const paths = fc.array(fc.oneof(spot, offGrid), { minLength: 1, maxLength: 4 });
    const first = fc.property(walls, fc.oneof(spot, offGrid), paths, (all, eye, path) => {
      const map = layout(all);
      const sees = (metres) => inSight(map, eye, splitPath(path, metres)[1][0]);
      const found = firstSeen(map, eye, path);
      if (found !== null && !sees(found)) return false;
      for (let metres = 0.013; metres < (found ?? pathLength(path)) - 0.001; metres += 0.0731) {
        if (sees(metres)) return false;
      }
      return true;
    });
    fc.assert(first, seeded);
  });
});

describe('fieldOfView', () => {
  test('its polygon holds exactly the points in sight', () => {
    const probes = fc.array(
      spot.map(([x, y]) => [x + 0.141_42, y + 0.732_05]),
      { minLength: 30, maxLength: 30 },
    );
    const same = fc.property(walls, fc.oneof(spot, offGrid), probes, (all, eye, points) => {
      const outline = visibleOutline(fieldOfView(layout(all), eye));
      return points.every((point) => encloses(outline, point) === inSight(layout(all), eye, point));
    });
    fc.assert(same, seeded);
  });

  test('a wall that only touches the back of another stays unseen', () => {
    const front = wall([5, -5], [5, 5]);
    expect(fieldOfView(layout([wall([5, 1], [9, 1]), front]), [0, 0]).walls).toEqual([front]);
  });
});
