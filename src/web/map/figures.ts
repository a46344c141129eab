import { distance, type Point } from '../../geometry/point.ts';
import type { CharacterView, View } from '../../protocol/view.ts';
import type { Camera } from './camera.ts';

/** Someone with a place on the map. */
export interface Figure extends CharacterView {
  readonly at: Point;
  /** On a side that has players, as far as this seat knows. */
  readonly friend: boolean;
}

const ELBOW_ROOM = 0.6;

/** A horde ends up on one spot. Each is drawn a little to one side, so that it can be seen and tapped. */
function fanOut(figures: readonly Figure[]): Figure[] {
  const taken: Point[] = [];
  return figures.map((figure) => {
    if (figure.status === 'dead') return figure;
    const [x, y] = figure.at;
    let at = figure.at;
    for (let turn = 1; taken.some((other) => distance(other, at) < ELBOW_ROOM); turn++) {
      const radius = ELBOW_ROOM * (1 + turn / 12);
      at = [x + radius * Math.cos(turn), y + radius * Math.sin(turn)];
    }
    taken.push(at);
    return { ...figure, at };
  });
}

/** The fallen come first, so that the living are drawn over them. */
export function figuresIn({ cast, seat }: View): Figure[] {
  const friendly = new Set(cast.filter((character) => character.player).map(({ side }) => side));
  const figures = cast
    .flatMap(({ at, ...character }) => {
      const friend = seat.role === 'gm' ? friendly.has(character.side) : character.vitals !== undefined;
      return at ? [{ ...character, at, friend }] : [];
    })
    .sort((a, b) => Number(a.status === 'up') - Number(b.status === 'up'));
  return fanOut(figures);
}

/** Pixels: to scale, but never too small to read or large enough to hide the ground. */
export function tokenRadius({ k }: Camera): number {
  return Math.min(20, Math.max(8, 0.42 * k));
}

/** Pixels from a token's centre that a finger may land. */
const FINGER = 16;

export function figureAt(figures: readonly Figure[], camera: Camera, at: Point): Figure | undefined {
  const reach = Math.max(FINGER, tokenRadius(camera) + 2) / camera.k;
  return figures
    .filter((figure) => distance(figure.at, at) <= reach)
    .reverse()
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
}

/** "Walker 12" is W12, "Dana Reyes" is DR and "Medic" is Me. */
export function initials(name: string): string {
  const [first = [], ...others] = (name.match(/[\p{L}\p{M}]+|\d+/gu) ?? [name]).map((word) => [...word]);
  const last = others.at(-1);
  const tail = !last ? first[1] : /\d/.test(last.join('')) ? last.slice(-2).join('') : last[0]?.toUpperCase();
  return (first[0]?.toUpperCase() ?? '') + (tail ?? '');
}
