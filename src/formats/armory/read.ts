import Papa from 'papaparse';
import type { z } from 'zod';
import { armorSchema, itemSchema, materialSchema, weaponSchema } from '../../engine/character/gear.ts';
import { LIMITS } from '../../engine/input/limits.ts';
import { refuse, unknownName } from '../../engine/input/refusal.ts';
import { listed, slug } from '../../engine/input/words.ts';
import type { Gear } from '../../protocol/files.ts';
import { FORMULA } from '../../protocol/plain-text.ts';
import { twinOf } from '../../protocol/restock.ts';
import { ALL_SHELVES, type Shelf } from '../../protocol/summaries.ts';
import { kindByName } from '../characters/gear.ts';
import { checked } from '../checked.ts';
import { plainQuotes, plainSpaces, quoted } from '../typing.ts';
import { DAMAGE_TYPES, isBlank, readCell, yards, type Cell } from './cells.ts';
import { BANDS, COLUMNS, HEADERS, KINDS, type Column, type Field } from './columns.ts';

interface Row {
  readonly line: number;
  cells: readonly string[];
}

export interface Table {
  readonly above: readonly Row[];
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly commas: boolean;
}

type Shelves = { -readonly [Shelf in keyof Gear]: Gear[Shelf][number][] };
type Headers = readonly ({ readonly column: Column; readonly unit: string } | undefined)[];

const TITLE_ROWS = 30;

function rowsOf(text: string, delimiter: string, preview = 0): { rows: Row[]; unclosed?: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map(cleaned) };
  });
  const fault = errors.find((error) => error.type === 'Quotes');
  return {
    rows: rows.filter((row) => row.cells.some(Boolean)),
    unclosed: fault && rows[fault.row ?? 0]?.line,
  };
}

function cleaned(typed: string): string {
  const text = typed.trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

function bare(header: string): string {
  return header.replace(/[([].*/s, '');
}

function isHeader({ cells }: Row): boolean {
  const columns = cells.map((cell) => HEADERS.exact(bare(cell)));
  const named = columns.includes('name') || cells.some((cell) => HEADERS.near(cell).includes('name'));
  const count = columns.filter(Boolean).length;
  return named ? count >= 2 : count >= 3 && columns.includes('kind');
}

/** Curly quotes around a cell, or a space before its quotes, would make them part of its text. */
function mendQuoting(text: string, delimiter: string): string {
  const cell = new RegExp(
    `(?<=^|[${delimiter}]) *(?:("(?:[^"]|"")*")|“([^“”"\\n]*)” *(?=$|[${delimiter}]))`,
    'gm',
  );
  return text.replace(cell, (_, straight?: string, curly?: string) => straight ?? `"${curly}"`);
}

/** The table in a text, if a row near its top names an armory's columns. */
export function findTable(typed: string): Table | undefined {
  const text = plainSpaces(typed);
  for (const delimiter of [',', ';', '\t', '|']) {
    const top = rowsOf(text, delimiter, TITLE_ROWS).rows.find(isHeader);
    if (!top) continue;
    // A table with ids is one that we wrote, and its names must come back exactly.
    const ours = top.cells.includes('id');
    const { rows, unclosed } = rowsOf(ours ? text : mendQuoting(text, delimiter), delimiter);
    if (!ours) for (const row of rows) row.cells = row.cells.map(plainQuotes);
    if (unclosed)
      refuse(`Line ${unclosed}: a quotation mark is not closed. Inside a quoted cell, write it twice.`);
    const at = rows.findIndex(isHeader);
    const header = rows[at];
    if (header)
      return { above: rows.slice(0, at), header, rows: rows.slice(at + 1), commas: delimiter === ',' };
  }
  return undefined;
}

/** A row that names a thing in `stocked` keeps that thing's figures wherever the table has no column. */
export function readArmory(table: Table, warnings: string[], stocked?: Gear): Gear {
  if (table.rows.length > 4 * LIMITS.library)
    refuse(`An armory can hold at most ${LIMITS.library} things of each kind.`);
  const skip = ({ line, cells }: Row, why: string): void =>
    void warnings.push(
      `Line ${line}: ${quoted(cells.filter(Boolean).join(' '))} ${why}, so it was left out.`,
    );
  for (const row of table.above) if (!/^sep=/i.test(row.cells[0] ?? '')) skip(row, 'is above the header');
  const headers = headersOf(table, warnings);
  const shelves: Shelves = { weapons: [], armor: [], items: [], materials: [] };
  const lines = new Map<string, number>();
  const columns = new Set(
    headers.map((header) => (BANDS.some((band) => band === header?.column) ? 'ranges' : header?.column)),
  );

  for (const row of table.rows) {
    if (row.cells.join() === table.header.cells.join() || row.cells.every(isBlank)) continue;
    const filled = row.cells.filter(Boolean);
    if (
      filled.length === 1 ||
      (/^(sub)?totals?:?$|^#/i.test(filled[0] ?? '') && !row.cells.some((cell) => KINDS.exact(cell)))
    ) {
      skip(row, 'is a heading or a remark');
      continue;
    }
    if (row.cells.slice(headers.length).some(Boolean))
      refuse(
        `Line ${row.line} has more cells than the header. Put quotation marks around a cell that has a comma in it.`,
      );
    const thing = fieldsOf(row, headers, table.commas, warnings);
    const id = String(thing.id ?? slug(String(thing.name).toLowerCase()));
    const earlier = lines.get(id);
    if (earlier) {
      thing.id = `${id}-${row.line}`;
      warnings.push(
        `Line ${row.line}: ${quoted(String(thing.name))} is on line ${earlier} too. Both are kept.`,
      );
    } else lines.set(id, row.line);
    // A weapon named Constructor may have been stocked under that word, which is no id.
    if (String(thing.id) in Object.prototype) delete thing.id;
    shelve(shelves, { thing, kept: keptFigures(stocked, thing, columns) }, `Line ${row.line}`, warnings);
  }
  if (lines.size === 0) refuse(`There is nothing under the header on line ${table.header.line}.`);
  return shelves;
}

function headersOf({ header, rows }: Table, warnings: string[]): Headers {
  const taken = new Set(header.cells.map((cell) => HEADERS.exact(bare(cell))));
  const seen = new Set<Column>();
  const headers = header.cells.map((typed, place) => {
    const values = rows.map((row) => row.cells[place] ?? '').filter((value) => !isBlank(value));
    let column = HEADERS.exact(bare(typed));
    const near = column ? [] : HEADERS.near(bare(typed)).filter((other) => !taken.has(other));
    if (near.length === 1) {
      [column] = near;
      warnings.push(`Line ${header.line}: the column ${quoted(typed)} was read as "${column}".`);
    }
    // People call a weapon's kind its type, too.
    if (column === 'type' && !taken.has('kind') && !values.some((value) => DAMAGE_TYPES.exact(value)))
      column = 'kind';
    if (!column) {
      const why = near.length > 1 ? `could be ${listed(near, 'or')}` : 'is not one that an armory has';
      if (values.length > 0)
        warnings.push(
          `Line ${header.line}: the column ${typed ? quoted(typed) : place + 1} ${why}, so it was left out.`,
        );
      return undefined;
    }
    if (seen.has(column)) refuse(`Line ${header.line}: two columns give "${column}". Remove one.`);
    seen.add(column);
    return { column, unit: /[([] ?(?:in )?(\p{L}+)/u.exec(typed)?.[1] ?? '' };
  });
  if (!seen.has('name')) refuse(`Line ${header.line}: the header has no "name" column.`);
  return headers;
}

function fieldsOf(row: Row, headers: Headers, commas: boolean, warnings: string[]): Record<string, unknown> {
  const thing: Record<string, unknown> = {};
  const bands: number[] = [];
  for (const [place, header] of headers.entries()) {
    let text = row.cells[place] ?? '';
    if (!header || text === '') continue;
    const { column, unit } = header;
    const where = `Line ${row.line}, ${column}`;
    const band = BANDS.findIndex((name) => name === column);
    const type = band < 0 ? COLUMNS[column as Field][0] : 'ranges';
    if (type !== 'text' && type !== 'list' && isBlank(text)) continue;
    const rated = column === 'dice' || column === 'damage' ? /^(\+?\d+) ?\(?([lba])\)?$/i.exec(text) : null;
    if (rated) [text, thing.type] = [rated[1] ?? '', DAMAGE_TYPES.exact(rated[2] ?? '')];
    const cell: Cell = {
      text,
      where,
      unit,
      commas,
      warn: (message) => warnings.push(`${where}: ${message}`),
    };
    const value = band < 0 ? readCell(type, cell) : yards(cell)[0];
    if (band >= 0) bands[band] = Number(value);
    else if (value !== undefined) thing[column] = value;
  }
  if (bands.length > 0 && Object.keys(bands).length < 3)
    refuse(`Line ${row.line}: give all three ranges, or none.`);
  if (bands.length > 0) thing.ranges = bands;
  if (!thing.name) refuse(`Line ${row.line}: the name is empty.`);
  return thing;
}

function kindOf(thing: Record<string, unknown>, where: string, warnings: string[]): string {
  const typed = String(thing.kind ?? '');
  const exact = KINDS.exact(typed);
  if (exact) return exact;
  const vague = /^(melee|weapon)?$/i.test(typed);
  const name = String(thing.name);
  const guesses = vague
    ? [kindByName(name) ?? (thing.ranges ? 'firearm' : [])].flat()
    : [...KINDS.near(typed), kindByName(typed) ?? []].flat();
  const [guess] = guesses;
  if (guess && new Set(guesses).size === 1) {
    warnings.push(
      `${where}: the kind of ${quoted(name)}${typed && `, ${quoted(typed)},`} was read as ${guess}.`,
    );
    return guess;
  }
  if (vague)
    refuse(
      `${where}: nothing says whether ${quoted(name)} is a firearm, a blade or blunt. Put that under "kind".`,
    );
  return refuse(
    `${where}: ${unknownName('kind', typed, ['firearm', 'blade', 'blunt', 'natural', 'armor', 'ammunition', 'explosive', 'medical-kit', 'optics', 'light', 'suppressor', 'other', 'material'])}`,
  );
}

type Fields = Record<string, unknown>;

/** For each shelf that has this thing already, its fields that the table says nothing of. */
function keptFigures(
  stocked: Gear | undefined,
  thing: Fields,
  columns: ReadonlySet<unknown>,
): Map<Shelf, Fields> {
  const kept = new Map<Shelf, Fields>();
  for (const shelf of ALL_SHELVES) {
    const twin = twinOf(stocked?.[shelf] ?? [], thing as { id?: string; name: string });
    const unsaid = Object.entries(twin ?? {}).filter(
      ([field]) => field === 'kind' || (field === 'id' ? shelf === 'materials' : !columns.has(field)),
    );
    if (twin)
      kept.set(shelf, { kind: shelf === 'materials' ? 'material' : shelf, ...Object.fromEntries(unsaid) });
  }
  return kept;
}

function shelve(
  shelves: Shelves,
  { thing, kept }: { thing: Fields; kept: Map<Shelf, Fields> },
  where: string,
  warnings: string[],
): void {
  const [only, other] = kept.values();
  const kind = kindOf(only && !other ? { kind: only.kind, ...thing } : thing, where, warnings);
  const read = <Schema extends z.ZodObject>(shelf: Shelf, schema: Schema, more = {}): z.output<Schema> => {
    const all = Object.entries({ ...thing, kind, ...more });
    const stray = all.filter(([field, value]) => !(field in schema.shape) && field !== 'kind' && value);
    if (stray.length > 0)
      warnings.push(
        `${where}: the kind ${kind} has no ${listed(
          stray.map(([field]) => field),
          'or',
        )}, so that was left out.`,
      );
    const merged = [...Object.entries(kept.get(shelf) ?? {}), ...all];
    return checked(schema, Object.fromEntries(merged.filter(([field]) => field in schema.shape)), where);
  };
  const item = itemSchema.options.find((option) => option.shape.kind.value === kind);
  if (item) shelves.items.push(read('items', item));
  else if (kind === 'armor') shelves.armor.push(read('armor', armorSchema));
  else if (kind === 'material') {
    const id = thing.id ?? kept.get('materials')?.id ?? slug(String(thing.name));
    shelves.materials.push(
      read('materials', materialSchema, { id: String(id) in Object.prototype ? `${String(id)}-2` : id }),
    );
  } else {
    const figures = { ...kept.get('weapons'), ...thing };
    if (kind === 'firearm' && !figures.ranges)
      warnings.push(`${where}: the firearm ${quoted(String(thing.name))} has no ranges.`);
    for (const rating of ['dice', 'damage'])
      if (figures[rating] === undefined)
        warnings.push(`${where}: ${quoted(String(thing.name))} has no ${rating}, so that is 0.`);
    shelves.weapons.push(read('weapons', weaponSchema));
  }
}
