import type { ReactElement } from 'react';
import type { DamageType, Track } from '../../protocol/game.ts';
import css from './ui.module.css';

const WORST_FIRST: readonly DamageType[] = ['aggravated', 'lethal', 'bashing'];

/** The marks of a paper sheet: a slash, a cross, a star. */
const STROKES: Record<DamageType, string> = {
  bashing: 'M3 9 9 3',
  lethal: 'M3 9 9 3M3 3l6 6',
  aggravated: 'M3 9 9 3M3 3l6 6M6 2v8M2 6h8',
};

interface Props {
  readonly health: Track & { readonly max: number };
  /** The side of a box, in pixels. */
  readonly size?: number;
}

export function HealthTrack({ health, size = 16 }: Props): ReactElement {
  const marks = WORST_FIRST.flatMap((type) => Array<DamageType>(health[type]).fill(type));
  const wounds = WORST_FIRST.filter((type) => health[type] > 0).map((type) => `${health[type]} ${type}`);
  const label = `Health ${health.max}: ${wounds.join(', ') || 'unhurt'}`;
  return (
    <span className={css.row} role="img" aria-label={label} title={label}>
      {Array.from({ length: health.max }, (_, box) => {
        const mark = marks[box];
        return (
          <svg key={box} className={css.box} data-mark={mark} viewBox="0 0 12 12" width={size} height={size}>
            <rect x="0.5" y="0.5" width="11" height="11" />
            {mark && <path d={STROKES[mark]} />}
          </svg>
        );
      })}
    </span>
  );
}
