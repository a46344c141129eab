import { expect, test } from 'vitest';
import { fitWall } from './parts.ts';

const brick = { kind: 'wall', material: 'brick', clear: false, durability: 2, structure: 9 };
const walls = [
  { id: 'long', from: [10, 0], to: [0, 0], ...brick },
  { id: 'next', from: [10, 0], to: [20, 0], ...brick },
  { id: 'side', from: [4, 0], to: [4, 5], ...brick },
];

test('a door drawn along a wall takes the place of that stretch', () => {
  const door = { kind: 'door', from: [4, 0], to: [5, 0] };
  expect(fitWall(walls, door)).toEqual({
    erase: ['long'],
    walls: [door, { ...brick, from: [0, 0], to: [4, 0] }, { ...brick, from: [5, 0], to: [10, 0] }],
  });
});

test('a window that ends at a joint leaves the next wall whole', () => {
  const window = { kind: 'window', from: [10, 0], to: [8, 0] };
  expect(fitWall(walls, window)).toEqual({
    erase: ['long'],
    walls: [window, { ...brick, from: [8, 0], to: [0, 0] }],
  });
});

test('a wall across another erases nothing', () => {
  expect(fitWall(walls, { from: [2, -1], to: [2, 1] }).erase).toEqual([]);
});
