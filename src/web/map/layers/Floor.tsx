import { memo, useId, useMemo, type ReactElement } from 'react';
import { fieldOfView, visibleOutline } from '../../../geometry/field-of-view.ts';
import { strips, unpackGround } from '../../../geometry/ground.ts';
import { distance, type Point } from '../../../geometry/point.ts';
import type { MapView } from '../../../protocol/view.ts';
import classes from '../map.module.css';
import { outlinePath, segmentsPath } from '../shapes.ts';
import { usePicture } from './usePicture.ts';

/** A little of the dark floor shows through, so that tokens and overlays read on a bright picture. */
const PICTURE_OPACITY = 0.72;

/** What an eye sees, from the walls that this seat knows. Those include every wall in sight. */
function sightPath(map: MapView, eye: Point): string {
  const horizon = distance(eye, [0, 0]) + map.width + map.height;
  return outlinePath(visibleOutline(fieldOfView(map, eye, horizon)));
}

function Explored({ packed }: { readonly packed: string }): ReactElement {
  const [size, path] = useMemo(() => {
    const ground = unpackGround(packed);
    const rows = strips(ground).map(({ left, top, right }) => `M${left} ${top}H${right}v1H${left}Z`);
    return [ground.size, rows.join('')];
  }, [packed]);
  return <path className={classes.floor} d={path} transform={`scale(${size})`} shapeRendering="crispEdges" />;
}

function gridPath({ width, height }: MapView, cell: number): string {
  const steps = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / cell - 1e-6) - 1 }, (_, i) => (i + 1) * cell);
  return segmentsPath([
    ...steps(width).map((x) => ({ from: [x, 0] as const, to: [x, height] as const })),
    ...steps(height).map((y) => ({ from: [0, y] as const, to: [width, y] as const })),
  ]);
}

interface FloorProps {
  readonly map: MapView;
  /** Whose sight lights the map. With null it is all lit. */
  readonly eyes: readonly Point[] | null;
  /** One fighter's sight, to be outlined. */
  readonly outlined: Point | null;
  readonly cell: number | null;
}

/** The ground and its fog: lit where it is seen now, dim where it has been, and black elsewhere. In metres. */
export const Floor = memo(function Floor({ map, eyes, outlined, cell }: FloorProps): ReactElement {
  const id = useId();
  const url = usePicture(map);
  const size = { width: map.width, height: map.height };
  const picture = url && <image href={url} {...size} preserveAspectRatio="none" opacity={PICTURE_OPACITY} />;
  const grid = cell && <path className={classes.grid} d={gridPath(map, cell)} />;
  return (
    <>
      <clipPath id={`${id}frame`}>
        <rect {...size} />
      </clipPath>
      <clipPath id={`${id}lit`}>
        {eyes?.map((eye, i) => (
          <path key={i} d={sightPath(map, eye)} />
        ))}
      </clipPath>
      <g clipPath={`url(#${id}frame)`}>
        {eyes && (
          <g opacity={map.ground === null ? 0.6 : 0.42} data-fog="explored">
            {map.ground === null ? (
              <rect className={classes.floor} {...size} />
            ) : (
              <Explored packed={map.ground} />
            )}
            {picture}
            {map.ground === null && grid}
          </g>
        )}
        <g clipPath={eyes ? `url(#${id}lit)` : undefined} data-fog="seen">
          <rect className={classes.floor} {...size} />
          {picture}
          {grid}
        </g>
        {outlined && <path className={classes.sight} d={sightPath(map, outlined)} />}
      </g>
      <rect className={classes.frame} {...size} />
    </>
  );
});
