import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch } from '../../protocol/patch.ts';
import { pageJson, pagePatchJson } from './log-page.ts';

const page = fc.subarray([1, 2, 3, 4, 5, 6].map((id) => JSON.stringify({ id })));

test('a patch turns one page into the other, and there is none between equal pages', () => {
  fc.assert(
    fc.property(page, page, (before, after) => {
      const patch = pagePatchJson(before, after);
      expect(patch === undefined).toBe(pageJson(before) === pageJson(after));
      const patched = applyPatch(JSON.parse(pageJson(before)), patch && JSON.parse(patch));
      expect(JSON.stringify(patched)).toBe(pageJson(after));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a page that slides by one costs one entry', () => {
  expect(pagePatchJson(['1', '2', '3'], ['2', '3', '4'])).toBe('{"items":[[1,2],{"is":4}]}');
});
