import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Point } from '../../../geometry/point.ts';
import { lengthIn } from '../../../protocol/game.ts';
import type { Preview } from '../../../protocol/queries.ts';
import { useView, type Asked } from '../../link/index.ts';
import { toScreen, type Camera } from '../camera.ts';
import { tokenRadius, type Figure } from '../figures.ts';
import { Label } from '../layers/Label.tsx';
import { Body } from '../layers/Tokens.tsx';
import classes from '../map.module.css';
import { linePath, translate } from '../shapes.ts';
import { Bar } from './Bar.tsx';

/** A move that is shown, and not yet made. */
export interface Plan {
  readonly mover: Figure;
  readonly to: Point;
  readonly preview: Asked<Preview>;
}

export function refusalOf({ preview }: Plan): string | undefined {
  return preview.error ?? preview.data?.refused;
}

export function Route({ plan, camera }: { readonly plan: Plan; readonly camera: Camera }): ReactElement {
  const { units } = useView();
  const move = plan.preview.data?.move;
  const radius = tokenRadius(camera);
  const [x, y] = toScreen(camera, plan.to);
  const path = (move?.path ?? [plan.mover.at, plan.to]).map((point) => toScreen(camera, point));
  const refused = refusalOf(plan) !== undefined;
  return (
    <g data-overlay="route">
      <path className={classes.route} data-refused={refused} d={linePath(path)} />
      <g transform={translate([x, y])} opacity={0.65}>
        <Body figure={plan.mover} radius={radius} />
      </g>
      {move && (
        <Label at={[x, y - radius - 14]} tone={refused ? 'blood' : 'lamp'}>
          {lengthIn(units, move.cost)}
        </Label>
      )}
    </g>
  );
}

interface MoveBarProps {
  readonly plan: Plan;
  /** With the name of the action that makes the move. */
  readonly onGo: (action: string) => void;
  readonly onPlace: () => void;
  readonly onDoor: (() => void) | undefined;
  readonly onClose: () => void;
}

export function MoveBar({ plan, onGo, onPlace, onDoor, onClose }: MoveBarProps): ReactElement {
  const { units, seat } = useView();
  const move = plan.preview.data?.move;
  const refusal = refusalOf(plan);
  const cost = move ? `: ${lengthIn(units, move.cost)}` : '';
  return (
    <Bar
      text={plan.mover.name + cost}
      detail={refusal ?? (move?.usesAction ? 'Running takes the action.' : undefined)}
      onClose={onClose}
    >
      {!refusal && (
        <>
          <Button size="compact-md" disabled={!move} onClick={() => onGo('move')}>
            {move?.usesAction ? 'Run' : 'Move'}
          </Button>
          {move?.offers.map(({ id, label }) => (
            <Button key={id} size="compact-md" variant="default" onClick={() => onGo(id)}>
              {label}
            </Button>
          ))}
        </>
      )}
      {onDoor && (
        <Button size="compact-md" variant="default" onClick={onDoor}>
          The door…
        </Button>
      )}
      {seat.role === 'gm' && (
        <Button
          size="compact-md"
          variant="default"
          title="Put them there, whatever the rules say"
          onClick={onPlace}
        >
          Place
        </Button>
      )}
    </Bar>
  );
}
