import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { listed } from '../../protocol/game.ts';
import type { RulebookView } from '../../protocol/queries.ts';
import { useView } from '../link/index.ts';
import { meritCalled } from '../sheet/merit-note.ts';
import { useSend } from '../ui/index.ts';

/** A pack that a new campaign would have on, with the merits on this table's sheets that wait for it. */
export function PackOffers({ book }: { readonly book: RulebookView }): ReactNode {
  const send = useSend();
  const held = useView().cast.flatMap(({ dossier }) => Object.keys(dossier?.sheet.merits ?? {}));
  return book.rules
    .filter(({ id }) => book.offered.includes(id))
    .map(({ id, name }) => {
      const idle = book.idleMerits.filter(
        (merit) => merit.rule === id && held.some((each) => meritCalled([merit], each)),
      );
      return (
        <Group key={id} gap="xs" mt={4}>
          <Text size="sm" c="dark.1">
            New campaigns play with {name}.
            {idle.length > 0 && ` Here it would bring ${listed(idle.map(({ label }) => label))} into play.`}
          </Text>
          <Button
            size="compact-xs"
            h={26}
            variant="light"
            onClick={() => void send({ do: 'set-rules', with: [id] })}
          >
            Switch it on
          </Button>
        </Group>
      );
    });
}
