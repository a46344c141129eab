import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useView } from '../link/index.ts';
import { goTo } from '../shell/address.ts';

interface Props {
  readonly kind: 'merit' | 'weapon' | 'trait';
  readonly id: string;
  readonly onClick?: () => void;
  readonly children: string;
}

/** Takes the GM from a thing's own editor to a new rule for it, and saving that comes back. */
export function RuleFor({ kind, id, onClick, children }: Props): ReactNode {
  const open = (): void => {
    onClick?.();
    goTo('rules', { add: kind, id });
  };
  return (
    useView().seat.role === 'gm' && (
      <Button
        size="compact-xs"
        h={24}
        w="fit-content"
        px={0}
        fw={400}
        variant="transparent"
        c="lamp"
        onClick={open}
      >
        {children}
      </Button>
    )
  );
}
