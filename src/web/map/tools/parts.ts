import { encloses } from '../../../geometry/outline.ts';
import { distance, type Point, type Segment } from '../../../geometry/point.ts';
import { distanceTo, hasLength, shareAlong, between } from '../../../geometry/segment.ts';
import type { Area, Wall, WallEntry } from '../../../protocol/game.ts';
import type { MapView } from '../../../protocol/view.ts';
import { toScreen, type Camera } from '../camera.ts';
import { linePath, outlinePath } from '../shapes.ts';

export type Part = Wall | Area;

/** Pixels from a wall that a tap may land. A door is easier to hit than the wall beside it. */
const REACH = { wall: 7, window: 9, door: 13 };

/** The wall under a point, or else the area that was drawn there last. */
export function partAt(map: MapView, camera: Camera, at: Point): Part | undefined {
  const miss = (wall: Wall): number => (distanceTo(wall, at) * camera.k) / REACH[wall.kind];
  const [wall] = map.walls.filter((near) => miss(near) <= 1).sort((a, b) => miss(a) - miss(b));
  return wall ?? map.areas.findLast(({ outline }) => encloses(outline, at));
}

/** In pixels. */
export function partPath(part: Part, camera: Camera): string {
  return 'outline' in part
    ? outlinePath(part.outline.map((corner) => toScreen(camera, corner)))
    : linePath([toScreen(camera, part.from), toScreen(camera, part.to)]);
}

/** Metres: a line this close to another lies along it. */
const FLUSH = 1e-6;

/** The edit that adds a wall. Drawn along another, as a door is, it takes the place of that stretch. */
export function fitWall(walls: readonly Wall[], added: WallEntry): { erase: string[]; walls: WallEntry[] } {
  const along = (point: Point): number => shareAlong(added.from, added.to, point);
  const flush = (point: Point): boolean =>
    distance(point, between(added.from, added.to, along(point))) <= FLUSH;
  const slack = FLUSH / distance(added.from, added.to);
  const edit = { erase: [] as string[], walls: [added] };
  for (const { id, from, to, ...fabric } of walls) {
    const [near, far] = along(from) < along(to) ? [from, to] : [to, from];
    if (!flush(from) || !flush(to) || along(far) <= slack || along(near) >= 1 - slack) continue;
    const stubs: Segment[] = [];
    if (along(near) < 0) stubs.push({ from: near, to: added.from });
    if (along(far) > 1) stubs.push({ from: added.to, to: far });
    edit.erase.push(id);
    edit.walls.push(...stubs.filter(hasLength).map((stub) => ({ ...fabric, ...stub })));
  }
  return edit;
}
