import type { Box } from './box.ts';
import type { Outline } from './outline.ts';
import type { Point } from './point.ts';

/** Square cells laid over a map, numbered row by row. */
export interface Cells {
  /** The side of one, in metres. */
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
}

/** A set of cells. `runs` rises: the first cell of a run, the first after it, and so on. */
export interface Ground extends Cells {
  readonly runs: readonly number[];
}

const FINEST = 0.2;
const MOST_ACROSS = 320;
/** A cell is judged just off its centre, where no wall or shadow drawn on a grid passes and rounding cannot decide. */
const PROBE_X = 0.500_314_159;
const PROBE_Y = 0.500_173_205;

export function cellsOver(width: number, height: number): Cells {
  const size = Math.max(FINEST, Math.ceil((Math.max(width, height) / MOST_ACROSS) * 100) / 100);
  return { size, columns: Math.ceil(width / size), rows: Math.ceil(height / size) };
}

/** Adds a run that starts no earlier than the last one. */
function extend(runs: number[], start: number, end: number): void {
  if (start >= end) return;
  const last = runs.length > 0 ? (runs[runs.length - 1] as number) : -1;
  if (start > last) runs.push(start, end);
  else if (end > last) runs[runs.length - 1] = end;
}

const clamp = (value: number, most: number): number => Math.min(most, Math.max(0, value));

export function groundInside(cells: Cells, outline: Outline): Ground {
  const { size, columns, rows } = cells;
  const flips: number[] = [];
  outline.forEach((corner, i) => {
    const { 0: x0, 1: y0 } = corner;
    const { 0: x1, 1: y1 } = outline[(i + 1) % outline.length] ?? corner;
    const end = clamp(Math.ceil(Math.max(y0, y1) / size - PROBE_Y), rows);
    for (let row = clamp(Math.ceil(Math.min(y0, y1) / size - PROBE_Y), rows); row < end; row++) {
      const x = x0 + (((row + PROBE_Y) * size - y0) / (y1 - y0)) * (x1 - x0);
      flips.push(row * columns + clamp(Math.ceil(x / size - PROBE_X), columns));
    }
  });
  const sorted = Int32Array.from(flips).sort();
  const runs: number[] = [];
  for (let i = 0; i < sorted.length; i += 2) extend(runs, sorted[i] ?? 0, sorted[i + 1] ?? 0);
  return { size, columns, rows, runs };
}

/** Both must be on the same cells. Gives `a` itself when `b` adds nothing. */
export function joinGround(a: Ground, b: Ground): Ground {
  if (a === b || b.runs.length === 0) return a;
  const runs: number[] = [];
  for (let i = 0, j = 0; i < a.runs.length || j < b.runs.length;) {
    const nextA = a.runs[i] ?? Infinity;
    const nextB = b.runs[j] ?? Infinity;
    if (nextA <= nextB) {
      extend(runs, nextA, a.runs[i + 1] ?? 0);
      i += 2;
    } else {
      extend(runs, nextB, b.runs[j + 1] ?? 0);
      j += 2;
    }
  }
  const joined = { ...a, runs };
  return isSameGround(a, joined) ? a : joined;
}

export function isSameGround({ runs: a }: Ground, { runs: b }: Ground): boolean {
  return a.length === b.length && a.every((cell, i) => cell === b[i]);
}

/** The cells of `a` that are in `b` too, or with `inside` false, those that are not. */
export function clipGround(a: Ground, b: Ground, inside = true): Ground {
  const mask = inside ? b.runs : [0, ...b.runs, b.columns * b.rows];
  const runs: number[] = [];
  for (let i = 0, j = 0; i < a.runs.length && j < mask.length;) {
    const endA = a.runs[i + 1] ?? 0;
    const endB = mask[j + 1] ?? 0;
    extend(runs, Math.max(a.runs[i] ?? 0, mask[j] ?? 0), Math.min(endA, endB));
    if (endA < endB) i += 2;
    else j += 2;
  }
  return { size: a.size, columns: a.columns, rows: a.rows, runs };
}

export function groundHolds({ size, columns, rows, runs }: Ground, [x, y]: Point): boolean {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  if (column < 0 || row < 0 || column >= columns || row >= rows) return false;
  const cell = row * columns + column;
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((runs[middle] ?? 0) > cell) high = middle;
    else low = middle + 1;
  }
  return low % 2 === 1;
}

/** The ground as strips one row high, counted in cells. */
export function strips({ columns, runs }: Ground): Box[] {
  const found: Box[] = [];
  for (let i = 0; i < runs.length; i += 2) {
    const end = runs[i + 1] ?? 0;
    for (let cell = runs[i] ?? 0; cell < end;) {
      const top = Math.floor(cell / columns);
      const stop = Math.min(end, (top + 1) * columns);
      found.push({ left: cell - top * columns, top, right: stop - top * columns, bottom: top + 1 });
      cell = stop;
    }
  }
  return found;
}

/** The same ground on other cells, for a map whose size has changed. */
export function regrid(ground: Ground, cells: Cells): Ground {
  const { size, columns, rows } = cells;
  if (ground.size === size && ground.columns === columns && ground.rows === rows) return ground;
  const scale = ground.size / size;
  const pieces: [number, number][] = [];
  for (const strip of strips(ground)) {
    const left = clamp(Math.round(strip.left * scale), columns);
    const right = clamp(Math.round(strip.right * scale), columns);
    for (
      let row = Math.round(strip.top * scale);
      row < clamp(Math.round(strip.bottom * scale), rows);
      row++
    ) {
      pieces.push([row * columns + left, row * columns + right]);
    }
  }
  const runs: number[] = [];
  for (const [start, end] of pieces.sort((a, b) => a[0] - b[0])) extend(runs, start, end);
  return { size, columns, rows, runs };
}

const SHORT_RUNS = Array.from({ length: 36 * 36 }, (_, length) => length.toString(36));

/** `size columns rows`, then the length of each gap and run in base 36. */
export function packGround({ size, columns, rows, runs }: Ground): string {
  const parts = [`${size} ${columns} ${rows}`];
  let last = 0;
  for (const cell of runs) {
    parts.push(SHORT_RUNS[cell - last] ?? (cell - last).toString(36));
    last = cell;
  }
  return parts.join(' ');
}

export function unpackGround(packed: string): Ground {
  const [size, columns, rows, ...lengths] = packed.split(' ');
  let cell = 0;
  const runs = lengths.map((length) => (cell += parseInt(length, 36)));
  return { size: Number(size) || FINEST, columns: Number(columns ?? 0), rows: Number(rows ?? 0), runs };
}
