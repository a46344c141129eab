import Papa from 'papaparse';
import { slug } from '../../engine/input/words.ts';
import type { Gear } from '../../protocol/files.ts';
import { cleaned, FORMULA } from '../../protocol/plain-text.ts';
import { COLUMNS, type Field } from './columns.ts';

const FIELDS = Object.keys(COLUMNS) as Field[];

function cellOf(field: Field, value: unknown): unknown {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!Array.isArray(value)) return value;
  // Without its unit, a spreadsheet takes 5/10/20 for a date.
  if (field === 'ranges') return `${value.join('/')} yd`;
  if (field === 'covers') return value.join(' ') || 'nothing';
  return value.map((name: string) => name.replaceAll(';', ';;')).join(' ; ');
}

/** One table of everything. The byte-order mark makes Excel read it as UTF-8. */
export function writeArmory({ weapons, armor, items, materials }: Gear): string {
  const things: Partial<Record<Field, unknown>>[] = [
    ...weapons,
    ...armor.map((piece) => ({ ...piece, kind: 'armor' })),
    ...items,
    ...materials.map((material) => ({ ...material, kind: 'material' })),
  ];
  const fields = FIELDS.filter(
    (field, place) => place < 5 || things.some((thing) => thing[field] !== undefined),
  );
  const data = cleaned(things).map((thing) => fields.map((field) => cellOf(field, thing[field])));
  return `\uFEFF${Papa.unparse({ fields: fields.map(slug), data }, { escapeFormulae: FORMULA })}\r\n`;
}
