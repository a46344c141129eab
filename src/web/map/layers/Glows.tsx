import { memo, useId, useMemo, type ReactElement } from 'react';
import { fieldOfView, visibleOutline } from '../../../geometry/field-of-view.ts';
import { groundHeight, standingAt } from '../../../geometry/height.ts';
import type { Point } from '../../../geometry/point.ts';
import { FIRELIGHT } from '../../../protocol/game.ts';
import type { MapView } from '../../../protocol/view.ts';
import { isAlight, type Figure } from '../figures.ts';
import classes from '../map.module.css';
import { outlinePath } from '../shapes.ts';

const TINTS = { lamp: '#ffc266', carried: '#fff0cc', flare: '#ff5a47', fire: '#ff8a2b' };

interface Glow {
  readonly at: Point;
  readonly radius: number;
  readonly z?: number | undefined;
  readonly tint: keyof typeof TINTS;
}

export function glowsOf(map: MapView, figures: readonly Figure[]): Glow[] {
  if (map.lit === null) return [];
  return [
    ...map.lights.map(({ at, radius, until }): Glow => ({
      at,
      radius,
      tint: until === undefined ? 'lamp' : 'flare',
    })),
    ...map.fires.map(({ at, radius }): Glow => ({ at, radius: radius + FIRELIGHT, tint: 'fire' })),
    ...figures.flatMap((figure): Glow[] =>
      figure.glow
        ? [
            {
              at: figure.at,
              radius: figure.glow,
              z: figure.elevation,
              tint: isAlight(figure) ? 'fire' : 'carried',
            },
          ]
        : [],
    ),
  ];
}

function Pool({
  map,
  glow,
  paint,
}: {
  readonly map: MapView;
  readonly glow: Glow;
  readonly paint: string;
}): ReactElement {
  const id = useId();
  const {
    at: [x, y],
    radius,
    z,
  } = glow;
  const unshadowed = useMemo(() => {
    const source = standingAt([x, y], z ?? groundHeight(map, [x, y]));
    return outlinePath(visibleOutline(fieldOfView(map, source, radius + 1)));
  }, [map, x, y, z, radius]);
  return (
    <>
      <clipPath id={id}>
        <path d={unshadowed} />
      </clipPath>
      <circle data-glow={glow.tint} cx={x} cy={y} r={radius} fill={paint} clipPath={`url(#${id})`} />
    </>
  );
}

/** The colour that lights give the ground. Which ground is lit is the engine's to say. In metres. */
export const Glows = memo(function Glows({
  map,
  glows,
}: {
  readonly map: MapView;
  readonly glows: readonly Glow[];
}): ReactElement {
  const id = useId();
  return (
    <g className={classes.glows}>
      {Object.entries(TINTS).map(([tint, colour]) => (
        <radialGradient key={tint} id={id + tint}>
          <stop offset={0} stopColor={colour} stopOpacity={tint === 'carried' ? 0.3 : 0.5} />
          <stop offset={0.45} stopColor={colour} stopOpacity={tint === 'carried' ? 0.15 : 0.22} />
          <stop offset={1} stopColor={colour} stopOpacity={0.03} />
        </radialGradient>
      ))}
      {map.areas.map(
        (area) =>
          area.kind === 'light' && (
            <path key={area.id} data-light={area.light} d={outlinePath(area.outline)} />
          ),
      )}
      {glows.map((glow, i) => (
        <Pool key={i} map={map} glow={glow} paint={`url(#${id}${glow.tint})`} />
      ))}
    </g>
  );
});
