import { LIMITS, slug } from '../../protocol/game.ts';

/** An id made from a name, and unlike those that are taken. */
export function freshId(name: string, taken: readonly (string | undefined)[]): string {
  const stem = slug(name.toLowerCase()).slice(0, LIMITS.name - 5) || 'thing';
  let id = stem;
  for (let copy = 2; taken.includes(id) || id in Object.prototype; copy++) id = `${stem}-${copy}`;
  return id;
}
