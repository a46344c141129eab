import { title } from '../engine/input/words.ts';

/** What a rule, or a part of one, is called. */
export function nameOf({ id, name }: { id: string; name?: string | undefined }): string {
  return name ?? title(id.slice(0, 1)) + id.slice(1).replaceAll('-', ' ');
}
