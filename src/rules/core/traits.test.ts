import { describe, expect, test } from 'vitest';
import { alone, derived, duel, roll, shot } from '../../../test/support/moments.ts';

const figures = (mark) => {
  const fight = alone('core', mark);
  return Object.fromEntries(
    ['size', 'health', 'willpower', 'defense', 'initiative', 'speed'].map((name) => [
      name,
      derived(fight, 'mark', name),
    ]),
  );
};

test('derived values follow from the attributes', () => {
  const attributes = { strength: 4, dexterity: 3, stamina: 1, wits: 5, resolve: 2, composure: 4 };
  expect(figures({ attributes })).toEqual({
    size: 5,
    health: 6,
    willpower: 6,
    defense: 3,
    initiative: 7,
    speed: 12,
  });
  expect(figures({ attributes: { dexterity: 4, wits: 1 } }).defense).toBe(1);
});

test.each([
  [{ giant: 4 }, { size: 6, health: 8 }],
  [{ 'small-framed': 2 }, { size: 4, health: 6 }],
  [{ 'fast-reflexes': 2 }, { initiative: 6 }],
  [{ 'fleet-of-foot': 3 }, { speed: 12 }],
])('%j gives %j', (merits, changed) => {
  expect(figures({ merits })).toEqual({ ...figures({}), ...changed });
});

test('no dots is -3 in a Mental skill, and -1 in a Physical or a Social one', () => {
  const fight = alone('core', { attributes: { wits: 5 } });
  expect(['occult', 'drive', 'empathy'].map((skill) => fight.pool(roll(['wits', skill])))).toEqual([2, 4, 4]);
});

test('a specialty is +1, for whoever has it', () => {
  const fight = duel('core', { specialties: { firearms: ['Pistols'] } });
  expect(fight.pool(shot({ specialty: 'pistols' }))).toBe(9);
  expect(() => fight.do(shot({ specialty: 'rifles' }))).toThrow(/no specialty/);
});

describe('Willpower', () => {
  const pushed = roll(2, { willpower: 'dice' });

  test('buys +3 dice, once a roll outside a fight and once a round in one', () => {
    const fight = alone('core').do(pushed).do(pushed);
    expect([fight.roll().pool, fight.willpower('mark')]).toEqual([5, 2]);
    expect(() => fight.start('mark').do(pushed).do(pushed)).toThrow(/this round/);
    expect(() => fight.endTurn().do(pushed).endTurn().do(pushed)).toThrow(/no Willpower left/);
  });

  test.each([
    [{ do: 'regain', who: 'mark', by: 'vice' }, 2],
    [{ do: 'wait', days: 1 }, 2],
    [{ do: 'end-chapter' }, 1],
    [{ do: 'regain', who: 'mark', by: 'virtue' }, 4],
    [{ do: 'wait', days: 30 }, 4],
    [{ do: 'end-story' }, 4],
  ])('goes from 1 of 4, after %j, to %i', (step, left) => {
    expect(alone('core', { willpowerLeft: 1 }).do(step).willpower('mark')).toBe(left);
  });
});
