import type { CastEntry } from '../../engine/character/cast-entry.ts';
import { ATTRIBUTES } from '../../engine/character/traits.ts';

const notes = 'These figures are our stand-ins.';

export const standardBestiary: Readonly<Record<string, CastEntry>> = {
  zombie: {
    name: 'Zombie',
    side: 'dead',
    attributes: { ...Object.fromEntries(ATTRIBUTES.map((name) => [name, 1])), strength: 3, stamina: 3 },
    skills: { brawl: 1 },
    derived: { speed: 4 },
    traits: ['fearless', 'bloodless', 'mindless', 'undead', 'cannot-run'],
    weapons: [
      { name: 'Claws', kind: 'natural', dice: 0, damage: 0 },
      { name: 'Bite', kind: 'natural', dice: 1, damage: 0, bite: true },
    ],
    notes,
  },
  raider: {
    name: 'Raider',
    side: 'raiders',
    attributes: { dexterity: 3 },
    skills: { athletics: 1, brawl: 2, firearms: 2, stealth: 1, weaponry: 2 },
    weapons: ['light-pistol', 'knife'],
    standing: { 'after-roll': 'keep' },
    notes,
  },
  survivor: {
    name: 'Survivor',
    side: 'survivors',
    attributes: { dexterity: 3, resolve: 3 },
    skills: { athletics: 2, brawl: 1, firearms: 2, medicine: 1, stealth: 1, weaponry: 1 },
    weapons: ['light-pistol', 'club'],
    notes,
  },
  werewolf: {
    name: 'Werewolf',
    side: 'wolves',
    attributes: { strength: 6, dexterity: 4, stamina: 5, wits: 3, resolve: 3, composure: 3 },
    skills: { athletics: 3, brawl: 4, stealth: 2, survival: 3 },
    derived: { size: 7, speed: 19 },
    traits: ['fearless', 'werewolf', 'one-form'],
    weapons: [
      { name: 'Claws', kind: 'natural', dice: 1, damage: 1 },
      { name: 'Jaws', kind: 'natural', dice: 2, damage: 2, bite: true },
    ],
    armor: { name: 'Thick hide', general: 1, ballistic: 1, covers: ['head', 'torso', 'arms', 'legs'] },
    notes,
  },
  forsaken: {
    name: 'Forsaken',
    side: 'wolves',
    attributes: { strength: 3, dexterity: 3, stamina: 3, wits: 3 },
    skills: { athletics: 2, brawl: 3, stealth: 2, survival: 3 },
    merits: { 'primal-urge': 1 },
    traits: ['werewolf'],
    notes: `A werewolf in human form, for the pack Werewolves. ${notes}`,
  },
  vampire: {
    name: 'Vampire',
    side: 'vampires',
    attributes: { strength: 3, dexterity: 3, wits: 3, composure: 3 },
    skills: { athletics: 2, brawl: 3, firearms: 1, stealth: 3 },
    merits: { 'blood-potency': 1 },
    traits: ['vampire', 'bloodless'],
    notes: `For the pack Vampires. ${notes}`,
  },
};
