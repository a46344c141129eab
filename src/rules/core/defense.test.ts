import { expect, test } from 'vitest';
import { bat, brawler, duel, scene, shooter, shot, survivor, turnOf } from '../../../test/support/moments.ts';

const THUGS = ['a', 'b', 'c', 'd'];
const mob = (mark = {}) =>
  scene({
    rules: 'core',
    cast: {
      ...Object.fromEntries(THUGS.map((id) => [id, brawler()])),
      raider: shooter(),
      mark: survivor({ derived: { health: 99 }, ...mark }),
    },
  }).start('raider', ...THUGS, 'mark');
const punches = (fight) => THUGS.map((who) => turnOf(fight, who).attack(who, 'mark').roll().pool);

test('Defense drops by 1 for each attack that it met, not for a distant shot, and is back next round', () => {
  const fight = mob().do(shot());
  expect([punches(fight), punches(fight)]).toEqual([
    [4, 5, 6, 6],
    [4, 5, 6, 6],
  ]);
});

test('a dodge ahead of the turn doubles it, and costs the action', () => {
  const fight = mob().do({ do: 'dodge', who: 'mark' });
  expect([fight.pool(shot()), punches(fight)]).toEqual([8, [2, 3, 4, 5]]);
  expect(() => fight.endTurn().attack('mark', 'a')).toThrow(/no action left/);
  expect(punches(fight)[0]).toBe(4);
});

test('there is no dodging once the action is spent', () => {
  expect(() => mob().do(shot()).do({ do: 'dodge', who: 'raider' })).toThrow(/no action left/);
});

test('a point of Willpower is +2 against one attack', () => {
  const fight = mob().do({ do: 'brace', who: 'mark' });
  expect([punches(fight), fight.willpower('mark')]).toEqual([[2, 5, 6, 6], 3]);
});

test('a spear is +1 against the unarmed alone', () => {
  expect(
    [brawler(), brawler(bat)].map((raider) => duel('core', raider, { weapons: ['spear'] }).pool(shot())),
  ).toEqual([3, 5]);
});

test('someone who is down has none', () => {
  expect(duel('core', brawler(), { wounds: { lethal: 7 } }).pool(shot())).toBe(6);
});
