import { expect, test } from 'vitest';
import { duel, kinds, shot, turnOf } from '../../../test/support/moments.ts';

const reload = (item) => ({ do: 'reload', who: 'raider', item });
const armed = (weapons, items = [], mark = {}) =>
  duel('core', { weapons, items }, { derived: { health: 200 }, ...mark });
const loaded = (fight) => fight.who('raider').weapons[0].loaded;

test('a revolver fires six, and reloading takes the action', () => {
  const fight = armed(['light-revolver']);
  for (let rounds = 0; rounds < 6; rounds++) fight.do(shot());
  expect(() => fight.do(shot())).toThrow(/empty/);
  expect(() => fight.start('raider').do(reload()).do(shot())).toThrow(/no action left/);
  expect(loaded(turnOf(fight, 'raider').do(shot()))).toBe(5);
});

test('spare rounds run out, for someone who lists them', () => {
  const fight = armed(['light-revolver'], [{ id: 'pistol-rounds', count: 2 }])
    .do(shot())
    .do(shot())
    .do(shot())
    .do(reload());
  expect([loaded(fight), fight.who('raider').items[0].count]).toEqual([5, 0]);
  expect(() => fight.do(reload())).toThrow(/no more ammunition/);
});

test('piercing rounds take the place of plain ones, which go back in the pocket', () => {
  const fight = armed(['light-revolver'], ['pistol-rounds', 'piercing-pistol-rounds'], {
    armor: 'kevlar-vest',
  });
  const counts = () => fight.who('raider').items.map(({ count }) => count);
  const [plain, piercing] = counts();
  expect([fight.pool(shot()), fight.do(reload('piercing-pistol-rounds')).pool(shot())]).toEqual([6, 8]);
  expect(counts()).toEqual([plain + 6, piercing - 6]);
});

test('a shotgun takes shot or slugs', () => {
  const fight = duel('war-of-the-dead', { weapons: ['shotgun'], items: ['birdshot', 'slugs'] });
  const getsThrough = (item) =>
    kinds(fight.do(reload(item)).do(shot({ cover: { durability: 1 } }))).includes('attack');
  expect(['birdshot', 'slugs'].map(getsThrough)).toEqual([false, true]);
});

test('a crossbow takes three turns to reload', () => {
  const fight = armed(['crossbow']).do(shot()).start('raider');
  for (let turn = 0; turn < 2; turn++) turnOf(fight.do(reload()), 'raider');
  expect(() => fight.do(shot())).toThrow(/empty/);
  expect(kinds(turnOf(fight.do(reload()), 'raider').do(shot()))).toEqual(['attack']);
});

test('drawing takes the action', () => {
  const fight = armed(['knife', 'light-pistol'])
    .start('raider')
    .do({ do: 'draw', who: 'raider', weapon: 'light-pistol' });
  expect(() => fight.do(shot())).toThrow(/no action left/);
  expect(turnOf(fight, 'raider').pool(shot())).toBe(8);
});

test('gear that is handed over is neither lost nor doubled', () => {
  const fight = armed(['light-pistol', 'knife'], [{ id: 'dynamite', count: 3 }]);
  fight.do({ do: 'give', who: 'raider', target: 'mark', weapon: 'light-pistol', item: 'dynamite', count: 2 });
  const carried = (id) => [
    fight.who(id).weapons.map((weapon) => weapon.id),
    fight.who(id).items[0].count,
    fight.who(id).inHand,
  ];
  expect([carried('raider'), carried('mark')]).toEqual([
    [['knife'], 1, null],
    [['light-pistol'], 2, null],
  ]);
});
