import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import type { CharacterView } from '../../../protocol/view.ts';
import { Bar } from './Bar.tsx';

interface AbsentBarProps {
  readonly absent: readonly CharacterView[];
  readonly onPlace: () => void;
}

/** Without a place, a fighter has no range or cover and sees everyone, so the GM should know. */
export function AbsentBar({ absent: [first, ...others], onPlace }: AbsentBarProps): ReactElement | null {
  if (!first) return null;
  return (
    <Bar text={`${first.name} ${others.length > 0 ? `and ${others.length} more are` : 'is'} not on the map`}>
      <Button size="compact-md" variant="default" onClick={onPlace}>
        Put them on it
      </Button>
    </Bar>
  );
}
