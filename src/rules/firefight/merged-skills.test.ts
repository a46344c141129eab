import { expect, test } from 'vitest';
import { alone, roll } from '../../../test/support/moments.ts';

const F = 'firefight';
const pool = (mark, traits, more, rules = F) => alone(rules, mark).pool(roll(traits, more));

test.each([
  ['dexterity', 'larceny', 'stealth'],
  ['intelligence', 'academics', 'science'],
  ['manipulation', 'animal-ken', 'empathy'],
])('%s + %s is rolled with %s: 5 dice become 4, or 6 with the specialty', (attribute, folded, parent) => {
  const mark = { attributes: { [attribute]: 2 }, skills: { [parent]: 3 } };
  const trained = { ...mark, specialties: { [parent]: [folded] } };
  expect([
    pool(mark, [attribute, folded]),
    pool(trained, [attribute, folded]),
    pool(trained, [attribute, parent]),
  ]).toEqual([4, 6, 5]);
});

test('Intelligence 3 and Science 2 recall history with 4, or 6 with Academics', () => {
  const mark = { attributes: { intelligence: 3 }, skills: { science: 2 } };
  const recall = ['intelligence', 'academics'];
  expect([pool(mark, recall), pool({ ...mark, specialties: { science: ['Academics'] } }, recall)]).toEqual([
    4, 6,
  ]);
});

test('the unskilled penalty comes on top', () => {
  const gifted = { attributes: { dexterity: 5, intelligence: 5 } };
  expect([pool(gifted, ['dexterity', 'larceny']), pool(gifted, ['intelligence', 'academics'])]).toEqual([
    3, 1,
  ]);
});

test('dots in a folded skill count as its specialty, and with the rule off as themselves', () => {
  const thief = { skills: { stealth: 3, larceny: 1 } };
  const off = { preset: F, without: ['merged-skills'] };
  expect([pool(thief, ['dexterity', 'larceny']), pool(thief, ['dexterity', 'larceny'], {}, off)]).toEqual([
    6, 3,
  ]);
});

test("naming the folded skill as the specialty counts it once, and another of the parent's specialties counts too", () => {
  const thief = { skills: { stealth: 3 }, specialties: { stealth: ['Larceny', 'Locks'] } };
  expect(
    ['larceny', 'locks'].map((specialty) => pool(thief, ['dexterity', 'larceny'], { specialty })),
  ).toEqual([6, 7]);
});
