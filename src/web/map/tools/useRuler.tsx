import { useState } from 'react';
import { bearing, distance, type Point } from '../../../geometry/point.ts';
import { between } from '../../../geometry/segment.ts';
import { lengthIn } from '../../../protocol/game.ts';
import { useView } from '../../link/index.ts';
import { toScreen, type Camera } from '../camera.ts';
import { figureAt, type Figure } from '../figures.ts';
import { Label } from '../layers/Label.tsx';
import classes from '../map.module.css';
import { bearingText, linePath } from '../shapes.ts';
import { Bar } from './Bar.tsx';
import type { Tool } from './tool.ts';

/** Drag, or tap two places. An end that lands on a token goes to its centre. */
export function useRuler(figures: readonly Figure[], camera: Camera): Tool {
  const { units } = useView();
  const [ends, setEnds] = useState<readonly Point[]>([]);
  const snap = (at: Point): Point => figureAt(figures, camera, at)?.at ?? at;
  const [from, to] = ends;
  const reading = from && to && `${lengthIn(units, distance(from, to))} · ${bearingText(bearing(from, to))}`;
  const pixels = ends.map((end) => toScreen(camera, end));
  return {
    grabs: () => true,
    drag: (start, end) => setEnds([snap(start), snap(end)]),
    tap: (at) => setEnds(from && !to ? [from, snap(at)] : [snap(at)]),
    cancel: () => setEnds([]),
    marks: (
      <>
        <path className={classes.route} d={linePath(pixels)} />
        {pixels.map(([cx, cy], i) => (
          <circle key={i} className={classes.pip} cx={cx} cy={cy} r={4} />
        ))}
        {reading && (
          <Label at={toScreen(camera, between(from, to, 0.5))} tone="lamp">
            {reading}
          </Label>
        )}
      </>
    ),
    bar: <Bar text={reading ?? 'Drag, or tap two places, to measure.'} />,
  };
}
