import { expect, test } from 'vitest';
import { derived, faces, give, roll, scene, survivor } from '../../../test/support/moments.ts';

const W = 'war-of-the-dead';
const ward = (bashing, items = [], rules = W) =>
  scene({
    rules,
    cast: {
      medic: survivor({ attributes: { dexterity: 3 }, skills: { medicine: 2 }, items }),
      mark: survivor({ wounds: { bashing } }),
    },
  });
const patch = (dice = [], more = {}) => ({
  do: 'patch-up',
  who: 'medic',
  target: 'mark',
  dice: { medic: dice },
  ...more,
});
const penalty = (fight) => fight.pool(roll(10)) - 10;
const bonus = (items, more) =>
  ward(6, items).pool({ do: 'patch-up', who: 'medic', target: 'mark', ...more }) - 5;

test('in rain and noise, three rolls lift a penalty of 3 for the scene, once a story', () => {
  const fight = ward(7, ['military-surgical-kit']);
  const work = (dice) => penalty(fight.do(patch(dice, { badWeather: true, distraction: 1 })));
  expect([work([8, 9, 2, 3]), fight.roll().pool]).toEqual([-3, 4]);
  expect([work([2, 3, 4, 5]), work([8, 2, 3, 4]), fight.wounds('mark')]).toEqual([-3, 0, '7B']);
  expect(derived(fight, 'mark', 'speed')).toBe(9);
  expect(penalty(fight.do({ do: 'end-scene' }))).toBe(-3);
  expect(() => fight.do({ do: 'end-chapter' }).do(patch())).toThrow(/already had/);
  expect(penalty(fight.do({ do: 'end-story' }).do(patch(faces(3, 7))))).toBe(0);
});

test.each([
  [6, -2],
  [7, 0],
])(
  '%i successes against a target of 2 leave %i next scene, and never outlast the chapter',
  (total, after) => {
    const fight = ward(6)
      .do(patch(faces(1, 5)))
      .do(patch(faces(total - 1, 6), { modifier: 1 }));
    expect(penalty(fight)).toBe(0);
    expect(penalty(fight.do({ do: 'end-scene' }))).toBe(after);
    expect(penalty(fight.do({ do: 'end-chapter' }))).toBe(-2);
  },
);

test("a dramatic failure is a further -1 for the scene, and uses up the patient's one", () => {
  const fight = ward(6).do(patch([1], { lackOfTools: 4, distraction: 1 }));
  expect(penalty(fight)).toBe(-3);
  expect(penalty(fight.do({ do: 'end-scene' }))).toBe(-2);
  expect(() => fight.do(patch())).toThrow(/already had/);
});

test('the medic may go for part of the penalty, and later wounds still count', () => {
  const fight = ward(6).do(patch(faces(1, 5), { amount: 1 }));
  expect(penalty(fight)).toBe(-1);
  expect(penalty(fight.do({ do: 'damage', who: 'mark', amount: 1, type: 'bashing' }))).toBe(-2);
});

test('it stops no bleeding', () => {
  expect(
    ward(5)
      .do(give('bleeding'))
      .do(patch(faces(1, 5)))
      .conditions('mark'),
  ).toContain('bleeding');
});

test("each roll takes the medic's action", () => {
  const fight = ward(6)
    .start('medic')
    .do(patch(faces(1, 5)));
  expect(() => fight.do(patch())).toThrow(/no action left/);
});

test('there are as many rolls as Dexterity and Medicine', () => {
  const fight = ward(6).do(patch(faces(1, 5)));
  for (let rolls = 1; rolls < 5; rolls++) fight.do(patch(faces(0, 5)));
  expect(penalty(fight.do(patch(faces(1, 5))))).toBe(-2);
});

test.each([
  [['surgeons-tools'], {}, 1],
  [['field-surgical-kit'], {}, 1],
  [['field-surgical-kit', 'military-surgical-kit'], {}, 2],
  [['military-surgical-kit'], { facilities: true }, 3],
  [[], { lackOfTools: 4 }, -4],
  [[], { badWeather: true }, -2],
  [[], { distraction: 4 }, -4],
  [[], { lackOfTools: 1, badWeather: true, distraction: 1 }, -4],
])('%j with %j is %i', (items, more, dice) => {
  expect(bonus(items, more)).toBe(dice);
});

test('with the rule off there is no such action', () => {
  expect(() => ward(6, [], { preset: W, without: ['patch-up'] }).do(patch())).toThrow(/which is off/);
});
