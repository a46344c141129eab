import { expect, test } from 'vitest';
import { isUnlikely, readFaces } from './faces.ts';

test.each([
  ['8 3 10', [8, 3, 10]],
  ['8,3,0', [8, 3, 10]],
  ['830', [8, 3, 10]],
  [' 8, 3. 1 + 9 ', [8, 3, 1, 9]],
  ['108', [1, 10, 8]],
  ['８３', [8, 3]],
  ['', []],
  ['8 x', null],
  ['-1', null],
])('typed faces %j', (typed, faces) => {
  expect(readFaces(typed)).toEqual(faces);
});

test('a count is queried when it is far above what the pool gives', () => {
  const queried = (successes, pool, rote = false) => isUnlikely(successes, { pool, rote });
  expect([queried(50, 4), queried(5, 4), queried(2, 0), queried(11, 12)]).toEqual([true, true, true, true]);
  expect([queried(4, 4), queried(1, 0), queried(10, 12), queried(11, 12, true)]).toEqual([
    false,
    false,
    false,
    false,
  ]);
});
