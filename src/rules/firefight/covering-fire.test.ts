import { describe, expect, test } from 'vitest';
import {
  brawler,
  duel,
  faces,
  give,
  gun,
  kinds,
  shot,
  survivor,
  turnOf,
  wall,
} from '../../../test/support/moments.ts';

const F = 'firefight';
const ruled = (rulings) => ({ preset: F, rulings });
const order = { do: 'covering-fire', who: 'raider', target: 'mark' };
const cover = (successes, nerve = [], more = {}) => ({
  ...order,
  dice: { raider: faces(successes, 6), mark: nerve },
  ...more,
});
const punch = { do: 'attack', who: 'mark', target: 'raider' };

test.each([
  [[8, 8, 2, 3], ['pinned']],
  [[8, 8, 9, 3], []],
])('only range hinders it, it does no damage, and nerve of %j against 2 leaves %j', (nerve, conditions) => {
  const fight = duel(
    F,
    { weapons: [gun(3, { ranges: [20, 40, 80], clip: 6 })] },
    { armor: { ballistic: 2 } },
  );
  fight.do({
    ...order,
    distance: 30,
    cover: { level: 3, durability: 3 },
    dice: { raider: [8, 9, 2, 3], mark: nerve },
  });
  expect(fight.roll()).toMatchObject({ kind: 'covering-fire', pool: 4, successes: 2 });
  expect([fight.wounds('mark'), fight.conditions('mark'), fight.who('raider').weapons[0].loaded]).toEqual([
    '',
    conditions,
    5,
  ]);
});

test('it is otherwise an ordinary shot: wounds and a prone target count, and the gun adds no dice', () => {
  const rules = ruled({ 'weapon-rating': 'both' });
  expect(duel(rules).pool({ ...order, concealment: 'total', cover: { level: 'total', durability: 5 } })).toBe(
    6,
  );
  expect(duel(rules, { wounds: { bashing: 5 } }).pool(order)).toBe(5);
  expect(duel(rules).do(give('prone')).pool(order)).toBe(4);
});

test('aim and a friend in a grapple count for it too', () => {
  expect(duel(F).do({ do: 'aim', who: 'raider', target: 'mark' }).pool(order)).toBe(7);
  const fight = duel(F, {}, {}, { cast: { friend: brawler() } });
  fight.do({ do: 'grapple', who: 'friend', target: 'mark', dice: { friend: faces(1, 4) } });
  expect(fight.pool(order)).toBe(4);
});

test('the pinned pay, or lose one turn', () => {
  const pinned = () =>
    duel(F)
      .start('raider', 'mark')
      .do(cover(1, faces(1, 4)));
  expect(pinned().endTurn().do(punch).willpower('mark')).toBe(3);
  const fight = pinned().endTurn({ answers: { mark: { 'pay-to-act': 'decline' } } });
  expect(() => fight.do(punch)).toThrow(/pinned/);
  expect(turnOf(fight, 'mark').do(punch).willpower('mark')).toBe(4);
});

test.each([
  [false, []],
  [true, ['pinned']],
])('with covering-fire.zero-pins %s, none against none leaves %j', (value, conditions) => {
  expect(
    duel(ruled({ 'covering-fire.zero-pins': value }))
      .do(cover(0, faces(0, 4)))
      .conditions('mark'),
  ).toEqual(conditions);
});

describe('against Willpower 4 with one point left', () => {
  const worn = (rules = F) => duel(rules, {}, { willpowerLeft: 1 }).start('raider', 'mark');

  test('3 successes can be resisted, and paid off', () => {
    const fight = worn().do(cover(3, faces(3, 4)));
    expect(fight.conditions('mark')).toEqual(['pinned']);
    expect(fight.endTurn().do(punch).willpower('mark')).toBe(0);
  });

  test('4 force a duck, with no roll and no paying', () => {
    const fight = worn().do(cover(4));
    expect([kinds(fight), fight.conditions('mark')]).toEqual([['covering-fire'], ['ducking', 'prone']]);
    expect(fight.begin({ do: 'end-turn' }).prompt()).toBeUndefined();
    expect(() => fight.do({ do: 'rise', who: 'mark' })).toThrow(/ducking/);
    expect(turnOf(fight, 'mark').conditions('mark')).toEqual(['prone']);
  });

  test('with covering-fire.duck-at points, 1 is enough', () => {
    expect(
      worn(ruled({ 'covering-fire.duck-at': 'points' }))
        .do(cover(1))
        .conditions('mark'),
    ).toContain('ducking');
  });
});

describe('a duck beside a corner', () => {
  const corner = (cast) =>
    duel(F, { at: [0, 0] }, { at: [10, 0] }, { walls: [wall([9, 0.5], [9, 5])], cast });

  test('goes behind it', () => {
    const fight = corner().do(cover(4));
    expect(fight.conditions('mark')).toEqual(['ducking']);
    expect(fight.preview(shot()).attack.cover.level).toBe('total');
  });

  test('goes nowhere for someone who is held', () => {
    const fight = corner({ zombie: { template: 'zombie', at: [10, -1] } });
    fight.do({ do: 'grapple', who: 'zombie', target: 'mark', dice: { zombie: [8, 2] } }).do(cover(4));
    expect(fight.who('mark').at).toEqual([10, 0]);
  });
});

test('a pin ends a watch', () => {
  const fight = duel(F, {}, { weapons: [gun()] })
    .start('mark', 'raider')
    .do({ do: 'watch', who: 'mark' })
    .endTurn();
  expect(fight.do(cover(1, faces(0, 4))).conditions('mark')).toEqual(['pinned']);
});

describe('under both sets', () => {
  test.each(['zombie', 'werewolf'])('a %s ignores 6 successes', (template) => {
    const fight = duel('combined', {}, { template }).do(cover(6));
    expect([kinds(fight), fight.conditions('mark')]).toEqual([['covering-fire'], []]);
  });

  test('armor that stops the round leaves only the roll against freezing', () => {
    expect(
      duel('combined', {}, { armor: 'kevlar-vest' })
        .do(cover(6, faces(0, 4)))
        .conditions('mark'),
    ).toEqual(['frozen']);
  });

  test('a Combatant with Willpower 6 ducks at 6', () => {
    const mark = { attributes: { resolve: 3, composure: 3 }, skills: { brawl: 1 }, merits: { combatant: 2 } };
    const fight = duel('combined', {}, mark).do(cover(6));
    expect([kinds(fight), fight.conditions('mark')]).toEqual([['covering-fire'], ['ducking', 'prone']]);
  });

  const cowed = (cast = {}) =>
    duel('combined', {}, {}, { cast })
      .start('raider', ...Object.keys(cast), 'mark')
      .do(cover(2, [2, 3, 4, 5]));

  test("one roll pins and freezes, and one point clears both but is that round's only one", () => {
    const fight = cowed();
    expect([fight.rolls('nerve').length, fight.conditions('mark').sort()]).toEqual([1, ['frozen', 'pinned']]);
    expect([fight.endTurn().conditions('mark'), fight.willpower('mark')]).toEqual([[], 3]);
    expect(fight.begin(punch).prompt()).toBeUndefined();
  });

  test('unpaid, the two cost one turn', () => {
    const fight = cowed().endTurn({ answers: { mark: { 'pay-to-act': 'decline' } } });
    expect(fight.endTurn().conditions('mark')).toEqual([]);
  });

  test('a comrade clears only the freeze', () => {
    const fight = cowed({ friend: survivor() })
      .endTurn()
      .do({ do: 'snap-out', who: 'friend', target: 'mark' });
    expect(fight.conditions('mark')).toEqual(['pinned']);
  });
});

test('with the rule off there is no such action', () => {
  expect(() => duel({ preset: F, without: ['covering-fire'] }).do(order)).toThrow(/which is off/);
});
