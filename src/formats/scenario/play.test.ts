import { describe, expect, test } from 'vitest';
import { standardBook } from '../../rules/index.ts';
import { playScenario } from './play.ts';
import { readScenario } from './read.ts';
import { resultsOf } from './results.ts';

const CAST = `
cast:
  raider:
    side: raiders
    attributes: {dexterity: 3}
    skills: {firearms: 3}
    weapons: [{name: Gun, kind: firearm, dice: 2, damage: 2, ranges: [20, 40, 80], piercing: 0, shot: false}]
  medic: {side: survivors}
script:
`;
const SHOT = 'do: attack, who: raider, target: medic';
const WOUND = `${SHOT}, dice: {raider: [8, 9, 2, 2, 2, 2, 2, 2], medic: [8, 2, 2, 2]}`;

function play(rules, ...steps) {
  const text = `rules: ${rules}${CAST}${steps.map((step) => `  - {${step}}\n`).join('')}`;
  return resultsOf(standardBook, playScenario(standardBook, readScenario(standardBook, text)));
}

describe.each([
  ['outside a fight', []],
  ['in a fight', ['do: start-fight, order: [raider, medic]']],
])('%s', (_, opening) => {
  test('a wound ticks once for each round that is waited', () => {
    const { cast } = play('war-of-the-dead', ...opening, WOUND, 'do: wait, rounds: 3');
    expect(cast.medic).toMatchObject({ health: { lethal: 2, bashing: 3 }, conditions: [{ id: 'bleeding' }] });
  });

  test('a reroll is listed as the one accepted roll, and the nerve roll follows it', () => {
    const dice = 'dice: {raider: [2, 2, 2, 2, 2, 2, 8, 2, 2, 2, 2, 2], medic: [2, 3, 4, 5]}';
    const { rolls, cast } = play(
      'combined',
      ...opening,
      `${SHOT}, ${dice}, answers: {raider: {after-roll: reroll}}`,
    );
    expect(rolls).toMatchObject([
      { kind: 'attack', pool: 6, successes: 1 },
      { kind: 'nerve', outcome: 'failure' },
    ]);
    expect(cast.medic.conditions.map(({ id }) => id)).toEqual(['bleeding', 'frozen', 'rattled']);
  });
});

test('a script that waits for days lets an untreated wound run its course, unless it rules otherwise', () => {
  expect(play('war-of-the-dead', WOUND, 'do: wait, days: 1').cast.medic.status).toBe('dead');
  expect(
    play('war-of-the-dead', WOUND, 'do: wait, days: 2, untreated: stabilize').cast.medic.health.lethal,
  ).toBe(1);
});
