import { encloses } from '../../../geometry/outline.ts';
import { distance, type Point } from '../../../geometry/point.ts';
import { distanceTo } from '../../../geometry/segment.ts';
import type { Area, Wall } from '../../../protocol/game.ts';
import type { MapView } from '../../../protocol/view.ts';
import { toScreen, type Camera } from '../camera.ts';
import { figureAt, tokenRadius, type Figure } from '../figures.ts';
import { leaf, linePath, outlinePath } from '../shapes.ts';

export type Part = Wall | Area;

/** Pixels from a wall that a tap may land. A door is easier to hit than the wall beside it. */
const REACH = { wall: 7, window: 9, door: 13 };

/** The wall under a point, or else the area that was drawn there last. */
export function partAt(map: MapView, camera: Camera, at: Point): Part | undefined {
  const miss = (wall: Wall): number =>
    (Math.min(distanceTo(wall, at), wall.open ? distanceTo(leaf(wall), at) : Infinity) * camera.k) /
    REACH[wall.kind];
  const [wall] = map.walls.filter((near) => miss(near) <= 1).sort((a, b) => miss(a) - miss(b));
  return wall ?? map.areas.findLast(({ outline }) => encloses(outline, at));
}

export type Tapped = { readonly figure: Figure } | { readonly part: Part } | { readonly doorway?: Wall };

/** What a tap in play is meant for: a fighter, a part of the map, or else the ground, which may be a doorway. */
export function tappedAt(
  map: MapView,
  figures: readonly Figure[],
  actor: Figure | undefined,
  camera: Camera,
  at: Point,
): Tapped {
  const figure = figureAt(
    figures.filter(({ status }) => status !== 'dead'),
    camera,
    at,
  );
  const part = partAt(map, camera, at);
  const door = part?.kind === 'door' && part.structure > 0 ? part : undefined;
  if (figure) {
    // Whoever opens a door stands within a finger's width of it.
    const off = distance(figure.drawnAt, at);
    const onBody = figure !== actor && off * camera.k <= tokenRadius(camera);
    if (!door || onBody || (figure !== actor && off < distanceTo(door, at))) return { figure };
  }
  if (actor && door?.open && distanceTo(door, at) <= distanceTo(leaf(door), at)) return { doorway: door };
  return part && 'structure' in part && (part.structure > 0 || !actor) ? { part } : {};
}

/** In pixels. */
export function partPath(part: Part, camera: Camera): string {
  return 'outline' in part
    ? outlinePath(part.outline.map((corner) => toScreen(camera, corner)))
    : linePath([toScreen(camera, part.from), toScreen(camera, part.to)]);
}
