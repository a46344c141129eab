import { YARD, type Point } from '../../geometry/point.ts';
import type { Units } from '../../protocol/game.ts';
import type { Command } from '../../protocol/queries.ts';

const metresPerUnit = (draft: Command, units: Units): number =>
  (draft.units ?? units) === 'yards' ? YARD : 1;

/** In metres, where the throw or explosion being prepared is aimed. */
export function blastPoint(draft: Command | null, units: Units): Point | undefined {
  if (!draft || !Array.isArray(draft.at)) return undefined;
  const scale = metresPerUnit(draft, units);
  return [Number(draft.at[0]) * scale, Number(draft.at[1]) * scale];
}

export function aimedAt(draft: Command, units: Units, [x, y]: Point): Command {
  const scale = metresPerUnit(draft, units);
  return { ...draft, at: [x / scale, y / scale] };
}
