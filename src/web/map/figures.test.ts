import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { distance } from '../../geometry/point.ts';
import { figuresIn } from './figures.ts';

test('fighters on one spot are drawn apart, and others where they stand', () => {
  const cast = { loner: { at: [9, 9] }, walker: { template: 'zombie', count: 12, at: [0, 0] } };
  const [loner, ...crowd] = figuresIn(scene({ cast }).view()).map(({ at }) => at);
  expect(loner).toEqual([9, 9]);
  expect(
    Math.min(...crowd.flatMap((a, i) => crowd.slice(0, i).map((b) => distance(a, b)))),
  ).toBeGreaterThanOrEqual(0.6);
  expect(Math.max(...crowd.map((at) => distance(at, [0, 0])))).toBeLessThan(2);
});
