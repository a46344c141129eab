import type { ReactElement } from 'react';
import type { Point } from '../../../geometry/point.ts';
import classes from '../map.module.css';

interface LabelProps {
  /** In pixels. */
  readonly at: Point;
  readonly tone?: 'lamp' | 'blood' | 'faint' | 'moss';
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly children: string;
}

/** Words with a dark edge, which read over any picture. */
export function Label({ at, tone, anchor = 'middle', children }: LabelProps): ReactElement {
  return (
    <text className={classes.label} data-tone={tone} x={at[0]} y={at[1]} textAnchor={anchor}>
      {children}
    </text>
  );
}
