import { useElementSize } from '@mantine/hooks';
import * as Plot from '@observablehq/plot';
import { useEffect, useRef, type ReactElement } from 'react';
import { percent } from '../../protocol/percent.ts';
import type { Rate } from '../../protocol/sim.ts';

const ROW = 24;
const LABEL_LETTERS = 18;

interface Props {
  /** What the plot shows, for those who cannot see it. */
  readonly label: string;
  readonly options: Plot.PlotOptions;
}

export function Chart({ label, options }: Props): ReactElement {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (width === 0) return;
    const plot = Plot.plot({
      width,
      style: { fontFamily: 'inherit', fontSize: '12px', overflow: 'visible' },
      ...options,
    });
    plot.setAttribute('aria-hidden', 'true');
    holder.current?.replaceChildren(plot);
  }, [width, options]);
  return (
    <div ref={ref} role="img" aria-label={label} style={{ minHeight: options.height }}>
      <div ref={holder} />
    </div>
  );
}

export interface Bar extends Rate {
  readonly label: string;
}

/** Bars with their intervals. Rows go by place, since two may share a name. */
export function rateBars(
  bars: readonly Bar[],
  fill: string,
  text = (rate: number) => percent(rate),
): Plot.PlotOptions {
  const y = (_: Bar, i: number): number => i;
  const shortened = (name = ''): string =>
    name.length > LABEL_LETTERS ? `${name.slice(0, LABEL_LETTERS - 1)}…` : name;
  const most = Math.max(1, ...bars.map(({ high }) => high));
  return {
    height: ROW * bars.length + 8,
    marginLeft: 130,
    marginRight: 50,
    marginTop: 4,
    marginBottom: 4,
    x: { domain: [0, most], axis: null },
    y: {
      type: 'band',
      label: null,
      tickSize: 0,
      padding: 0.3,
      tickFormat: (i: number) => shortened(bars[i]?.label),
    },
    marks: [
      Plot.barX(bars, { y, x: most, fill: 'var(--raised)' }),
      Plot.barX(bars, { y, x: 'rate', fill }),
      Plot.ruleY(bars, { y, x1: 'low', x2: 'high', stroke: 'var(--bone)', strokeWidth: 2 }),
      Plot.text(bars, { y, frameAnchor: 'right', dx: 48, text: ({ rate }: Bar) => text(rate) }),
    ],
  };
}

export function roundBars(counts: readonly number[], fights: number): Plot.PlotOptions {
  let seen = 0;
  // A few very long fights would squeeze all the rest.
  const last = counts.findIndex((count) => (seen += count) >= 0.99 * fights);
  const bars = counts.slice(0, last + 1).map((count, rounds) => ({ rounds, share: count / fights }));
  return {
    height: 150,
    x: { label: null, domain: [0, last + 1], ticks: Math.min(8, last + 1), tickFormat: 'd' },
    y: { label: null, tickFormat: '%', ticks: 3, grid: true },
    marks: [
      Plot.rectY(bars, {
        x1: ({ rounds }) => Math.max(0, rounds - 0.45),
        x2: ({ rounds }) => rounds + 0.45,
        y: 'share',
        fill: 'var(--steel)',
      }),
    ],
  };
}
