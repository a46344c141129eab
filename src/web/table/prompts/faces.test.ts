import { expect, test } from 'vitest';
import { readFaces } from './faces.ts';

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
