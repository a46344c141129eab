// Differences between two JSON values. The log stores them and the socket carries them.
// Unlike JSON Patch libraries, this skips parts that are the same object, never mutates, and keeps the order of keys.

/** A stretch of the old array: `count` items as they were, or one item changed. Or else a new item. */
type Piece = readonly [from: number, count: number] | readonly [from: number, patch: Patch] | Replacement;
type Replacement = { readonly is: unknown };

export type Patch =
  | Replacement
  | { readonly items: readonly Piece[] }
  | { readonly keys: readonly (readonly [key: string, patch: Patch | null])[]; readonly order?: string[] };

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As in JSON, a field that holds undefined is not there. */
const keysOf = (fields: Fields): string[] => Object.keys(fields).filter((key) => fields[key] !== undefined);
const own = (fields: Fields, key: string): unknown => (Object.hasOwn(fields, key) ? fields[key] : undefined);
const idOf = (item: unknown): unknown =>
  isFields(item) && typeof item.id === 'string' ? item.id : undefined;

/** Undefined when the two are equal. An item of a list that keeps its `id` is never sent anew, wherever it moves. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffItems(before, after);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  return { is: after };
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  const keys: [string, Patch | null][] = [];
  const had = Object.keys(before);
  let sameKeys = true;
  let count = 0;
  for (const key in after) {
    const inPlace = had[count++] === key;
    const was = inPlace ? before[key] : own(before, key);
    const is = after[key];
    if (!inPlace) sameKeys = false;
    // Unlike ===, this does not have to fetch a value from memory to see that it is itself.
    if (Object.is(was, is)) continue;
    if (was === undefined || is === undefined) sameKeys = false;
    const patch = is === undefined ? undefined : diff(was, is);
    if (patch) keys.push([key, patch]);
  }
  if (sameKeys && count === had.length) return keys.length > 0 ? { keys } : undefined;

  const kept: string[] = [];
  for (const key of keysOf(before)) {
    if (own(after, key) === undefined) keys.push([key, null]);
    else kept.push(key);
  }
  const order = keysOf(after);
  if (kept.some((key, i) => order[i] !== key)) return { keys, order };
  return keys.length > 0 ? { keys } : undefined;
}

function diffItems(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  const items: Piece[] = [];
  let run: [from: number, count: number] | undefined;
  let places: Map<unknown, number> | undefined;
  let next = 0;
  for (const item of after) {
    let from: number | undefined = next < before.length ? next : undefined;
    const same = from !== undefined && Object.is(before[from], item);
    if (!same && (from === undefined || idOf(before[from]) !== idOf(item))) {
      const id = idOf(item);
      from = id === undefined ? id : (places ??= new Map(before.map((old, i) => [idOf(old), i]))).get(id);
    }
    const patch = from === undefined ? { is: item } : same ? undefined : diff(before[from], item);
    if (from !== undefined) next = from + 1;
    if (patch) {
      items.push('is' in patch || from === undefined ? { is: item } : [from, patch]);
      run = undefined;
    } else if (run && run[0] + run[1] === from) run[1]++;
    else items.push((run = [next - 1, 1]));
  }
  const whole = items.length === 0 || (items.length === 1 && run?.[0] === 0);
  return whole && before.length === after.length ? undefined : { items };
}

/** Parts that the patch does not touch keep their identity. */
export function applyPatch<T>(value: T, patch: Patch | undefined): T {
  if (!patch) return value;
  if ('items' in patch) {
    const old = value as readonly unknown[];
    return patch.items.flatMap((piece) => {
      if (!isStretch(piece)) return [piece.is];
      const [from, change] = piece;
      return typeof change === 'number' ? old.slice(from, from + change) : [applyPatch(old[from], change)];
    }) as T;
  }
  if (!('keys' in patch)) return patch.is as T;
  const fields = new Map(Object.entries(value as Fields).filter(([, held]) => held !== undefined));
  for (const [key, change] of patch.keys) {
    if (change) fields.set(key, applyPatch(fields.get(key), change));
    else fields.delete(key);
  }
  return Object.fromEntries(patch.order?.map((key) => [key, fields.get(key)]) ?? fields) as T;
}

function isStretch(piece: Piece): piece is Exclude<Piece, Replacement> {
  return Array.isArray(piece);
}
