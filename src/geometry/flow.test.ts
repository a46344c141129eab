import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathEnd, pathLength, splitPath } from './path.ts';
import { distance } from './point.ts';
import { firstBlocked, routeToward } from './route.ts';

const wall = (from, to) => ({ from, to, clear: false, structure: 1 });

/** Rooms of 4 m, each with a doorway of 1 m in its north and west sides, and the last one sealed. */
function maze(gaps) {
  const walls = gaps.flatMap((gap, room) => {
    const [x, y] = [(room % 9) * 4, Math.floor(room / 9) * 4];
    const width = room === 80 ? 0 : 1;
    return [
      wall([x, y], [x + gap, y]),
      wall([x + gap + width, y], [x + 4, y]),
      wall([x, y], [x, y + gap]),
      wall([x, y + gap + width], [x, y + 4]),
    ];
  });
  return { width: 36, height: 36, walls, areas: [] };
}

const anyMaze = fc
  .array(
    fc.integer({ min: 3, max: 27 }).map((tenths) => tenths / 10),
    { minLength: 81, maxLength: 81 },
  )
  .map(maze);
const inRoom = (room) => [(room % 9) * 4 + 2, Math.floor(room / 9) * 4 + 2];

test('a pursuer crosses a maze a turn at a time, through no wall, and never finds a way into a sealed room', () => {
  fc.assert(
    fc.property(anyMaze, fc.nat(79), fc.nat(79), (layout, start, end) => {
      let at = inRoom(start);
      let walked = 0;
      while (distance(at, inRoom(end)) > 0.01 && walked < 200) {
        const [stride] = splitPath(routeToward(layout, at, inRoom(end)), 4);
        expect(firstBlocked(layout, stride)).toBeNull();
        [at, walked] = [pathEnd(stride), walked + pathLength(stride)];
      }
      expect(walked).toBeLessThan(1.7 * distance(inRoom(start), inRoom(end)) + 4);
      expect(routeToward(layout, inRoom(start), inRoom(80))).toBeNull();
    }),
    { seed: 15, numRuns: 25 },
  );
});
