import { expect, test } from 'vitest';
import { alone, duel, gun, turnOf, wall } from '../../../test/support/moments.ts';

const runner = (mark = {}, more = {}) =>
  duel('core', { at: [0, 30] }, { at: [0, 0], weapons: [gun()], ...mark }, { units: 'yards', ...more }).start(
    'mark',
  );
const move = (x) => ({ do: 'move', who: 'mark', to: [x, 0] });
const fire = { do: 'attack', who: 'mark', target: 'raider' };

test('Speed 9 is 9 yards and an action, in any order', () => {
  const fight = runner().do(move(4)).do(fire).do(move(9));
  expect(() => fight.do(move(9.1))).toThrow(/can go 0 yd more/);
});

test('or 18 yards and no action', () => {
  expect(() => runner().do(move(9.1)).do(fire)).toThrow(/no action left/);
  expect(runner().do(move(10)).do(move(18)).who('mark').at[0]).toBeCloseTo(18 * 0.9144);
  expect(() => runner().do(move(18.1))).toThrow(/can go 18 yd/);
});

test('the way round a wall is what counts', () => {
  expect(() => runner({}, { walls: [wall([1, -10], [1, 10])] }).do(move(2))).toThrow(/can go 18 yd/);
});

test('a zombie cannot run', () => {
  expect(() => runner({ template: 'zombie' }).do(move(4.1))).toThrow(/can go 4 yd/);
});

test('going prone and rising each take the action', () => {
  const fight = runner().do({ do: 'go-prone', who: 'mark' });
  expect(() => fight.do({ do: 'rise', who: 'mark' })).toThrow(/no action left/);
  expect(turnOf(fight, 'mark').do({ do: 'rise', who: 'mark' }).conditions('mark')).toEqual([]);
  expect(() => fight.do(fire)).toThrow(/no action left/);
});

test('a wall from edge to edge of a drawn map has no way round, and nobody walks off the map by accident', () => {
  const ground = { walls: [{ from: [5, 0], to: [5, 10] }] };
  const drawn = alone('core', { at: [4, 1] }, { ...ground, map: { width: 10, height: 10 } });
  expect(() => drawn.do({ do: 'move', who: 'mark', to: [6, 1] })).toThrow('There is no way there on foot.');
  expect(() => drawn.do({ do: 'move', who: 'mark', to: [4, -1] })).toThrow(
    'That is off the edge of the map.',
  );
  expect(drawn.do({ do: 'move', who: 'mark', to: [4, -1], force: true }).who('mark').at).toEqual([4, -1]);
  expect(
    alone('core', { at: [4, 1] }, ground)
      .do({ do: 'move', who: 'mark', to: [6, 1] })
      .who('mark').at,
  ).toEqual([6, 1]);
});
