import type { CastEntry } from '../engine/character/cast-entry.ts';
import type { Armor, Item, Material, Weapon } from '../engine/character/gear.ts';
import type { MapEntry } from '../engine/ground/battle-map.ts';

export const IMPORT_FORMATS = {
  'stat-block': 'Text stat blocks',
  foundry: 'Foundry actor',
  roll20: 'Roll20 character',
  character: 'Dead Reckoning character',
  armory: 'Armory table',
  uvtt: 'Universal VTT map',
} as const;
export type ImportFormat = keyof typeof IMPORT_FORMATS;

export interface Gear {
  readonly weapons: readonly Weapon[];
  readonly armor: readonly Armor[];
  readonly items: readonly Item[];
  readonly materials: readonly Material[];
}

/** What a file holds. Reading it changes nothing: a command brings it into the game. */
export interface Imported extends Gear {
  readonly format: ImportFormat;
  readonly characters: readonly CastEntry[];
  /** In metres. */
  readonly map: MapEntry | null;
  /** Everything that was guessed, corrected or left out. */
  readonly warnings: readonly string[];
}

/** The next game night. `date` is YYYY-MM-DD, and `time` HH:MM on the players' own clocks. */
export interface NextGame {
  readonly date: string;
  readonly time: string | null;
}
