import { expect, test } from 'vitest';
import { alone, kinds } from '../../../test/support/moments.ts';

function blastAt(yards, blast, damage, dice, rules = 'war-of-the-dead', mark = {}) {
  const fight = alone(rules, { at: [yards, 0], derived: { health: 20 }, ...mark }, { units: 'yards' });
  return fight.do({ do: 'explode', at: [0, 0], blast, damage, dice: { mark: dice } });
}

test.each([
  [4, 4, 4, [8, 9, 2, 3], '8L'],
  [4, 4, 4.01, [8, 9, 2, 3], '2L'],
  [4, 4, 5, [8, 9, 2, 3], '2L'],
  [4, 4, 6, [8, 9, 2, 3], '2L'],
  [5, 3, 5, [1, 2, 3], '4L'],
  [5, 3, 7, [1, 2, 3], ''],
  [1, 1, 1, [10, 8], '3L'],
])('Blast %d and Damage %d at %d yards, rolling %j, does "%s"', (blast, damage, yards, dice, wounds) => {
  const fight = blastAt(yards, blast, damage, dice);
  expect([fight.wounds('mark'), kinds(fight)]).toEqual([wounds, ['blast']]);
});

test.each([
  [4, 4, 6.01],
  [5, 3, 7.5],
  [1, 1, 1.1],
])('Blast %d and Damage %d does not reach %d yards', (blast, damage, yards) => {
  expect(kinds(blastAt(yards, blast, damage, []))).toEqual([]);
});

test('the Blast Area is in yards when the map is in metres', () => {
  const at = (metres) =>
    kinds(
      alone('war-of-the-dead', { at: [metres, 0] }).do({ do: 'explode', at: [0, 0], blast: 4, damage: 1 }),
    );
  expect([at(5.4864), at(5.5)]).toEqual([['blast'], []]);
});

test('the roll takes no wound penalty, no load and no Willpower', () => {
  const fight = alone('combined', { at: [5, 0], wounds: { bashing: 6 }, load: 60 });
  fight.begin({ do: 'explode', at: [0, 0], blast: 4, damage: 4 });
  expect([fight.roll().pool, fight.prompt()]).toEqual([4, undefined]);
});

test('with the rule off, the flat damage is as listed and there is no ring', () => {
  const off = { preset: 'war-of-the-dead', without: ['dangerous-explosives'] };
  expect(blastAt(4, 4, 4, [8, 9, 2, 3], off).wounds('mark')).toBe('6L');
  expect(kinds(blastAt(4.01, 4, 4, [], off))).toEqual([]);
});
