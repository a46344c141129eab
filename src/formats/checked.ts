import type { z } from 'zod';
import { parse } from '../engine/input/parse.ts';
import { Refusal } from '../engine/input/refusal.ts';

/** Runs `read`, and puts the place in the file, and the field, at the head of any refusal. */
export function located<Result>(where: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const field = error.path
      .filter((step) => step !== 'entry')
      .join('.')
      .slice(0, 80);
    const place = [where, field].filter(Boolean).join(', ');
    throw new Refusal(`${place && `${place}: `}${error.message}`);
  }
}

export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  where: string,
): z.output<Schema> {
  return located(where, () => parse(schema, value));
}
