import { expect, test } from 'vitest';
import { outcomeOf, throwPool } from './throw.ts';

function thrown(dice, script, { again = 10, rote = false } = {}) {
  const left = [...script];
  const result = throwPool({ dice, again, rote }, () => left.shift());
  expect(result.faces).toEqual(script);
  return [result.successes, outcomeOf(result)];
}

test.each([
  ['tens add dice, which chain, and a one cancels nothing', 4, [7, 8, 10, 1, 10, 9], {}, 4, 'success'],
  ['a single die succeeds on an 8', 1, [8], {}, 1, 'success'],
  ['a single die that shows 1 merely fails', 1, [1], {}, 0, 'failure'],
  ['a chance die fails on an 8', 0, [8], {}, 0, 'failure'],
  ['a chance die that shows 1 fails dramatically', 0, [1], {}, 0, 'dramatic'],
  ['after a chance die, only more tens count', 0, [10, 8], {}, 1, 'success'],
  ['a 1 after a chance die has succeeded does no harm', -3, [10, 10, 1], {}, 2, 'success'],
  ['five successes are exceptional', 5, [8, 8, 9, 9, 8], {}, 5, 'exceptional'],
  ['9-again adds a die for a 9, and not for an 8', 2, [9, 8, 7], { again: 9 }, 2, 'success'],
  ['8-again leaves the target at 8', 2, [8, 7, 8, 7], { again: 8 }, 2, 'success'],
  ['8-again does nothing for a chance die', 0, [9], { again: 8 }, 0, 'failure'],
  [
    'rote gives each first die one more try, which can chain',
    2,
    [2, 3, 10, 4, 5],
    { rote: true },
    1,
    'success',
  ],
  ['rote gives an added die no second try', 1, [10, 2], { rote: true }, 1, 'success'],
  ['rote tries a chance die again', 0, [5, 10, 2], { rote: true }, 1, 'success'],
  ['rote leaves a chance die that shows 1', 0, [1], { rote: true }, 0, 'dramatic'],
])('%s', (_, dice, script, quality, successes, outcome) => {
  expect(thrown(dice, script, quality)).toEqual([successes, outcome]);
});
