import { closest, distance } from 'fastest-levenshtein';

export type FieldPath = readonly (string | number)[];

/** Bad input, or something that the rules do not allow. Nothing has changed when one is thrown. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    message: string,
    /** The field at fault, when there is one. */
    readonly path: FieldPath = [],
  ) {
    super(message);
  }

  /** The same refusal, seen from the value that holds this one. */
  under(...prefix: FieldPath): Refusal {
    return new Refusal(this.message, [...prefix, ...this.path]);
  }
}

/** Rules that would never come to rest. Nothing passes over it, so the whole command is refused. */
export class Runaway extends Refusal {}

export function refuse(message: string, ...path: FieldPath): never {
  throw new Refusal(message, path);
}

/** Runs `read`, and places any refusal under `path`. */
export function under<T>(path: FieldPath, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error.under(...path) : error;
  }
}

export function unknownName(what: string, name: string, valid: readonly string[]): string {
  const typed = name.slice(0, 60);
  const message = `Unknown ${what} "${typed}".`;
  if (valid.length === 0) return message;
  const nearest = closest(typed.toLowerCase(), valid);
  const near = distance(typed.toLowerCase(), nearest) <= Math.max(2, typed.length / 2);
  if (near) return `${message} Did you mean "${nearest}"?`;
  return valid.length <= 12
    ? `${message} Choose from: ${valid.join(', ')}.`
    : `${message} The nearest is "${nearest}".`;
}

export function fieldName(path: FieldPath): string {
  return path.map((part, i) => (typeof part === 'number' ? `[${part}]` : i > 0 ? `.${part}` : part)).join('');
}
