import { IconBulbFilled, IconFlameFilled, IconFlareFilled } from '@tabler/icons-react';
import { useId, type ReactElement } from 'react';
import type { MapView } from '../../../protocol/view.ts';
import { toScreen, type Camera } from '../camera.ts';
import classes from '../map.module.css';
import { translate } from '../shapes.ts';

/** Where the puffs of smoke hang round a fire, in its radii. */
const PUFFS = [
  [0.6, -0.7],
  [-0.7, -0.4],
  [0.1, 0.7],
] as const;

/** Lamps, flares, and fires with their smoke. In pixels. */
export function Flames({ map, camera }: { readonly map: MapView; readonly camera: Camera }): ReactElement {
  const id = useId();
  return (
    <g className={classes.inert}>
      <radialGradient id={`${id}fire`}>
        <stop offset={0} stopColor="#ffe08a" stopOpacity={0.9} />
        <stop offset={0.5} stopColor="#ff8a2b" stopOpacity={0.7} />
        <stop offset={1} stopColor="#c7301b" stopOpacity={0.4} />
      </radialGradient>
      <radialGradient id={`${id}smoke`}>
        <stop offset={0.3} stopColor="#9a958c" stopOpacity={0.4} />
        <stop offset={1} stopColor="#9a958c" stopOpacity={0} />
      </radialGradient>
      {map.fires.map(({ id: key, at, radius, size }) => {
        const r = Math.max(6, radius * camera.k);
        return (
          <g key={key} transform={translate(toScreen(camera, at))} role="img" aria-label="Fire">
            {PUFFS.map(([x, y]) => (
              <circle
                key={x}
                cx={x * r}
                cy={y * r}
                r={r * 1.1}
                fill={`url(#${id}smoke)`}
                opacity={0.4 + size * 0.2}
              />
            ))}
            <circle className={classes.fire} r={r} fill={`url(#${id}fire)`} />
            <IconFlameFilled x={-8} y={-8} size={16} color="#a8280f" />
          </g>
        );
      })}
      {/* By day a lamp does nothing, so it stays out of the way. */}
      {map.lights.map(({ id: key, at, name, until }) => {
        const Icon = until === undefined ? IconBulbFilled : IconFlareFilled;
        return (
          <g
            key={key}
            transform={translate(toScreen(camera, at))}
            role="img"
            aria-label={name ?? 'Lamp'}
            opacity={map.lit === null ? 0.3 : 1}
          >
            <Icon x={-7} y={-7} size={14} color={until === undefined ? '#ffe2a8' : '#ffb3a8'} />
          </g>
        );
      })}
    </g>
  );
}
