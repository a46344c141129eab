import type { Character } from '../state/state.ts';
import { refuseMisspelt } from './spelling.ts';

/** A pool of points, such as Essence. It starts full. */
export interface Resource {
  readonly id: string;
  readonly label: string;
  /** Whoever has a maximum of 0 does not have it. */
  max(who: Character): number;
}

export function defineResource(resource: Resource): Resource {
  refuseMisspelt(`The resource "${resource.id}"`, resource, ['id', 'label', 'max']);
  return resource;
}
