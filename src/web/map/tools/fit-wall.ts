import { boxAround } from '../../../geometry/box.ts';
import { distance, type Point, type Segment } from '../../../geometry/point.ts';
import { segmentsNear } from '../../../geometry/segment-index.ts';
import { between, distanceTo, hasLength, nearestOn, shareAlong } from '../../../geometry/segment.ts';
import { entryOfWall, type Wall, type WallEntry } from '../../../protocol/game.ts';

/** Metres: a line this close to another lies along it. */
const FLUSH = 1e-6;
/** How much longer than a door the bend that it replaces may be. A square corner is 1.42 times. */
const DETOUR = 1.5;

interface Edit {
  readonly erase: string[];
  readonly walls: WallEntry[];
}

/** What draws more of the same, elsewhere. */
function fabricOf(wall: Wall): WallEntry {
  const { id, ...entry } = entryOfWall(wall);
  return entry;
}

/** Takes a straight stretch out of the walls that lie along it. */
function cut(walls: readonly Wall[], stretch: Segment): Edit {
  const along = (point: Point): number => shareAlong(stretch.from, stretch.to, point);
  const flush = (point: Point): boolean =>
    distance(point, between(stretch.from, stretch.to, along(point))) <= FLUSH;
  const slack = FLUSH / distance(stretch.from, stretch.to);
  const edit: Edit = { erase: [], walls: [] };
  for (const wall of walls) {
    const { id, from, to } = wall;
    const [near, far] = along(from) < along(to) ? [from, to] : [to, from];
    if (!flush(from) || !flush(to) || along(far) <= slack || along(near) >= 1 - slack) continue;
    const stubs: Segment[] = [];
    if (along(near) < 0) stubs.push({ from: near, to: stretch.from });
    if (along(far) > 1) stubs.push({ from: stretch.to, to: far });
    edit.erase.push(id);
    edit.walls.push(...stubs.filter(hasLength).map((stub) => ({ ...fabricOf(wall), ...stub })));
  }
  return edit;
}

/** The shortest way along the walls from one end of a door to the other, if it is no more than a bend. */
function bendUnder(walls: readonly Wall[], { from, to }: Segment): Segment[] | undefined {
  const most = DETOUR * distance(from, to);
  const unwalked = new Set(segmentsNear(walls, boxAround([from, to], most)));
  const ways = [{ at: from, length: 0, legs: [] as Segment[] }];
  for (let way; (way = ways.sort((a, b) => b.length - a.length).pop());) {
    const { at, length, legs } = way;
    if (at === to) return legs;
    for (const wall of unwalked) {
      if (distanceTo(wall, at) > FLUSH) continue;
      unwalked.delete(wall);
      for (const end of distanceTo(wall, to) <= FLUSH ? [to] : [wall.from, wall.to]) {
        const walked = length + distance(at, end);
        if (walked + distance(end, to) <= most)
          ways.push({ at: end, length: walked, legs: [...legs, { from: at, to: end }] });
      }
    }
  }
  return undefined;
}

/** The edit that adds a wall. It takes the place of any that it is drawn along; a door or a window, of a bend too. */
export function fitWall(walls: readonly Wall[], added: WallEntry): Edit {
  const opening = added.kind === 'door' || added.kind === 'window';
  const legs = ((opening && bendUnder(walls, added)) || [added]).filter(hasLength);
  const straight = legs.every(({ from }) => distanceTo(added, from) <= FLUSH);
  const cuts = (straight ? [added] : legs).map((leg) => cut(walls, leg));
  const erase = [...new Set(cuts.flatMap((each) => each.erase))];
  // A third wall that met the bend is carried on to the door, or the rooms on its two sides would be joined.
  const ties = legs.slice(1).flatMap(({ from: joint }) => {
    const third = walls.find((wall) => !erase.includes(wall.id) && distanceTo(wall, joint) <= FLUSH);
    if (!third || distanceTo(added, joint) <= FLUSH) return [];
    return [{ ...fabricOf(third), from: joint, to: nearestOn(added, joint) }];
  });
  return { erase, walls: [added, ...cuts.flatMap((each) => each.walls), ...ties] };
}

/** The stretches of an outline that no wall runs along yet, so that a room built on to another leaves their doors alone. */
export function unwalled(walls: readonly Wall[], outline: readonly Point[]): Segment[] {
  return outline.flatMap((start, i) => {
    const end = outline[(i + 1) % outline.length] ?? start;
    const along = (point: Point): number => shareAlong(start, end, point);
    const flush = (point: Point): boolean => distance(point, between(start, end, along(point))) <= FLUSH;
    const spans = walls
      .filter(({ from, to }) => flush(from) && flush(to))
      .map(({ from, to }) => (along(from) < along(to) ? { from, to } : { from: to, to: from }))
      .filter(({ from, to }) => along(to) > 0 && along(from) < 1)
      .sort((a, b) => along(a.from) - along(b.from));
    const gaps: Segment[] = [];
    let reached = start;
    for (const { from, to } of [...spans, { from: end, to: end }]) {
      if (along(from) > along(reached) && distance(reached, from) > FLUSH)
        gaps.push({ from: reached, to: from });
      if (along(to) > along(reached)) reached = to;
    }
    return gaps;
  });
}
