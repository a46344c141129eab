import colors from 'picocolors';
import type { Armory } from '../engine/character/gear.ts';
import { refuse } from '../engine/input/refusal.ts';
import { settingOf } from '../formats/characters/setting.ts';
import { readImport } from '../formats/import.ts';
import { IMPORT_FORMATS, type Imported } from '../protocol/files.ts';
import { ALL_SHELVES, figuresOf, mapWords, nameOf, summaryOf } from '../protocol/summaries.ts';
import { newGame, standardBook } from '../rules/index.ts';
import { inFile, readBytes } from './input.ts';
import { printable } from './tell.ts';

function metres(typed: string): number {
  const length = Number(typed.replace(',', '.').replace(/ ?m$/, ''));
  return length > 0 ? length : refuse(`--cell must be a length in metres above 0, not "${typed}".`);
}

function show(read: Imported, armory: Armory): string {
  const heading = (text: string): string => `\n${colors.bold(printable(text))}`;
  const line = (text: string): string => `  ${printable(text)}`;
  return [
    IMPORT_FORMATS[read.format],
    ...read.characters.flatMap((entry) => [
      heading(entry.name ?? ''),
      ...summaryOf(entry, armory).map(([label, text]) => line(`${label}: ${text}`)),
    ]),
    ...ALL_SHELVES.flatMap((shelf) =>
      read[shelf].map((thing) => line(`${nameOf(thing)}: ${figuresOf(shelf, thing)}`)),
    ),
    ...(read.map ? [line(mapWords(read.map))] : []),
    ...(read.warnings.length > 0
      ? [heading('Guessed, corrected or not read'), ...read.warnings.map(line)]
      : []),
  ].join('\n');
}

export async function run([file = '']: string[], options: { cell?: string; json?: boolean }): Promise<void> {
  const cell = options.cell === undefined ? undefined : metres(options.cell);
  const setting = settingOf(standardBook, newGame());
  const bytes = await readBytes(file);
  const { picture, ...read } = inFile(file, () => readImport(bytes, { setting, cell }));
  console.log(options.json ? JSON.stringify(read) : show(read, setting.armory));
}
