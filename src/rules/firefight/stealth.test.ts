import { describe, expect, test } from 'vitest';
import { duel, gun, kinds, shooter, wall } from '../../../test/support/moments.ts';

const F = 'firefight';
const sneak = { skills: { stealth: 1 }, weapons: [gun()], items: ['dynamite'] };
const hide = (dice = [], more = {}) => ({ do: 'hide', who: 'mark', dice: { mark: dice }, ...more });
const knows = (fight, id = 'raider') => fight.who(id).aware.mark ?? 'unaware';
const box = (x, y, more) => ({
  outline: [
    [x - 1, y - 1],
    [x + 1, y - 1],
    [x + 1, y + 1],
    [x - 1, y + 1],
  ],
  ...more,
});

describe('hiding', () => {
  const corner = (cast) =>
    duel(F, { at: [0, 0] }, { ...sneak, at: [10, 0] }, { walls: [wall([9, 1], [9, 20])], cast }).do({
      do: 'move',
      who: 'mark',
      to: [10, 5],
    });

  test('round a corner one is unseen, and the roll decides whether they lose track', () => {
    expect(knows(corner())).toBe('tracked');
    expect(knows(corner().do(hide([7, 2, 3])))).toBe('tracked');
    const fight = corner().do(hide([8, 2, 3]));
    expect([fight.roll().pool, knows(fight)]).toEqual([3, 'unaware']);
  });

  test('it does nothing against someone who still has a clear view', () => {
    const fight = corner({ flanker: shooter({ at: [20, 5] }) }).do(hide([8, 2, 3]));
    expect([knows(fight), knows(fight, 'flanker')]).toEqual(['unaware', 'seen']);
  });

  test("there is no roll in the open, or at arm's length", () => {
    expect(() => duel(F, {}, sneak).do(hide())).toThrow(/in the open/);
    expect(() => duel(F, { at: [0, 0] }, { ...sneak, at: [1, 0] }).do(hide([], { concealment: 2 }))).toThrow(
      /engaged/,
    );
  });

  test('partial cover allows a roll, and total concealment needs none', () => {
    expect(knows(duel(F, {}, sneak).do(hide([8, 2, 3], { cover: { level: 1 } })))).toBe('missed');
    const fight = duel(F, {}, sneak).do(hide([], { concealment: 'total' }));
    expect([kinds(fight), knows(fight)]).toEqual([[], 'missed']);
  });

  test.each([
    { do: 'attack', target: 'raider' },
    { do: 'throw', target: 'raider' },
    { do: 'smash', durability: 1 },
  ])('it ends with %j', (attack) => {
    const fight = duel(F, { derived: { health: 50 } }, sneak)
      .do(hide([], { concealment: 'total' }))
      .do({ ...attack, who: 'mark' });
    expect([knows(fight), fight.conditions('mark')]).toEqual(['seen', []]);
  });
});

describe('a dash between two cars', () => {
  const areas = [box(8.5, -3, { kind: 'cover', level: 1 }), box(8.5, 3, { kind: 'cover', level: 1 })];
  const street = (rules = F) => {
    const fight = duel(rules, { at: [0, 0] }, { ...sneak, at: [10, -3] }, { areas });
    return fight
      .do({ do: 'set-awareness', who: 'raider', target: 'mark', awareness: 'seen' })
      .start('raider', 'mark');
  };
  const watched = () => street().do({ do: 'watch', who: 'raider' }).endTurn();
  const dash = (dice, to = [10, 3]) => ({ do: 'dash', who: 'mark', to, dice: { mark: dice } });

  test('is seen on a success, and draws no shot', () => {
    const fight = watched().do(dash([8, 2, 3]));
    expect([kinds(fight), knows(fight), fight.who('mark').at]).toEqual([['dash'], 'seen', [10, 3]]);
  });

  test('draws one on a failure', () => {
    expect(kinds(watched().do(dash([7, 2, 3])))).toContain('attack');
  });

  test('gets no roll if it ends in the open', () => {
    expect(() => watched().do(dash([], [14, 0]))).toThrow(/ends in cover/);
  });

  test('is rolled though nobody is watching', () => {
    expect(
      kinds(
        street()
          .endTurn()
          .do(dash([8, 2, 3])),
      ),
    ).toEqual(['dash']);
  });

  test('is no action with the rule off, and nor is hiding', () => {
    const fight = street({ preset: F, without: ['stealth'] }).endTurn();
    expect(() => fight.do(dash([]))).toThrow(/which is off/);
    expect(() => fight.do(hide())).toThrow(/which is off/);
  });
});
