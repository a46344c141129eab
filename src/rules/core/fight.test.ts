import { expect, test } from 'vitest';
import { brawler, faces, kinds, scene, shooter, survivor, turnOf } from '../../../test/support/moments.ts';

const trio = (b = {}) =>
  scene({
    rules: 'core',
    cast: { a: survivor(), b: shooter({ attributes: {}, weapons: [], ...b }), c: survivor() },
  });
const order = (fight) => fight.state.fight.order.map(({ id }) => id).join('');
const begin = (fight, dice, more) => fight.do({ do: 'start-fight', dice, ...more });
const current = (fight) => fight.state.fight.current;

test('initiative is a die and the modifier, once a fight', () => {
  const fight = begin(trio(), { a: [3], b: [10], c: [5] });
  expect(fight.state.fight.order.map(({ initiative }) => initiative)).toEqual([14, 9, 7]);
  expect(order(fight.do({ do: 'wait', rounds: 3 }))).toBe('bca');
});

test('a tie goes to the higher modifier, and then to a roll-off', () => {
  expect(order(begin(trio({ attributes: { dexterity: 3 } }), { a: [5, 4, 2], b: [4], c: [5, 4, 9] }))).toBe(
    'bca',
  );
});

test('those who are listed go first, and the rest roll', () => {
  expect(order(begin(trio(), { a: [1], b: [10] }, { order: ['c'] }))).toBe('cba');
});

test('a turn has one action, and only for the one whose turn it is', () => {
  const fight = trio().start('a', 'b', 'c');
  expect(() => fight.attack('b', 'a')).toThrow(/not B's turn/);
  expect(() => fight.attack('a', 'b').attack('a', 'b')).toThrow(/no action left/);
});

test('a fighter who delays acts later, and nobody loses or repeats a turn', () => {
  const fight = trio().start('a', 'b', 'c').do({ do: 'delay', who: 'a', after: 'c' });
  expect([current(fight), current(fight.endTurn()), current(fight.endTurn())]).toEqual(['b', 'c', 'a']);
  expect([fight.attack('a', 'b').state.fight.round, fight.endTurn().state.fight.round]).toEqual([1, 2]);
});

test('whoever fails Perception in an ambush has no action and no Defense in round 1', () => {
  const fight = begin(
    trio(brawler()),
    { a: faces(0, 4), c: faces(1, 4) },
    { order: ['b', 'a', 'c'], ambush: 'raiders' },
  );
  const punch = (target) => fight.pool({ do: 'attack', who: 'b', target });
  expect([punch('a'), punch('c')]).toEqual([6, 4]);
  expect(() => fight.endTurn().attack('a', 'b')).toThrow(/surprised/);
  turnOf(fight, 'b');
  expect([punch('a'), kinds(fight.endTurn().attack('a', 'b'))]).toEqual([4, ['attack']]);
});

test('a dodge before the fight does not come free with its first round', () => {
  const fight = trio(brawler()).do({ do: 'dodge', who: 'a' }).start('b', 'a', 'c');
  expect(fight.pool({ do: 'attack', who: 'b', target: 'a' })).toBe(4);
});
