import { IconFlameFilled } from '@tabler/icons-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { distance } from '../../../geometry/point.ts';
import { lengthIn, type Id } from '../../../protocol/game.ts';
import { useView } from '../../link/index.ts';
import { toScreen, type Camera } from '../camera.ts';
import { initials, isAlight, tokenRadius, type Figure } from '../figures.ts';
import classes from '../map.module.css';
import { arcPath, outlinePath, translate } from '../shapes.ts';
import { Label } from './Label.tsx';

export interface Roles {
  readonly actor: Id | null;
  readonly target: Id | null;
  /** Whose turn it is. */
  readonly current: Id | null;
}

/** The share of the ring that is drawn as wounds. Of a stranger, only how they look is known. */
function hurt({ vitals, looks }: Figure): number {
  if (!vitals) return { unhurt: 0, hurt: 1 / 3, 'badly hurt': 3 / 4 }[looks];
  const { max, bashing, lethal, aggravated } = vitals.health;
  return Math.min(1, (bashing + lethal + aggravated) / Math.max(1, max));
}

function notesOn(figure: Figure): string[] {
  if (!figure.seen) return ['last seen here'];
  if (figure.status === 'dead') return ['dead'];
  const state = [figure.status !== 'up' && figure.status, figure.dossier?.hidden && 'hidden'];
  return [...new Set([...state, ...figure.conditions.map(({ label }) => label.toLowerCase())])].filter(
    (note) => typeof note === 'string',
  );
}

/** Friends are round and everyone else has corners, so that colour is never the only sign. */
export function Body({ figure, radius }: { readonly figure: Figure; readonly radius: number }): ReactElement {
  const corner = radius * 1.25;
  const cross = radius * 0.4;
  return (
    <g
      className={classes.body}
      data-friend={figure.friend}
      data-down={figure.status !== 'up'}
      data-ghost={!figure.seen || figure.dossier?.hidden === true}
    >
      {figure.friend ? (
        <circle r={radius} />
      ) : (
        <path
          d={outlinePath([
            [0, -corner],
            [corner, 0],
            [0, corner],
            [-corner, 0],
          ])}
        />
      )}
      {figure.status === 'dead' ? (
        <path d={`M${-cross} ${-cross}L${cross} ${cross}M${cross} ${-cross}L${-cross} ${cross}`} />
      ) : (
        <text fontSize={Math.max(10, radius * 1.05)}>{figure.seen ? initials(figure.name) : '?'}</text>
      )}
    </g>
  );
}

/** A tap is found by where it lands, so a button on the map needs only its keys. */
export function onActivate(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    act();
  };
}

interface TokensProps {
  readonly figures: readonly Figure[];
  readonly camera: Camera;
  readonly roles: Roles;
  readonly onChoose: (figure: Figure) => void;
}

export function Tokens({ figures, camera, roles, onChoose }: TokensProps): ReactElement {
  const { units } = useView();
  const radius = tokenRadius(camera);
  const named = figures.filter(({ id }) => id === roles.actor || id === roles.target);
  return (
    <g>
      {figures.map((figure) => {
        const { id, name } = figure;
        const ring = radius * (figure.friend ? 1 : 1.25) + 3;
        const wounds = figure.seen && figure.status !== 'dead' ? hurt(figure) : 0;
        const notes = notesOn(figure);
        return (
          <g
            key={id}
            className={classes.token}
            transform={translate(toScreen(camera, figure.drawnAt))}
            role="button"
            tabIndex={0}
            aria-pressed={named.includes(figure)}
            onKeyDown={onActivate(() => onChoose(figure))}
          >
            <title>{[name, ...notes].join(', ')}</title>
            {id === roles.current && <circle className={classes.turn} r={ring + 7} />}
            {id === roles.actor && <circle className={classes.chosen} r={ring + 3} />}
            {id === roles.target && (
              <path
                className={classes.aimed}
                d={[20, 110, 200, 290].map((from) => arcPath([0, 0], ring + 4, from, 50)).join('')}
              />
            )}
            {wounds > 0 && <path className={classes.wounds} d={arcPath([0, 0], ring, 0, 360 * wounds)} />}
            <Body figure={figure} radius={radius} />
            {figure.seen && figure.status !== 'dead' && figure.conditions.length > 0 && (
              <circle className={classes.pip} cx={-radius * 0.8} cy={-radius * 0.8} r={3} />
            )}
            {isAlight(figure) && (
              <IconFlameFilled x={radius * 0.2} y={-radius - 9} size={15} color="#ff9a3c" />
            )}
            {figure.elevation !== undefined && (
              <Label
                at={[ring + 5, 0]}
                anchor="start"
                tone="faint"
              >{`↑${lengthIn(units, figure.elevation)}`}</Label>
            )}
          </g>
        );
      })}
      {named.map((figure) => {
        const [x, y] = toScreen(camera, figure.drawnAt);
        const drop = radius * 1.25 + 16;
        // Below the token, unless that would hide a neighbour.
        const crowded = figures.some(
          (other) =>
            other !== figure && distance(toScreen(camera, other.drawnAt), [x, y + drop]) < radius + 12,
        );
        const side = crowded ? -1 : 1;
        return (
          <g key={figure.id} aria-hidden>
            <Label at={[x, y + side * drop]}>{figure.name}</Label>
            <Label at={[x, y + side * (drop + 13)]} tone="faint">
              {notesOn(figure).join(', ')}
            </Label>
          </g>
        );
      })}
    </g>
  );
}
