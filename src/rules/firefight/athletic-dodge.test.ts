import { expect, test } from 'vitest';
import { brawler, duel, shot } from '../../../test/support/moments.ts';

const facing = (rules, athletics) =>
  duel(rules, brawler(), { attributes: { dexterity: 3 }, skills: { athletics } });
const defense = (fight) => 10 - fight.pool(shot({ modifier: 4 }));
const dodging = (fight) => defense(fight.do({ do: 'dodge', who: 'mark' }));

test('Athletics adds nothing to plain Defense, which is the lower of Dexterity and Wits', () => {
  expect(defense(facing('firefight', 3))).toBe(2);
});

test('a dodge is the better of adding Athletics and doubling', () => {
  expect([3, 1].map((athletics) => dodging(facing('firefight', athletics)))).toEqual([5, 4]);
});

test('with the rule off, a dodge only doubles', () => {
  expect(dodging(facing({ preset: 'firefight', without: ['athletic-dodge'] }, 3))).toBe(4);
});
