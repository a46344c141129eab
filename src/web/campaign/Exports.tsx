import { Button, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useView } from '../link/index.ts';
import { Section } from '../sheet/Section.tsx';
import css from '../sheet/sheet.module.css';
import { useDownload } from './files.ts';

const FILES = [
  [
    'campaigns/export',
    'The whole campaign',
    'With its log and pictures, in one file that restores on any machine.',
  ],
  ['export/log', 'The log', 'Markdown, secrets included. Players export their own from their sheets.'],
  ['export/armory', 'The armory', 'CSV, to change in a spreadsheet and import again.'],
  [
    'export/scenario',
    'The fight',
    'The cast, walls and rules as a scenario, for reckon play and reckon sim.',
  ],
] as const;

export function Exports(): ReactElement {
  const party = useView().cast.filter(({ player }) => player);
  const download = useDownload();
  const line = (key: string, name: string, about: string, start: () => void): ReactElement => (
    <div key={key} className={css.thing}>
      <span>
        {name}
        <small>{about}</small>
      </span>
      <Button
        size="xs"
        variant="default"
        aria-label={`Export ${name}`}
        leftSection={<IconDownload size={16} stroke={1.5} />}
        onClick={start}
      >
        Export
      </Button>
    </div>
  );
  return (
    <Stack gap="lg" maw={640}>
      <Section title="Files">
        {FILES.map(([path, name, about]) => line(path, name, about, () => download(path)))}
      </Section>
      {party.length > 0 && (
        <Section title="Characters">
          {party.map(({ id, name, dossier }) =>
            line(id, name, dossier?.sheet.concept ?? '', () => download('export/character', { who: id })),
          )}
        </Section>
      )}
    </Stack>
  );
}
