import type { z } from 'zod';
import { parse } from '../engine/input/parse.ts';
import { Refusal, refuse } from '../engine/input/refusal.ts';
import { located } from '../formats/checked.ts';
import { StorageError } from '../store/errors.ts';
import { SERVER_LIMITS } from './limits.ts';

/** Tells the host of a fault that is not the sender's. No request is ever printed, so no link is. */
export function report(error: unknown): void {
  if (error instanceof StorageError) console.error(error.message);
  else if (!(error instanceof Refusal)) console.error(error);
}

/** What the sender is told. A player does not learn the host's paths. */
export function messageFor(error: unknown, gm: boolean): string {
  report(error);
  if (error instanceof StorageError && !gm)
    return 'The server cannot use its disk, so nothing was changed. Tell the GM.';
  if (error instanceof Refusal) return error.message;
  return "Something went wrong on the server, and nothing was changed. The server's terminal has the cause.";
}

function checkNesting(value: unknown, left: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (left === 0) refuse(`That is nested more than ${SERVER_LIMITS.nesting} deep.`);
  for (const held of Array.isArray(value) ? value : Object.values(value)) checkNesting(held, left - 1);
}

/** Reads what a seat has sent, or refuses it with the field at fault. */
export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  checkNesting(value, SERVER_LIMITS.nesting);
  return located('', () => parse(schema, value));
}
