import { expect, test } from 'vitest';
import { alone, faces, kinds } from '../../../test/support/moments.ts';
import { said } from '../../../test/support/siege.ts';

const fell = (height, successes, mark = {}, more = {}) =>
  alone(
    'core',
    { attributes: { stamina: 9, dexterity: 5 }, skills: { athletics: 1 }, ...mark },
    { units: 'yards' },
  ).do({
    do: 'fall',
    who: 'mark',
    height,
    dice: successes === null ? {} : { mark: faces(successes, 6) },
    ...more,
  });

test.each([
  ['the worked example: 12 yards with 1 success', 12, 1, {}, {}, '3B'],
  ['just short of 12 yards', 11.9, 0, {}, {}, '3B'],
  ['with 5 successes, of which 3 count', 15, 5, {}, {}, '2B'],
  ['in armor', 12, 1, { armor: { general: 2 } }, {}, '1B'],
  ['onto spikes', 6, 0, {}, { sharp: true }, '2L'],
  ['of 3 yards, broken', 3, 1, {}, {}, ''],
])('a fall: %s', (_, height, successes, mark, more, wounds) => {
  expect(fell(height, successes, mark, more).wounds('mark')).toBe(wounds);
});

test('from 30 yards it is 10 lethal, which nothing reduces, and under 3 there is no roll', () => {
  const [far, near] = [fell(30, null, { armor: { general: 3 } }), fell(2, null)];
  expect([far.wounds('mark'), kinds(far)]).toEqual(['10L', []]);
  expect([said(near), kinds(near)]).toEqual([['Mark falls.', 'Mark lands unhurt.'], []]);
});

test('someone unconscious falls from where they are, with no roll, and ends on the ground', () => {
  const fight = alone('core', { at: [0, 0], elevation: 6 })
    .do({ do: 'set-status', who: 'mark', status: 'unconscious' })
    .do({ do: 'fall', who: 'mark' });
  expect([said(fight).at(-1), fight.who('mark').elevation]).toEqual([
    'Mark takes 2 bashing (A fall of 6 m +2).',
    undefined,
  ]);
  expect(() => fight.do({ do: 'fall', who: 'mark' })).toThrow('Say how far.');
});
