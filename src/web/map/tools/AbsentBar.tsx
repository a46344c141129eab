import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import type { CharacterView } from '../../../protocol/view.ts';
import { Bar } from './Bar.tsx';

interface AbsentBarProps {
  readonly absent: readonly CharacterView[];
  /** The GM's. */
  readonly onPlace: (() => void) | undefined;
}

/** Without a place, a fighter neither sees nor is seen. */
export function AbsentBar({ absent: [first, ...others], onPlace }: AbsentBarProps): ReactElement | null {
  if (!first) return null;
  return (
    <Bar
      text={`${first.name} ${others.length > 0 ? `and ${others.length} more are` : 'is'} not on the map`}
      detail={
        onPlace
          ? 'Until placed, they neither see nor are seen.'
          : 'The GM will place you. Until then you see nothing of it.'
      }
    >
      {onPlace && (
        <Button size="compact-md" variant="default" onClick={onPlace}>
          Put them on it
        </Button>
      )}
    </Bar>
  );
}
