import { expect, test } from 'vitest';
import { standardArmory } from './armory.ts';

const listed = (shelf, id) => standardArmory[shelf].find((gear) => gear.id === id);
const having = (field) =>
  Object.fromEntries(
    standardArmory.weapons.flatMap((weapon) => (weapon[field] ? [[weapon.id, weapon[field]]] : [])),
  );

test.each([
  ['light-revolver', 2, 1, [20, 40, 80], 6, 2],
  ['heavy-revolver', 3, 2, [35, 70, 140], 6, 3],
  ['light-pistol', 2, 1, [20, 40, 80], 17 + 1, 2],
  ['heavy-pistol', 3, 2, [30, 60, 120], 7 + 1, 3],
  ['small-smg', 2, 1, [25, 50, 100], 30 + 1, 2],
  ['large-smg', 3, 2, [50, 100, 200], 30 + 1, 3],
  ['rifle', 5, 4, [200, 400, 800], 5 + 1, 2],
  ['assault-rifle', 4, 3, [150, 300, 600], 42 + 1, 3],
  ['shotgun', 4, 3, [20, 40, 80], 5 + 1, 3],
  ['crossbow', 3, 2, [40, 80, 160], 1, 3],
])('the firearm %s', (id, dice, damage, ranges, clip, strength) => {
  expect(listed('weapons', id)).toMatchObject({ kind: 'firearm', dice, damage, ranges, clip, strength });
});

test.each([
  ['brass-knuckles', 1, 0, 'blunt', 1],
  ['club', 2, 1, 'blunt', 2],
  ['crowbar', 2, 2, 'blunt', 2],
  ['mace', 3, 2, 'blunt', 2],
  ['knife', 1, 0, 'blade', 1],
  ['hatchet', 2, 1, 'blade', 1],
  ['machete', 2, 2, 'blade', 2],
  ['sword', 3, 3, 'blade', 2],
  ['fire-axe', 3, 3, 'blade', 3],
  ['spear', 3, 2, 'blade', 2],
])('the close weapon %s', (id, dice, damage, kind, strength) => {
  expect(listed('weapons', id)).toMatchObject({ dice, damage, kind, strength });
});

test('which weapons are special, and how big they are', () => {
  expect(Object.keys(having('automatic'))).toEqual(['small-smg', 'large-smg', 'assault-rifle']);
  expect([having('again'), having('silent')]).toEqual([{ shotgun: 9, 'fire-axe': 9 }, { crossbow: true }]);
  expect(having('size')).toMatchObject({
    'heavy-pistol': 1,
    knife: 1,
    sword: 2,
    club: 2,
    shotgun: 2,
    rifle: 3,
    'fire-axe': 3,
    spear: 4,
  });
});

test.each([
  ['reinforced-clothing', 1, 0, 1, 0, 0, ['torso', 'arms', 'legs'], false],
  ['kevlar-vest', 1, 2, 1, 0, 0, ['torso'], true],
  ['flak-jacket', 2, 3, 1, -1, 0, ['torso', 'arms'], true],
  ['riot-gear', 3, 4, 2, -2, -1, ['torso', 'arms', 'legs'], true],
  ['helmet', 1, 2, 1, 0, 0, ['head'], true],
])('the armor %s', (id, general, ballistic, strength, defense, speed, covers, bulletproof) => {
  expect(listed('armor', id)).toMatchObject({
    general,
    ballistic,
    strength,
    defense,
    speed,
    covers,
    bulletproof,
  });
});

test.each([
  ['molotov', -1, 2, 2],
  ['frag-grenade', 2, 3, 4],
  ['dynamite', 1, 4, 4],
  ['plastic-explosive', undefined, 20, 6],
])('the explosive %s', (id, ...figures) => {
  const item = listed('items', id);
  expect([item.throw, item.blast, item.damage]).toEqual(figures);
});

test.each([
  ['wood', { durability: 1 }],
  ['plastic', { durability: 1 }],
  ['stone', { durability: 2 }],
  ['aluminium', { durability: 2 }],
  ['reinforced-stone', { durability: 3 }],
  ['steel', { durability: 3 }],
  ['bulletproof-glass', { durability: 1, vsBullets: 4 }],
  ['window', { durability: 1, size: 3 }],
  ['wooden-door', { durability: 1, size: 5 }],
  ['motorcycle', { durability: 2, size: 7 }],
  ['sedan', { durability: 3, size: 12 }],
  ['suv', { durability: 3, size: 15 }],
])('the material %s', (id, figures) => {
  expect(listed('materials', id)).toMatchObject(figures);
});
