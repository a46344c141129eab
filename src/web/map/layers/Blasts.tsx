import type { ReactElement } from 'react';
import type { Point } from '../../../geometry/point.ts';
import { lengthIn, listed, type Id } from '../../../protocol/game.ts';
import { useView } from '../../link/index.ts';
import { toScreen, type Camera } from '../camera.ts';
import { tokenRadius, type Figure } from '../figures.ts';
import classes from '../map.module.css';
import { Label } from './Label.tsx';
import type { MapView } from '../../../protocol/view.ts';

interface DiscProps {
  readonly camera: Camera;
  readonly at: Point;
  readonly radius: number;
  readonly look: 'blast' | 'shrapnel' | 'landing' | 'crater';
}

export function Disc({ camera, at, radius, look }: DiscProps): ReactElement {
  const [cx, cy] = toScreen(camera, at);
  return <circle className={classes.ring} data-look={look} cx={cx} cy={cy} r={radius * camera.k} />;
}

export function Cross({ camera, at }: Pick<DiscProps, 'camera' | 'at'>): ReactElement {
  return <path className={classes.aimed} d={`M${toScreen(camera, at).join(' ')}m-7 0h14m-7 -7v14`} />;
}

/** Names that fit across a phone. */
const MOST_NAMES = 3;

function warningFor(friends: readonly Figure[]): string {
  const names = friends.map(({ name }) => name);
  const few =
    names.length > MOST_NAMES
      ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`]
      : names;
  return `${listed(few)} ${names.length > 1 ? 'are' : 'is'} caught`;
}

interface BlastPlanProps extends Omit<DiscProps, 'look'> {
  readonly reach: number;
  readonly caught: readonly Id[];
  readonly figures: readonly Figure[];
  readonly thrower: Figure | undefined;
}

/** A throw being prepared. Its words stand in a corner, since the rings and those caught crowd one spot. */
export function BlastPlan({
  camera,
  at,
  radius,
  reach,
  caught,
  figures,
  thrower,
}: BlastPlanProps): ReactElement {
  const { units } = useView();
  const victims = figures.filter(({ id }) => caught.includes(id));
  const friends = victims.filter(({ side, friend }) => (thrower ? side === thrower.side : friend));
  const shrapnel = reach > radius ? ` · Shrapnel ${lengthIn(units, reach)}` : '';
  return (
    <g data-overlay="blast">
      {shrapnel && <Disc camera={camera} at={at} radius={reach} look="shrapnel" />}
      <Disc camera={camera} at={at} radius={radius} look="blast" />
      <Cross camera={camera} at={at} />
      {victims.map((figure) => {
        const [cx, cy] = toScreen(camera, figure.drawnAt);
        return (
          <circle
            key={figure.id}
            className={classes.caught}
            data-friend={friends.includes(figure)}
            cx={cx}
            cy={cy}
            r={tokenRadius(camera) * 1.25 + 7}
          />
        );
      })}
      <Label at={[10, 54]} anchor="start" tone="blood">{`Blast ${lengthIn(units, radius)}${shrapnel}`}</Label>
      {friends.length > 0 && (
        <Label at={[10, 70]} anchor="start" tone="lamp">
          {warningFor(friends)}
        </Label>
      )}
    </g>
  );
}

/** Where this round's explosions were. */
export function Craters({
  blasts,
  camera,
}: {
  readonly blasts: MapView['blasts'];
  readonly camera: Camera;
}): ReactElement {
  return (
    <g className={classes.inert}>
      {blasts.map(({ at, radius }, index) => (
        <g key={index} role="img" aria-label="An explosion was here">
          <Disc camera={camera} at={at} radius={radius} look="crater" />
          <path
            className={classes.burst}
            d={`M${toScreen(camera, at).join(' ')}m-9 0h18m-9 -9v18m-6 -3l12 -12m-12 0l12 12`}
          />
        </g>
      ))}
    </g>
  );
}
