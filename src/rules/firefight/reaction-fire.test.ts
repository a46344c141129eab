import { describe, expect, test } from 'vitest';
import {
  duel,
  faces,
  gun,
  kinds,
  shooter,
  shot,
  status,
  survivor,
  turnOf,
  wall,
} from '../../../test/support/moments.ts';

const F = 'firefight';
const watch = { do: 'watch', who: 'raider' };
const move = (to, more = {}) => ({ do: 'move', who: 'mark', to, ...more });
const cross = (more) => move([6, 4], more);
const DOORWAY = [wall([5, -20], [5, -0.5]), wall([5, 0.5], [5, 20])];

/** The raider watches a doorway, with two survivors out of sight beyond it. */
function ambush(rules = F, mark = {}) {
  const cast = { second: survivor({ at: [6, -3] }) };
  const fight = duel(rules, { at: [0, 0] }, { at: [6, -4], ...mark }, { walls: DOORWAY, cast });
  return fight.start('raider', 'mark', 'second').do(watch).endTurn();
}

test('someone never seen before is shot at -2 in the doorway, and goes on', () => {
  const fight = ambush().begin(cross({ dice: { raider: faces(0, 4), mark: faces(1, 4) } }));
  expect(fight.prompt()).toMatchObject({ kind: 'take-shot', who: 'raider' });
  expect(fight.who('mark').at[1]).toBeCloseTo(-0.6);
  fight.restart().answer('fire').answer('keep');
  expect(fight.roll()).toMatchObject({ kind: 'attack', who: 'raider', pool: 4 });
  expect(fight.who('mark').at).toEqual([6, 4]);
  expect(kinds(fight.endTurn().do(cross({ who: 'second' })))).toEqual([]);
});

test('holding fire keeps the shot for the next mover', () => {
  const fight = ambush().do(cross({ answers: { raider: { 'take-shot': 'hold' } } }));
  expect(kinds(fight)).toEqual([]);
  expect(kinds(fight.endTurn().do(cross({ who: 'second' })))).toContain('attack');
});

test('a move that stays out of sight draws nothing', () => {
  expect(kinds(ambush().do(move([6, -8])))).toEqual([]);
});

test('a mover who is shot down stays in the doorway', () => {
  const fight = ambush(F, { wounds: { lethal: 6 } }).do(cross({ dice: { raider: faces(1, 4) } }));
  expect([status(fight), fight.who('mark').at[1]]).toEqual(['dying', expect.closeTo(-0.6)]);
});

test.each([
  ['pay', 4, 3],
  ['decline', -0.6, 4],
])('a mover who freezes chooses at once: %s', (choice, y, willpower) => {
  const fight = ambush('combined').do(
    cross({ dice: { raider: faces(0, 4), mark: faces(0, 4) }, answers: { mark: { 'pay-to-act': choice } } }),
  );
  expect([fight.who('mark').at[1], fight.willpower('mark')]).toEqual([expect.closeTo(y), willpower]);
});

describe('in the open', () => {
  const street = (rules = F, cast = {}) =>
    duel(rules, { at: [0, 0] }, { at: [10, 0], weapons: [gun()] }, { cast });
  const missing = { modifier: -9, dice: { mark: [2] } };

  test('an enemy who fires without moving draws nothing, and the watch ends with the next turn', () => {
    const fight = street().start('raider', 'mark').do(watch).endTurn().attack('mark', 'raider', missing);
    expect(fight.rolls('attack').map(({ who }) => who)).toEqual(['mark']);
    expect(fight.conditions('raider')).toContain('watching');
    expect(fight.endTurn().conditions('raider')).not.toContain('watching');
  });

  test('the watch takes the action, and leaves the move', () => {
    const fight = street()
      .start('raider', 'mark')
      .do(watch)
      .do({ do: 'move', who: 'raider', to: [0, 3] });
    expect(() => fight.do(shot())).toThrow(/no action left/);
    expect(kinds(fight.endTurn().do(move([10, 1])))).toContain('attack');
  });

  test('a friend draws no shot, and watchers fire in initiative order', () => {
    const fight = street(F, { quick: shooter({ at: [0, 5] }) }).start('quick', 'raider', 'mark');
    fight.do({ do: 'watch', who: 'quick' }).endTurn();
    expect(kinds(fight.do({ do: 'move', who: 'raider', to: [0, 1] }))).toEqual([]);
    fight
      .do(watch)
      .endTurn()
      .do(move([10, 1], { dice: { quick: faces(0, 4), raider: faces(0, 4) } }));
    expect(fight.rolls('attack').map(({ who }) => who)).toEqual(['quick', 'raider']);
  });

  test('a watcher who freezes chooses at once', () => {
    const fight = street('combined').start('raider', 'mark').do(watch).endTurn();
    fight.attack('mark', 'raider', { ...missing, dice: { mark: [2], raider: faces(0, 4) } });
    expect([fight.willpower('raider'), fight.conditions('raider').sort()]).toEqual([
      3,
      ['rattled', 'watching'],
    ]);
  });

  test('watching gives up an aim', () => {
    const fight = street().start('raider', 'mark').do({ do: 'aim', who: 'raider', target: 'mark' });
    turnOf(fight, 'raider')
      .do(watch)
      .endTurn()
      .do(move([10, 1]));
    expect(fight.roll().pool).toBe(4);
  });

  test('nobody watches before a fight, in a surprise round or while surprised', () => {
    const sprung = (who) => street().do({ do: 'start-fight', order: ['raider'], surprised: [who] });
    expect(() => street().do(watch)).toThrow(/before a fight/);
    expect(() => sprung('mark').do(watch)).toThrow(/surprise round/);
    expect(() => sprung('raider').do(watch)).toThrow(/surprised/);
    expect(turnOf(sprung('mark'), 'raider').do(watch).conditions('raider')).toEqual(['watching']);
  });

  test('after a fight one can, until the scene ends', () => {
    const fight = street().start().do({ do: 'end-fight' }).do(watch);
    expect(kinds(fight.do(move([10, 1], { dice: { raider: faces(0, 4) } })))).toContain('attack');
    expect(() => fight.do({ do: 'end-scene' }).do(watch)).toThrow(/before a fight/);
  });

  test('a watch kept from the last fight gives no shot in a surprise round', () => {
    const fight = street(F, { dozer: shooter({ at: [0, 5] }) })
      .start()
      .do({ do: 'end-fight' })
      .do(watch);
    fight.do({ do: 'start-fight', order: ['mark'], surprised: ['dozer'] });
    expect(kinds(fight.do(move([10, 1])))).toEqual([]);
  });

  test('with the rule off there is no such action', () => {
    expect(() =>
      street({ preset: F, without: ['reaction-fire'] })
        .start('raider')
        .do(watch),
    ).toThrow(/which is off/);
  });
});
