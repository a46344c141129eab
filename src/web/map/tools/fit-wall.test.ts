import { expect, test } from 'vitest';
import { fitWall, unwalled } from './fit-wall.ts';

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

const run = (...corners) =>
  corners.slice(1).map((to, i) => ({ id: `w${i}`, from: corners[i], to, ...brick }));
const across = { kind: 'door', from: [4, 0], to: [5, 1] };
const stubs = [
  { ...brick, from: [0, 0], to: [4, 0] },
  { ...brick, from: [5, 1], to: [5, 5] },
];

test('a door across a bend, or across a curve of short walls, takes its place', () => {
  expect(fitWall(run([0, 0], [5, 0], [5, 5]), across)).toEqual({
    erase: ['w0', 'w1'],
    walls: [across, ...stubs],
  });
  expect(fitWall(run([0, 0], [4.5, 0], [5, 0.5], [5, 5]), across)).toEqual({
    erase: ['w0', 'w1', 'w2'],
    walls: [across, ...stubs],
  });
});

test('a third wall at the bend is carried on to the door', () => {
  const third = { id: 'third', from: [5, 0], to: [9, -4], ...brick };
  expect(fitWall([...run([0, 0], [5, 0], [5, 5]), third], across).walls.at(-1)).toEqual({
    ...brick,
    from: [5, 0],
    to: [4.5, 0.5],
  });
});

test('a door across a cupboard, and a wall across a corner, erase nothing', () => {
  expect(
    fitWall(run([0, 0], [0, 1], [1, 1], [1, 0]), { kind: 'door', from: [0, 0], to: [1, 0] }).erase,
  ).toEqual([]);
  expect(fitWall(run([0, 0], [5, 0], [5, 5]), { ...across, kind: 'wall' }).erase).toEqual([]);
});

test('a room adds only the stretches that have no wall yet', () => {
  expect(
    unwalled(walls, [
      [4, 0],
      [12, 0],
      [12, 8],
      [4, 8],
    ]),
  ).toEqual([
    { from: [12, 0], to: [12, 8] },
    { from: [12, 8], to: [4, 8] },
    { from: [4, 8], to: [4, 5] },
  ]);
});

test('what is left of a barricaded window does not count its boards twice', () => {
  const boarded = {
    id: 'w',
    from: [0, 0],
    to: [4, 0],
    kind: 'window',
    durability: 3,
    structure: 10,
    barricade: 2,
    tried: true,
  };
  const [, stub] = fitWall([boarded], { kind: 'wall', from: [0, 0], to: [1, 0] }).walls;
  expect(stub).toEqual({
    from: [1, 0],
    to: [4, 0],
    kind: 'window',
    durability: 1,
    structure: 10,
    barricade: 2,
  });
});
