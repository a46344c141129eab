import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLink, useScreen } from '../link/index.ts';
import { Hint } from '../sheet/Section.tsx';
import { attempt } from '../ui/index.ts';

/** Offers to undo a deletion, for as long as that is what Undo would take back. `known` is how the log names the thing. */
export function BringBack({
  name,
  known = name,
}: {
  readonly name: string;
  readonly known?: string;
}): ReactNode {
  const { undo } = useLink();
  const last = useScreen()?.history?.undo;
  if (![name, known].some((each) => last?.includes(`"${each}"`))) return null;
  return (
    <Group role="status" justify="space-between" gap="xs" py={6}>
      <Hint>{name} is deleted.</Hint>
      <Button size="xs" variant="default" onClick={() => void attempt(undo())}>
        Bring it back
      </Button>
    </Group>
  );
}
