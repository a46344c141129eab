import { expect, test } from 'vitest';
import { derived, duel, faces, shot, status } from '../../../test/support/moments.ts';

const zombie = (more = {}, rules = 'core') => duel(rules, {}, { template: 'zombie', ...more });
const hit = (successes, called) => shot({ called, dice: { raider: faces(successes, called ? 5 : 8) } });
const claw = { do: 'attack', who: 'mark', target: 'raider' };

test('a zombie has Health 8, Speed 4, Defense 1 and no Willpower', () => {
  const fight = zombie();
  expect(['health', 'speed', 'defense', 'willpower'].map((name) => derived(fight, 'mark', name))).toEqual([
    8, 4, 1, 0,
  ]);
});

test('it claws for lethal damage, and bites with a die more in a grapple', () => {
  const fight = zombie().do({ ...claw, dice: { mark: [8, 2] } });
  expect([fight.roll().pool, fight.wounds('raider')]).toEqual([2, '1L']);
  fight
    .do({ ...claw, do: 'grapple', dice: { mark: faces(1, 3) } })
    .do({ do: 'wrestle', who: 'mark', hold: 'bite', dice: { mark: faces(2, 3) } });
  expect([fight.roll().pool, fight.wounds('raider')]).toEqual([3, '3L']);
});

test('it has no wound penalty, never heals, and is destroyed by a full track of any kind', () => {
  const fight = zombie({ wounds: { bashing: 7 } }).do({ do: 'wait', days: 1 });
  expect([fight.pool(claw), fight.wounds('mark')]).toEqual([2, '7B']);
  expect(status(fight.do({ do: 'damage', who: 'mark', amount: 1, type: 'bashing' }))).toBe('dead');
});

test('one that is head-only shrugs off the rest, and falls to 2 points in the head or from a blast', () => {
  const hard = () => zombie({ traits: ['head-only'], at: [0, 0] });
  const fight = hard().do(hit(8));
  expect([fight.wounds('mark'), status(fight.do(hit(1, 'head'))), status(fight.do(hit(1, 'head')))]).toEqual([
    '',
    'up',
    'dead',
  ]);
  expect(status(hard().do({ do: 'explode', at: [0, 0], blast: 1, damage: 2 }))).toBe('dead');
});
