import { expect, test } from 'vitest';
import { duel, faces, kinds, roll, scene, shooter, shot, turnOf } from '../../../test/support/moments.ts';

const F = 'firefight';
const NERVE = { a: [2, 3, 4], b: [8, 2, 3], c: [1, 5, 7] };
const target = (more) =>
  shooter({
    side: 'survivors',
    attributes: { dexterity: 3, composure: 1 },
    skills: { firearms: 3, medicine: 2 },
    ...more,
  });
const back = { do: 'attack', who: 'mark', target: 'a' };

/** Three shots miss, and the turn comes to their target. */
function underFire(rules, mark = {}, rolled = true) {
  const fight = scene({
    rules,
    cast: { a: shooter(), b: shooter(), c: shooter(), mark: target(mark) },
  }).start('a', 'b', 'c', 'mark');
  let rolls = 0;
  for (const [who, nerve] of Object.entries(NERVE)) {
    fight.attack(who, 'mark', { dice: { [who]: faces(0, 6), mark: rolled ? nerve : [] } });
    rolls += fight.rolls('nerve').length;
    fight.endTurn();
  }
  return { fight, rolls };
}

test('two failures in three are -2 to the next attack and to Firearms, and to nothing else', () => {
  const { fight } = underFire(F);
  expect([
    fight.pool(back),
    fight.pool(roll(['dexterity', 'firearms'])),
    fight.pool(roll(['intelligence', 'medicine'])),
  ]).toEqual([4, 4, 4]);
  expect(fight.pool({ ...back, unarmed: true, modifier: 5 })).toBe(2);
  expect(turnOf(fight, 'mark').pool(back)).toBe(6);
});

test('with rattled.ends before-next-turn, it is gone as that turn begins', () => {
  const { fight, rolls } = underFire({ preset: F, rulings: { 'rattled.ends': 'before-next-turn' } });
  expect([rolls, fight.pool(back)]).toEqual([3, 6]);
});

test('under both sets one roll answers both rules, and one point pays for both failures', () => {
  const { fight, rolls } = underFire('combined');
  expect([rolls, fight.pool(back), fight.willpower('mark')]).toEqual([3, 4, 2]);
});

test('with nerve.shared false, each rule has its own roll', () => {
  expect(underFire({ rulings: { 'nerve.shared': false } }).rolls).toBe(6);
});

test('a Combatant is rattled, and owes nothing', () => {
  const { fight } = underFire('combined', { merits: { combatant: 2 } });
  expect([fight.pool(back), fight.willpower('mark')]).toEqual([4, 3]);
});

test.each([
  ['a zombie', 'combined', { template: 'zombie' }],
  ['someone whose armor stops the round', F, { armor: 'kevlar-vest' }],
  ['anyone, with the rule off,', { preset: F, without: ['rattled'] }, {}],
])('%s has no roll to make', (_, rules, mark) => {
  expect(kinds(duel(rules, {}, mark).do(shot({ dice: { raider: faces(0, 4) } })))).toEqual(['attack']);
});

test('a burst counts once', () => {
  const fight = duel(F, { weapons: ['small-smg'] }).do(
    shot({ burst: 'long', dice: { raider: faces(0, 9) } }),
  );
  expect(kinds(fight)).toEqual(['attack', 'nerve']);
});
