import type { ScenarioFile } from '../scenario/schema.ts';
import { box } from './box.ts';

const survivor = { side: 'survivors', player: true } as const;
const wood = { material: 'wood' } as const;

/** Ahead of the best that a zombie can roll, so that the night always opens alike. */
const INITIATIVES = { elias: 16, mara: 15, tank: 14, doc: 13 };

/** A farmhouse of two rooms at night. The dead stand about in the south field until something draws them. */
export const farmhouse: ScenarioFile = {
  name: 'The farmhouse at night',
  rules: { preset: 'combined', rulings: { 'bodies.block': true, 'cover.corners': true } },
  map: { width: 40, height: 34, grid: 2 },
  light: 'dark',
  lights: [
    { at: [24, 8], radius: 5, name: 'Kitchen lamp' },
    { at: [13.2, 7.4], radius: 3.6, name: 'Candle' },
    { at: [7, 20], radius: 4, name: 'Yard lamp' },
  ],
  cast: {
    elias: {
      ...survivor,
      name: 'Elias',
      concept: 'Deer hunter, on the porch roof',
      at: [27.5, 15.4],
      attributes: { dexterity: 3, wits: 4, composure: 3 },
      skills: { firearms: 3, survival: 3, athletics: 2, weaponry: 2 },
      weapons: ['rifle', 'hatchet'],
      items: ['night-scope', { id: 'rifle-rounds', count: 10 }],
    },
    mara: {
      ...survivor,
      name: 'Mara',
      concept: 'Former deputy',
      at: [15.5, 11.5],
      attributes: { strength: 3, dexterity: 3, wits: 3, resolve: 3, composure: 3 },
      skills: { firearms: 4, athletics: 3, brawl: 2, weaponry: 2 },
      merits: { combatant: 2 },
      weapons: ['heavy-pistol', 'club'],
      armor: 'kevlar-vest',
      items: [
        { kind: 'light', id: 'flashlight', name: 'Flashlight', radius: 20, weight: 1, off: true },
        'pistol-rounds',
        'molotov',
      ],
    },
    tank: {
      ...survivor,
      name: 'Tank',
      concept: 'Mechanic',
      at: [18.6, 12.6],
      attributes: { strength: 4, stamina: 4, resolve: 3 },
      skills: { weaponry: 4, brawl: 3, athletics: 2, firearms: 2, crafts: 3 },
      weapons: ['fire-axe', 'shotgun'],
      armor: 'reinforced-clothing',
      items: ['slugs', 'lantern'],
    },
    doc: {
      ...survivor,
      name: 'Doc',
      concept: 'Army medic',
      at: [24, 10],
      attributes: { intelligence: 4, dexterity: 3, resolve: 3 },
      skills: { medicine: 4, firearms: 2, athletics: 2 },
      weapons: ['light-pistol', 'knife'],
      items: ['field-surgical-kit', 'pistol-rounds', { id: 'flare', count: 2 }],
    },
    zombie: { template: 'zombie', name: 'Zombie', count: 16, at: [17, 28] },
    straggler: { template: 'zombie', name: 'Straggler', count: 6, at: [4, 3], arrives: { noise: 8 } },
  },
  walls: [
    { from: [12, 5], to: [24, 5], ...wood },
    {
      id: 'back-door',
      name: 'Back door',
      from: [24, 5],
      to: [25.1, 5],
      kind: 'door',
      locked: true,
      lockedFrom: 'right',
    },
    { from: [25.1, 5], to: [29, 5], ...wood },
    { from: [29, 5], to: [29, 14], ...wood },
    { from: [29, 14], to: [19.2, 14], ...wood },
    { id: 'front-door', name: 'Front door', from: [19.2, 14], to: [18, 14], kind: 'door', barricade: 1 },
    { from: [18, 14], to: [15.8, 14], ...wood },
    { id: 'south-window', from: [15.8, 14], to: [14.4, 14], kind: 'window' },
    { from: [14.4, 14], to: [12, 14], ...wood },
    { from: [12, 14], to: [12, 10], ...wood },
    { id: 'west-window', from: [12, 10], to: [12, 8.6], kind: 'window', barricade: 2 },
    { from: [12, 8.6], to: [12, 5], ...wood },
    { from: [21, 5], to: [21, 9], ...wood },
    { id: 'kitchen-door', name: 'Kitchen door', from: [21, 9], to: [21, 10.1], kind: 'door', open: true },
    { from: [21, 10.1], to: [21, 14], ...wood },
    { name: 'Fence', from: [3, 23], to: [13, 23], height: 1.1, ...wood },
    { name: 'Fence', from: [23, 23], to: [37, 23], height: 1.1, ...wood },
  ],
  areas: [
    { kind: 'raised', name: 'Porch roof', outline: box(25, 14, 29, 16.2), height: 2.8 },
    { kind: 'cover', name: 'Pickup', outline: box(5, 14, 7, 18.5), level: 2, material: 'suv' },
    { kind: 'concealment', name: 'Corn', outline: box(26, 25, 38, 32), level: 2 },
  ],
  script: [
    { do: 'start-fight', order: Object.keys(INITIATIVES) },
    ...Object.entries(INITIATIVES).map(([who, initiative]) => ({ do: 'set-initiative', who, initiative })),
  ],
};
