import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Vitals } from '../../protocol/view.ts';
import { Dots } from './Dots.tsx';

/** More dots than this cannot be counted at a glance. */
const MOST_DOTS = 10;

interface Props {
  readonly of: NonNullable<Vitals['resources']>[number];
  readonly size?: number;
}

/** What is left of a rule's own pool of points, such as Essence. */
export function Points({ of: { label, left, max }, size }: Props): ReactElement {
  if (max <= MOST_DOTS) return <Dots label={label} value={left} max={max} size={size} />;
  return (
    <Text span size="sm" role="img" aria-label={`${label}: ${left} of ${max}`}>
      {left}/{max}
    </Text>
  );
}
