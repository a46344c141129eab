import { Button, Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { listed } from '../../protocol/game.ts';
import { twinOf } from '../../protocol/restock.ts';
import { ALL_SHELVES, type Shelf, type Thing } from '../../protocol/summaries.ts';
import { useQuery, useView } from '../link/index.ts';
import { Hint } from '../sheet/Section.tsx';
import { useSend } from '../ui/index.ts';

/** Offers what a new campaign has on this shelf and this one lacks. Nothing that is stocked changes. */
export function StandardGear({ shelf }: { readonly shelf: Shelf }): ReactElement | null {
  const { armory } = useView();
  const send = useSend();
  const standard: readonly Thing[] = useQuery({ ask: 'standard-armory' }).data?.[shelf] ?? [];
  const taken = new Set(ALL_SHELVES.flatMap((each) => armory[each].map(({ id }) => id)));
  const lacking = standard.filter(
    (thing) => !taken.has(thing.id) && !twinOf(armory[shelf], { ...thing, id: undefined } as Thing),
  );
  if (lacking.length === 0) return null;
  return (
    <Group gap="xs">
      <Hint>A new campaign also has: {listed(lacking.map(({ name }) => name))}.</Hint>
      <Button
        size="compact-xs"
        variant="default"
        onClick={() => void send({ do: 'stock', [shelf]: lacking })}
      >
        Stock {lacking.length > 1 ? 'them' : 'it'}
      </Button>
    </Group>
  );
}
