import { describe, expect, test } from 'vitest';
import { faces } from '../../../test/support/moments.ts';
import { seatOf } from '../../../test/support/scene.ts';
import { cabin, lines, offered, said, solid } from '../../../test/support/siege.ts';

const MARK = seatOf('mark');
const thug = (at = [11, 5]) => ({ side: 'raiders', at, attributes: { strength: 5, stamina: 5 } });
const act = (what, more = {}, who = 'mark') => ({ do: what, who, object: 'door', ...more });
const shove = (successes, who = 'thug', dice = 10) =>
  act('force', { dice: { [who]: faces(successes, dice) } }, who);
const besieged = (door, more) => cabin({ door, cast: { thug: thug() }, ...more });

describe('the worked example: a wooden door of Durability 1 and Structure 6', () => {
  test('takes 2 damage from 3 successes, and the lock breaks', () => {
    const fight = besieged({ locked: true }).do(shove(3));
    expect(solid(fight)).toMatchObject({
      structure: 4,
      whole: 6,
      open: true,
      lockBroken: true,
      locked: undefined,
    });
    expect(said(fight)).toContain('The door takes 2 (Successes +3, Durability -1).');
    expect(said(fight, MARK)).toEqual([
      'Mark hears battering, to the east.',
      'The lock breaks, and the door bursts open.',
    ]);
  });

  test('takes none when held with 2 successes', () => {
    const fight = besieged({ locked: true })
      .do(act('hold-door', { dice: { mark: faces(2, 4) } }))
      .do(shove(3));
    expect(solid(fight)).toMatchObject({ structure: 6, open: false, locked: true });
    expect(said(fight)).toContain('The door holds (Successes +3, Durability -1, Held shut -2).');
  });
});

test('damage adds up toward the lock, and a held door stays shut without one', () => {
  const fight = besieged({ locked: true }).do(shove(2));
  expect(solid(fight)).toMatchObject({ structure: 5, locked: true });
  fight.do(act('hold-door', { dice: { mark: faces(1, 4) } })).do(shove(3));
  expect([solid(fight).open, said(fight, MARK).at(-1)]).toEqual([
    false,
    'The lock breaks, but the door is held.',
  ]);
  expect(fight.do(shove(3)).said()).not.toContain('The lock breaks');
});

test('each layer of a barricade is +1 Durability and 3 Structure, to three layers, and it must all be broken', () => {
  const fight = besieged({ open: true });
  expect(said(fight.do(act('barricade')))).toEqual(['Mark barricades the door: Durability 2, Structure 9.']);
  expect(fight.view(MARK).cast[1].seen).toBe(false);
  fight.do(act('barricade')).do(act('barricade'));
  expect(() => fight.do(act('barricade'))).toThrow('no more than 3 layers');
  expect(said(fight.do(act('door')))).toEqual(['Mark tries a door. It is barricaded.']);
  expect(solid(fight.do(shove(10)).do(shove(10)))).toMatchObject({
    structure: 3,
    whole: 15,
    open: false,
    barricade: 3,
  });
  expect(fight.view(MARK).map.walls.find(({ id }) => id === 'door').structure).toBe(3);
  expect(said(fight.do(shove(7)), MARK)).toContain('The barricaded door breaks.');
  expect(solid(fight)).toMatchObject({ structure: 0, durability: 1, barricade: undefined });
});

test('a barricade can be taken down, and boards over a broken door leave nothing behind them', () => {
  const fight = besieged({ barricade: 2 });
  expect(solid(fight)).toMatchObject({ durability: 3, structure: 12 });
  expect(solid(fight.do(act('barricade', { clear: true })))).toMatchObject({
    durability: 1,
    structure: 6,
    barricade: undefined,
  });
  expect(() => fight.do(act('barricade', { clear: true }))).toThrow('The door is not barricaded.');
  const broken = besieged({ structure: 0 }).do(act('barricade'));
  expect([solid(broken).structure, solid(broken.do(act('barricade', { clear: true }))).structure]).toEqual([
    3, 0,
  ]);
});

test('those who shoved the same door this round lend their successes as dice, three at most', () => {
  const cast = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((id) => [id, thug()]));
  const fight = cabin({ door: { durability: 9 }, cast }).start('a', 'b', 'c', 'd', 'e', 'mark');
  fight
    .do(shove(2, 'a'))
    .endTurn()
    .do(shove(1, 'b', 12))
    .endTurn()
    .do(shove(1, 'c', 13))
    .endTurn()
    .do(shove(1, 'd', 14))
    .endTurn();
  expect(lines(fight, act('force', {}, 'e'))['Teamwork with 3 others']).toBe(4);
  expect(fight.endTurn().pool(act('force'))).toBe(4);
  expect(fight.endTurn().pool(act('force', {}, 'a'))).toBe(10);
});

test('each success of Dexterity + Crafts mends 1 Structure, and a whole door locks again', () => {
  const fight = besieged({}, { mark: { skills: { crafts: 2 } } });
  expect(offered(fight)).not.toContain('repair');
  fight.do(shove(4)).do(act('door'));
  const mend = (successes) => fight.do(act('repair', { dice: { mark: faces(successes, 4) } }));
  expect(said(mend(2)).at(-1)).toBe('The door has 5 of 6 Structure.');
  expect(() => fight.do(act('lock'))).toThrow('sound lock');
  expect(solid(mend(4)).structure).toBe(6);
  expect(solid(fight.do(act('lock'))).locked).toBe(true);
});

test('a dramatic failure at the door takes 4 dice from whoever shoves next', () => {
  const fight = cabin({ door: { durability: 9 }, cast: { a: thug(), b: thug() } }).start('a', 'b', 'mark');
  fight.do(act('force', { modifier: -10, dice: { a: [1] } }, 'a')).endTurn();
  expect(fight.pool(act('force', {}, 'b'))).toBe(6);
});

test.each([
  ['bare hands hurt their owner', [], 5, '1B'],
  ['a club does not', ['club'], 5, ''],
  ['aggravated damage ignores Durability', [{ name: 'Torch', kind: 'blunt', type: 'aggravated' }], 4, ''],
])('2 successes against a door: %s', (_, weapons, structure, wounds) => {
  const fight = cabin({ cast: { thug: { ...thug(), weapons } } });
  const blow = act('smash', {}, 'thug');
  fight.do({ ...blow, dice: { thug: faces(2, fight.pool(blow)) } });
  expect([solid(fight).structure, fight.wounds('thug')]).toEqual([structure, wounds]);
});
