import { Button, CloseButton, Group, Stack } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { title, type CastEntry } from '../../protocol/game.ts';
import { useQuery, useView } from '../link/index.ts';
import { Editor } from '../sheet/Editor.tsx';
import { Hint } from '../sheet/Section.tsx';
import css from '../sheet/sheet.module.css';
import { goTo } from '../shell/address.ts';
import { useSend } from '../ui/index.ts';
import { BringBack } from './BringBack.tsx';
import { EntrySummary } from './EntrySummary.tsx';
import { freshId } from './ids.ts';

export function Bestiary(): ReactElement {
  const { bestiary } = useView();
  const send = useSend();
  const [deleted, setDeleted] = useState<{ id: string; name: string }>();
  return (
    <Stack gap="sm">
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Hint>Templates for the GM’s characters. A change does not reach those already on the table.</Hint>
        <Button flex="none" onClick={() => goTo('armory', { template: '' })}>
          Add
        </Button>
      </Group>
      <div className={css.list}>
        {Object.entries(bestiary).map(([id, entry]) => {
          const name = entry.name ?? title(id);
          return (
            <div key={id} className={css.thing} style={{ alignItems: 'start' }}>
              <span>
                {name}
                <EntrySummary entry={entry} />
              </span>
              <Group gap={4} wrap="nowrap">
                <Button
                  size="xs"
                  variant="default"
                  aria-label={`Edit ${name}`}
                  onClick={() => goTo('armory', { template: id })}
                >
                  Edit
                </Button>
                <CloseButton
                  aria-label={`Delete ${name}`}
                  onClick={() =>
                    void send({ do: 'set-template', id, entry: null }).then(() => setDeleted({ id, name }))
                  }
                />
              </Group>
            </div>
          );
        })}
      </div>
      {deleted && !Object.hasOwn(bestiary, deleted.id) && (
        <BringBack name={deleted.name} known={deleted.id} />
      )}
    </Stack>
  );
}

/** An empty id makes a new template. */
export function TemplateEditor({ id }: { readonly id: string }): ReactNode {
  const { bestiary } = useView();
  const send = useSend();
  const book = useQuery({ ask: 'rulebook' }).data;
  if (!book) return null;
  const saved: CastEntry = Object.hasOwn(bestiary, id) ? { name: title(id), ...bestiary[id] } : {};
  return (
    <Stack maw={1120} mx="auto" p={{ base: 'sm', sm: 'lg' }}>
      <Editor
        name={`template/${id}`}
        title={saved.name ?? 'New template'}
        purpose="template"
        saved={saved}
        book={book}
        onSave={(entry) =>
          send({ do: 'set-template', id: id || freshId(entry.name ?? '', Object.keys(bestiary)), entry })
        }
        onClose={() => goTo('armory', { tab: 'bestiary' })}
      />
    </Stack>
  );
}
