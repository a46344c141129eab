import { boxHolds, type Box } from './box.ts';
import { BODY, type Standpoint } from './height.ts';
import { isBlinding, isOpaque, type Barrier, type Layout } from './layout.ts';
import { encloses, shapeOf, type Outline } from './outline.ts';
import { EPSILON, type Point, type Segment } from './point.ts';
import { rootOf, type Branch } from './segment-index.ts';
import { distanceTo } from './segment.ts';

// The eye looks four ways, 90 degrees each. Within one of them a direction is its slope, from -1 to 1, and the
// nearness (1 / depth) of a straight wall is linear in the slope. What the eye sees is then the upper envelope
// of some line segments, which needs no angles and copes with walls that cross.

/** From slope `start` to `end`, something stands at nearness `base + rise * slope`. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly base: number;
  readonly rise: number;
}

interface Quarter {
  /** Straight ahead, as a unit vector. */
  readonly x: number;
  readonly y: number;
  /** In order, with no gaps. */
  readonly spans: Span[];
}

export interface FieldOfView<W extends Barrier = Barrier> {
  readonly eye: Point;
  /** Empty for an eye inside total concealment. */
  readonly quarters: readonly Quarter[];
  /** Those with some stretch in sight, whether or not they block it. */
  readonly walls: readonly W[];
}

/** Further than any two points of a map lie apart. */
const HORIZON = 400_000;
/** A span narrower than this is rounding. */
const SLIVER = 1e-9;
/** Two things whose nearness differs by less than this share are in the same place. */
const FLUSH = 1e-7;

const nearness = (span: Span, slope: number): number => span.base + span.rise * slope;
const part = ({ base, rise }: Span, start: number, end: number): Span => ({ start, end, base, rise });

/** The ends of the segment are given from the eye. */
function project({ x, y }: Quarter, fromX: number, fromY: number, toX: number, toY: number): Span | null {
  const px = fromX * x + fromY * y;
  const qx = toX * x + toY * y;
  if (px <= 0 && qx <= 0) return null;
  const py = fromY * x - fromX * y;
  const qy = toY * x - toX * y;
  const turn = px * qy - py * qx;
  if (Math.abs(turn) <= EPSILON * (Math.abs(qx - px) + Math.abs(qy - py))) return null;
  // An end behind the eye runs off the side of the quarter.
  const start = Math.max(-1, turn > 0 ? (px > 0 ? py / px : -1) : qx > 0 ? qy / qx : -1);
  const end = Math.min(1, turn > 0 ? (qx > 0 ? qy / qx : 1) : px > 0 ? py / px : 1);
  return start < end ? { start, end, base: (qy - py) / turn, rise: (px - qx) / turn } : null;
}

/** The place of the first span that ends after `slope`. */
function seek(spans: readonly Span[], slope: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.end ?? 1) > slope) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Some stretch of it stands in front of what is there, or flush with it. Touching at a point is not enough. */
function shows(spans: readonly Span[], span: Span): boolean {
  for (let i = seek(spans, span.start), old = spans[i]; old && old.start < span.end; old = spans[++i]) {
    const start = Math.max(old.start, span.start);
    const end = Math.min(old.end, span.end);
    if (end - start < SLIVER) continue;
    const first = nearness(span, start) / nearness(old, start) - 1;
    const last = nearness(span, end) / nearness(old, end) - 1;
    if (Math.max(first, last) > FLUSH || Math.min(first, last) > -FLUSH) return true;
  }
  return false;
}

function insert(spans: Span[], span: Span): void {
  const pieces: Span[] = [];
  const keep = (source: Span, start: number, end: number): void => {
    if (start >= end) return;
    const last = pieces.at(-1);
    const joins = last?.base === source.base && last.rise === source.rise;
    pieces[pieces.length - (joins ? 1 : 0)] = part(source, joins ? last.start : start, end);
  };
  const first = seek(spans, span.start);
  let i = first;
  for (let old = spans[i]; old && old.start < span.end; old = spans[++i]) {
    const start = Math.max(old.start, span.start);
    const end = Math.min(old.end, span.end);
    const leadAtStart = nearness(span, start) - nearness(old, start);
    const leadAtEnd = nearness(span, end) - nearness(old, end);
    const swaps = leadAtStart > 0 !== leadAtEnd > 0;
    const swap = swaps
      ? Math.min(end, start + ((end - start) * leadAtStart) / (leadAtStart - leadAtEnd))
      : end;
    keep(old, old.start, start);
    keep(leadAtStart > 0 ? span : old, start, swap);
    keep(leadAtEnd > 0 ? span : old, swap, end);
    keep(old, end, old.end);
  }
  spans.splice(first, i - first, ...pieces);
}

function segmentShows(
  quarters: readonly Quarter[],
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): boolean {
  for (const quarter of quarters) {
    const span = project(quarter, fromX, fromY, toX, toY);
    if (span && shows(quarter.spans, span)) return true;
  }
  return false;
}

function boxShows(eye: Point, quarters: readonly Quarter[], box: Box): boolean {
  if (boxHolds(box, eye)) return true;
  const left = box.left - eye[0];
  const right = box.right - eye[0];
  const top = box.top - eye[1];
  const bottom = box.bottom - eye[1];
  const x = left > 0 ? left : right;
  const y = top > 0 ? top : bottom;
  return segmentShows(quarters, x, top, x, bottom) || segmentShows(quarters, left, y, right, y);
}

function remoteness({ left, top, right, bottom }: Box, eye: Point): number {
  return Math.max(left - eye[0], 0, eye[0] - right) ** 2 + Math.max(top - eye[1], 0, eye[1] - bottom) ** 2;
}

/** Whether any stretch of the segment is in sight. One that runs under the eye is. */
export function seesSegment({ eye, quarters }: FieldOfView, segment: Segment): boolean {
  const { from, to } = segment;
  return (
    segmentShows(quarters, from[0] - eye[0], from[1] - eye[1], to[0] - eye[0], to[1] - eye[1]) ||
    distanceTo(segment, eye) <= EPSILON
  );
}

export function seesOutline(field: FieldOfView, outline: Outline): boolean {
  return encloses(outline, field.eye) || shapeOf(outline).edges.some((edge) => seesSegment(field, edge));
}

const AHEAD: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** All that an eye sees, out to a square `horizon` metres away. */
export function fieldOfView<W extends Barrier>(
  layout: Layout<W>,
  eye: Standpoint,
  horizon = HORIZON,
): FieldOfView<W> {
  const smoke = layout.areas.filter(isBlinding);
  if (smoke.some(({ outline }) => encloses(outline, eye))) return { eye, quarters: [], walls: [] };
  const quarters = AHEAD.map(([x, y]) => ({
    x,
    y,
    spans: [{ start: -1, end: 1, base: 1 / horizon, rise: 0 }],
  }));
  const block = ({ from, to }: Segment): void => {
    for (const quarter of quarters) {
      const span = project(quarter, from[0] - eye[0], from[1] - eye[1], to[0] - eye[0], to[1] - eye[1]);
      if (span) insert(quarter.spans, span);
    }
  };
  // Whatever is lower than the eye is taken to hide no ground at all.
  const level = (eye.z ?? 0) + BODY.eyes;
  const heights = layout.areas.filter(({ kind, height = 0 }) => kind === 'raised' && height >= level);
  for (const { outline } of [...smoke, ...heights]) shapeOf(outline).edges.forEach(block);

  // Near branches go first, so that their walls hide most of the others unopened.
  const candidates: W[] = [];
  const visit = (branch: Branch): void => {
    if (!boxShows(eye, quarters, branch)) return;
    if (branch.halves) {
      const { 0: a, 1: b } = branch.halves;
      const isNearer = remoteness(a, eye) <= remoteness(b, eye);
      visit(isNearer ? a : b);
      visit(isNearer ? b : a);
    }
    for (const place of branch.places) {
      const wall = layout.walls[place];
      if (!wall) continue;
      candidates.push(wall);
      if (isOpaque(wall) && (wall.height ?? Infinity) >= level) block(wall);
    }
  };
  if (layout.walls.length > 0) visit(rootOf(layout.walls));
  const field = { eye, quarters, walls: [] };
  return { ...field, walls: candidates.filter((wall) => seesSegment(field, wall)) };
}

/** The ground in sight, as a polygon. */
export function visibleOutline({ eye, quarters }: FieldOfView): Outline {
  return quarters.flatMap(({ x, y, spans }) =>
    spans
      .filter((span) => span.end - span.start >= SLIVER)
      .flatMap((span) =>
        [span.start, span.end].map((slope): Point => {
          const depth = 1 / nearness(span, slope);
          return [eye[0] + depth * (x - slope * y), eye[1] + depth * (y + slope * x)];
        }),
      ),
  );
}
