import { percent } from '../protocol/percent.ts';

const BAR_COLUMNS = 36;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
/** A chart ends where all that is left would not show. */
const FAINT = 0.0005;

export function bar(share: number): string {
  const eighths = Math.round(share * BAR_COLUMNS * 8);
  return '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}

/** Indented lines. The first column is words, and so is any that `words` names; the rest are figures. */
export function columns(rows: readonly (readonly string[])[], words: readonly number[] = []): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, i: number): string =>
    i === 0 || words.includes(i) ? cell.padEnd(width(i)) : cell.padStart(width(i));
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}

/** A bar for each count, from the chance of exactly that many. */
export function spread(heading: string, pmf: readonly number[]): string {
  const tallest = Math.max(...pmf);
  const rows = [[heading, 'Exactly', 'At least']];
  let left = 1;
  for (const [count, chance] of pmf.entries()) {
    if (left < FAINT) break;
    if (1 - left + chance >= FAINT)
      rows.push([String(count), percent(chance), percent(left), bar(chance / tallest)]);
    left -= chance;
  }
  return columns(rows, [3]);
}
