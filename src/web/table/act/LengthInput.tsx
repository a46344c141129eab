import type { ComponentProps, ReactElement } from 'react';
import { YARD } from '../../../geometry/point.ts';
import { useView } from '../../link/index.ts';
import { Count } from './inputs.tsx';

interface Props extends ComponentProps<typeof Count> {
  readonly value: number | null | undefined;
}

/** Typed in the table's units, and given in metres. */
export function LengthInput({ value, onChange, ...props }: Props): ReactElement {
  const yards = useView().units === 'yards';
  const unit = yards ? YARD : 1;
  return (
    <Count
      {...props}
      min={0}
      allowDecimal
      hideControls
      suffix={yards ? ' yd' : ' m'}
      value={typeof value === 'number' ? Math.round((value / unit) * 100) / 100 : undefined}
      onChange={(typed) => onChange(typed && typed * unit)}
    />
  );
}
