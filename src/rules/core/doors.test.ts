import { expect, test } from 'vitest';
import { faces } from '../../../test/support/moments.ts';
import { scene, seatOf } from '../../../test/support/scene.ts';
import { cabin, offered, said, solid } from '../../../test/support/siege.ts';
import { authorize } from '../../view/index.ts';

const MARK = seatOf('mark');
const thug = { thug: { side: 'raiders', at: [11, 5], skills: { larceny: 2 } } };
const act = (what, more = {}, who = 'mark') => ({ do: what, who, object: 'door', ...more });

test('a door locked by hand opens from that side, and not from the other', () => {
  const fight = cabin({ cast: thug }).do(act('lock')).restart();
  expect(said(fight)).toEqual(['Mark locks the door.']);
  expect(said(fight.do(act('door', {}, 'thug')))).toEqual(['Thug tries a door. It is locked.']);
  expect(said(fight.do(act('lock', {}, 'thug')))).toEqual(['Thug finds the door locked already.']);
  expect(solid(fight.do(act('door', {}, 'thug'))).open).toBe(false);
  expect(said(fight.do(act('door')))).toEqual(['Mark opens a door.']);
  expect([solid(fight).open, solid(fight).locked]).toEqual([true, undefined]);
  expect(said(fight.do(act('door', {}, 'thug')))).toEqual(['Thug shuts a door.']);
});

test('a player learns that a door is locked only by trying it', () => {
  const fight = cabin({ door: { locked: true, name: 'Cellar door' }, cast: thug });
  const known = () => fight.view(MARK).map.walls.find(({ id }) => id === 'door').locked;
  const choices = () => fight.ask({ ask: 'actions', who: 'mark' }, MARK).map(({ id }) => id);
  fight.do(act('door', {}, 'thug'));
  expect([known(), choices().includes('pick-lock'), choices().includes('lock')]).toEqual([
    undefined,
    false,
    true,
  ]);
  fight.begin(authorize(fight.book, fight.state, MARK, act('door')));
  expect(said(fight, MARK)).toEqual(['Mark tries the cellar door. It is locked.']);
  expect([known(), choices().includes('pick-lock'), choices().includes('lock')]).toEqual([true, true, false]);
});

test('a lock gives to three successes of Dexterity + Larceny, over several tries, and a botch starts it over', () => {
  const fight = cabin({ door: { locked: true }, cast: thug });
  const pick = (thrown, more) => fight.do(act('pick-lock', { dice: { thug: thrown }, ...more }, 'thug'));
  expect(said(pick(faces(2, 4)))).toContain('Thug has 2 of the 3 successes that the lock needs.');
  expect(pick([1], { modifier: -4 }).conditions('thug')).toEqual([]);
  expect(solid(pick(faces(2, 4))).locked).toBe(true);
  expect(said(pick(faces(1, 4)))).toContain('Thug picks the lock.');
  expect([solid(fight).locked, fight.conditions('thug')]).toEqual([undefined, []]);
});

test('a held door does not open until its holder moves or does something else', () => {
  const held = () => cabin({ cast: thug }).do(act('hold-door', { dice: { mark: faces(2, 4) } }));
  expect(said(held().do(act('door', {}, 'thug')))).toEqual(['Thug tries a door. It is held shut.']);
  expect(solid(held().do(act('door', { force: true }, 'thug'))).open).toBe(true);
  for (const letGo of [
    { do: 'place', who: 'mark', at: [2, 2] },
    { do: 'go-prone', who: 'mark' },
  ])
    expect(
      solid(
        held()
          .do(letGo)
          .do(act('door', {}, 'thug')),
      ).open,
    ).toBe(true);
});

test('door work is listed only beside a door, and refused out of reach, from a roof, or on a wall', () => {
  const work = ['lock', 'hold-door', 'barricade', 'force'];
  expect(offered(cabin())).toEqual(expect.arrayContaining(work));
  expect(offered(cabin({ door: { open: true } })).filter((id) => work.includes(id))).toEqual(['barricade']);
  for (const mark of [{ at: [7, 5] }, { elevation: 3 }]) {
    expect(offered(cabin({ mark })).filter((id) => work.includes(id))).toEqual([]);
    expect(() => cabin({ mark }).do(act('force'))).toThrow('The door is out of reach.');
  }
  expect(() => cabin().do(act('force', { object: 'dor' }))).toThrow('Did you mean "door"?');
  expect(() => cabin().do(act('force', { object: cabin().state.map.walls[1].id }))).toThrow(
    'That is no shut door or window.',
  );
  expect(() => cabin({ mark: { at: [5, 5] } }).do({ do: 'force', who: 'mark' })).toThrow(
    'No shut door or window is in reach.',
  );
});

test('with no object named, the nearest is meant', () => {
  const fight = cabin({ walls: [{ id: 'hatch', from: [8.5, 4], to: [8.5, 6], kind: 'door' }] }).do({
    do: 'lock',
    who: 'mark',
  });
  expect([solid(fight, 'hatch').locked, solid(fight).locked]).toEqual([true, undefined]);
});

test('a wall that is locked and has no kind is a door', () => {
  const walls = [
    { id: 'gate', from: [1, -1], to: [1, 1], locked: true },
    { from: [1, 1], to: [1, 5] },
  ];
  expect(scene({ walls, cast: { mark: { at: [0.5, 0] } } }).state.map.walls).toMatchObject([
    { kind: 'door', locked: true, durability: 1, structure: 6 },
    { kind: 'wall' },
  ]);
});
