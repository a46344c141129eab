import { readFileSync } from 'node:fs';
import { newGame, standardBook } from '../../src/rules/index.ts';
import { settingOf } from '../../src/formats/characters/setting.ts';
import { readImport, type Reading } from '../../src/formats/import.ts';

export const setting = settingOf(standardBook, newGame());

export function fixture(name: string): string {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

/** Anything but bytes or text is written as JSON first. */
export function read(file: unknown): Reading {
  const text = typeof file === 'string' ? file : JSON.stringify(file);
  return readImport(file instanceof Uint8Array ? file : Buffer.from(text), { setting });
}
