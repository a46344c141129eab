import type { CSSProperties, ReactElement } from 'react';
import css from './ui.module.css';

interface Props {
  /** What is counted, for a screen reader: "Strength". */
  readonly label: string;
  readonly value: number;
  readonly max?: number;
  /** The width of a dot, in pixels. */
  readonly size?: number;
  /** Makes each dot a button. Tapping the last filled one empties it. */
  readonly onChange?: (value: number) => void;
}

export function Dots({ label, value, max = 5, size = 10, onChange }: Props): ReactElement {
  const dots = Array.from({ length: Math.max(max, value) }, (_, index) => index + 1);
  const dot = (n: number): ReactElement => <span key={n} className={css.dot} data-filled={n <= value} />;
  const name = `${label}: ${value} of ${dots.length}`;
  return (
    <span
      className={css.row}
      style={{ '--dot': `${size}px` } as CSSProperties}
      role={onChange ? 'group' : 'img'}
      aria-label={name}
      title={name}
    >
      {dots.map((n) =>
        onChange ? (
          <button
            key={n}
            type="button"
            className={css.dotButton}
            aria-label={`${label} ${n}`}
            aria-pressed={n <= value}
            onClick={() => onChange(n === value ? n - 1 : n)}
          >
            {dot(n)}
          </button>
        ) : (
          dot(n)
        ),
      )}
    </span>
  );
}
