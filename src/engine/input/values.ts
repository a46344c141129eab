import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** Ids and sides are keys of plain objects, so the names that every object has are out. */
export const key = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.name)
  .refine((name) => !(name in Object.prototype), 'This name is reserved; pick another.');

export const name = z.string().trim().min(1).max(LIMITS.name);
export const text = z.string().max(LIMITS.text);
export const dots = z.int().min(0).max(LIMITS.dots);
export const amount = z.int().min(0).max(1000);
export const modifier = z.int().min(-LIMITS.pool).max(LIMITS.pool);
export const pounds = z.number().min(0).max(1_000_000);
export const length = z.number().min(0).max(LIMITS.metres);
export const units = z.enum(['metres', 'yards']);
export const again = z.literal([8, 9, 10]);
export const damageType = z.enum(['bashing', 'lethal', 'aggravated']);
export const level = z.literal([1, 2, 3, 'total']);
export const light = z.enum(['day', 'dim', 'dark']);

const coordinate = z.number().min(-LIMITS.metres).max(LIMITS.metres);
export const point = z.tuple([coordinate, coordinate]).readonly();

export type DamageType = z.infer<typeof damageType>;
export type Light = z.infer<typeof light>;
export type Level = z.infer<typeof level>;
