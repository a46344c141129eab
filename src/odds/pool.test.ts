import { expect, test } from 'vitest';
import { seededDice } from '../dice/port.ts';
import { poolOdds } from './pool.ts';

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** j of the n dice succeed, and their added dice make up the other k - j successes. */
function closedForm(n, s, e, k) {
  if (k === 0) return (1 - s) ** n;
  let chance = 0;
  for (let j = 1; j <= Math.min(n, k); j++)
    chance += choose(n, j) * s ** j * (1 - s) ** (n - j) * choose(k - 1, j - 1) * e ** (k - j) * (1 - e) ** j;
  return chance;
}

test.each([10, 9, 8, null])('pools with again %s match the closed form', (again) => {
  for (const rote of [false, true]) {
    for (const dice of [1, 2, 5, 13, 30, 100]) {
      const { pmf, mean } = poolOdds({ dice, again, rote });
      const exact = pmf.map((_, k) => closedForm(dice, rote ? 0.51 : 0.3, again ? (11 - again) / 10 : 0, k));
      expect(Math.max(...pmf.map((p, k) => Math.abs(p - exact[k])))).toBeLessThan(1e-13);
      expect(pmf.reduce((sum, p) => sum + p)).toBeCloseTo(1, 13);
      expect(pmf.reduce((sum, p, k) => sum + p * k, 0)).toBeCloseTo(mean, 11);
    }
  }
});

test('example 6: five dice', () => {
  const plain = poolOdds({ dice: 5, again: 10, rote: false });
  const eights = poolOdds({ dice: 5, again: 8, rote: false });
  expect(plain.success).toBeCloseTo(0.83193, 12);
  expect(eights.success).toBeCloseTo(0.83193, 12);
  expect(plain.exceptional).toBeCloseTo(0.02027706, 8);
  expect(eights.exceptional).toBeCloseTo(0.09880866, 8);
});

test.each([
  { dice: 0, again: 8, rote: false },
  { dice: 0, again: 10, rote: true },
  { dice: 4, again: 9, rote: true },
])('thrown dice agree with the odds of %o', (pool) => {
  const dice = seededDice(1);
  const throws = Array.from({ length: 50_000 }, () => dice.throw({ ...pool, who: null, kind: 'roll' }));
  const share = (fits) => throws.filter(fits).length / throws.length;
  const { pmf, dramatic } = poolOdds(pool);
  for (let k = 0; k < 6; k++) expect(share((t) => t.successes === k)).toBeCloseTo(pmf[k], 2);
  expect(share((t) => t.dramatic)).toBeCloseTo(dramatic, 2);
});
