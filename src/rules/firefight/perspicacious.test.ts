import { expect, test } from 'vitest';
import { alone, roll } from '../../../test/support/moments.ts';

const F = 'firefight';
const OFF = { preset: F, without: ['perspicacious'] };
const drifter = {
  attributes: { manipulation: 3 },
  skills: { perspicacious: 2, subterfuge: 2, persuasion: 1 },
  merits: { contacts: 1 },
};
const blendIn = { do: 'blend-in', who: 'mark' };
const contacts = { do: 'contacts', who: 'mark' };

test('passing as a member adds three traits, with Wits or Manipulation', () => {
  const fight = alone(F, drifter);
  expect(fight.pool(roll(['perspicacious', 'manipulation', 'subterfuge']))).toBe(7);
  expect([fight.pool(blendIn), fight.pool({ ...blendIn, attribute: 'wits' })]).toEqual([7, 6]);
});

test('a Streetwise roll is a Perspicacious roll', () => {
  expect(
    alone(F, drifter)
      .do(roll(['wits', 'streetwise']))
      .roll().lines,
  ).toContainEqual({ label: 'Perspicacious', dice: 2, rule: 'perspicacious' });
});

test('it can work a contact', () => {
  expect(alone(F, drifter).pool({ ...contacts, skill: 'perspicacious' })).toBe(5);
});

test('with the rule off, the dots are Streetwise, and contacts take Persuasion or Socialize', () => {
  const fight = alone(OFF, drifter);
  expect([fight.pool(roll(['wits', 'streetwise'])), fight.pool(contacts)]).toEqual([4, 4]);
  expect(() => fight.do(blendIn)).toThrow(/which is off/);
  expect(() => fight.do({ ...contacts, skill: 'streetwise' })).toThrow(/skill for a contact/);
});
