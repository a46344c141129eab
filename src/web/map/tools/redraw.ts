import type { Point } from '../../../geometry/point.ts';
import {
  entryOfWall,
  type AreaEntry,
  type Armory,
  type LampEntry,
  type WallEntry,
} from '../../../protocol/game.ts';
import type { MapView } from '../../../protocol/view.ts';
import type { Part } from './parts.ts';

/** The fields of an `edit-map`, in metres. */
export interface Edit {
  readonly erase?: readonly string[];
  readonly walls?: readonly WallEntry[];
  readonly areas?: readonly AreaEntry[];
  readonly lights?: readonly LampEntry[];
}

/** A fire or a flare burns down, so it cannot be drawn again as it is. */
export function isDrawn(part: Part): boolean {
  return !('at' in part) || (!('heat' in part) && part.until === undefined);
}

export function shifted(part: Part, [dx, dy]: Point): Part {
  // To the millimetre, so that a wall which is moved along the grid still meets the others exactly.
  const shift = ([x, y]: Point): Point => [
    Math.round((x + dx) * 1000) / 1000,
    Math.round((y + dy) * 1000) / 1000,
  ];
  if ('at' in part) return { ...part, at: shift(part.at) };
  return 'from' in part
    ? { ...part, from: shift(part.from), to: shift(part.to) }
    : { ...part, outline: part.outline.map(shift) };
}

/** The edit that puts these in the place of the parts whose ids they have. */
export function redrawn(parts: readonly Part[], { walls }: MapView, { materials }: Armory): Edit {
  // An id that was made from a wall's ends must not go with it, or the next wall drawn there would replace it.
  const given = new Map(walls.map((wall) => [wall.id, entryOfWall(wall).id]));
  const stocked = (part: Part): string | undefined =>
    materials.find(({ id }) => 'material' in part && id === part.material)?.id;
  return {
    erase: parts.map(({ id }) => id),
    walls: parts.flatMap((part) =>
      'from' in part ? [{ ...entryOfWall(part), id: given.get(part.id), material: stocked(part) }] : [],
    ),
    areas: parts.flatMap((part) => {
      if (!('outline' in part)) return [];
      const { id, outline, ...area } = part;
      return [{ ...area, outline: [...outline], material: stocked(part) }];
    }),
    lights: parts.flatMap((part) =>
      'at' in part ? [{ at: part.at, radius: part.radius, name: part.name }] : [],
    ),
  };
}
