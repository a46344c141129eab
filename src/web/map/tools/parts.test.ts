import { expect, test } from 'vitest';
import { scene } from '../../../../test/support/scene.ts';
import { figuresIn } from '../figures.ts';
import { tappedAt } from './parts.ts';

const phone = { x: 0, y: 0, k: 14, width: 360, height: 600 };

function meaningOf(at, { open = false, foe = [20, 20] } = {}) {
  const walls = [
    { from: [5, 0], to: [5, 4] },
    { kind: 'door', from: [5, 4], to: [5, 5], open },
    { from: [5, 5], to: [5, 9] },
  ];
  const view = scene({ cast: { ada: { at: [4.6, 4.5] }, foe: { at: foe } }, walls }).view();
  const figures = figuresIn(view);
  const tapped = tappedAt(view.map, figures, figures[0], phone, at);
  return tapped.figure?.id ?? tapped.part?.kind ?? (tapped.doorway ? 'doorway' : 'ground');
}

test('a door is reached past the token of whoever stands at it, but not past an enemy', () => {
  expect(meaningOf([5, 4.5])).toBe('door');
  expect(meaningOf([3.8, 4.5])).toBe('ada');
  expect(meaningOf([5.1, 4.5], { foe: [5.3, 4.5] })).toBe('foe');
  expect(meaningOf([5, 4.5], { foe: [5.9, 4.5] })).toBe('door');
});

test('an open doorway is ground to walk to, and its swung leaf is the door', () => {
  expect(meaningOf([5, 4.5], { open: true })).toBe('doorway');
  expect(meaningOf([4.2, 4.2], { open: true })).toBe('door');
});
