import { expect, test } from 'vitest';
import { marginOf } from './margin.ts';

test.each([
  [{ truncation: 1e-9 }, null],
  [{ truncation: 0.01 }, 'Good to within 1%.'],
  [{ truncation: 0.02, sampled: 2400 }, 'An estimate from 2400 plays: good to within 2%, 19 times in 20.'],
])('the odds panel qualifies %j', (odds, words) => {
  expect(marginOf(odds)).toBe(words);
});
