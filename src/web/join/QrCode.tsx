import { create } from 'qrcode';
import { useMemo, type ReactElement } from 'react';

/** The light border that scanners need, in modules. */
const QUIET = 4;

export function QrCode({ text, label }: { readonly text: string; readonly label: string }): ReactElement {
  const { size, data } = useMemo(() => create(text).modules, [text]);
  const squares = [...data].map((dark, at) => (dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ''));
  const side = size + 2 * QUIET;
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${-QUIET} ${-QUIET} ${side} ${side}`}
      shapeRendering="crispEdges"
      style={{ background: 'var(--bone)' }}
    >
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
