import { expect, test } from 'vitest';
import { alone, duel, shot } from '../../../test/support/moments.ts';

const W = 'war-of-the-dead';
const veteran = (resolve = 2, skills = { weaponry: 1 }, combatant = 2) => ({
  attributes: { resolve },
  skills,
  merits: { combatant },
});
const nerveRolls = (rules, mark) =>
  duel(rules, {}, mark)
    .do(shot({ modifier: -20, dice: { raider: [2] } }))
    .rolls('nerve').length;

test.each(['brawl', 'firearms', 'weaponry'])(
  'Resolve 2 and a dot of %s qualify, and a Combatant rolls nothing',
  (skill) => {
    const mark = veteran(2, { [skill]: 1 });
    expect([nerveRolls(W, mark), alone(W, mark).warnings]).toEqual([0, []]);
  },
);

test.each([
  ['Resolve 2', veteran(1, { firearms: 5 })],
  ['a dot in', veteran(5, { athletics: 5 })],
  ['two dots', veteran(2, { brawl: 1 }, 1)],
])('without %s the merit does nothing, and the sheet says so', (lack, mark) => {
  expect([nerveRolls(W, mark), alone(W, mark).warnings]).toEqual([1, [expect.stringContaining(lack)]]);
});

test('with the rule off the merit does nothing', () => {
  expect(nerveRolls({ preset: W, without: ['combatant'] }, veteran())).toBe(1);
});

test.each([
  [['freezing-under-fire'], 1],
  [['freezing-under-fire', 'rattled'], 0],
])('under both sets, with combatant.exempts %j, a shot calls for %i rolls', (exempts, rolls) => {
  expect(nerveRolls({ rulings: { 'combatant.exempts': exempts } }, veteran())).toBe(rolls);
});
