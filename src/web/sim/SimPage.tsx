import { Button, Divider, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { reportCsv } from '../../protocol/sim-csv.ts';
import { saveAs } from '../campaign/files.ts';
import { Page } from '../ui/index.ts';
import { Replays } from './Replays.tsx';
import { Results } from './Results.tsx';
import { Setup } from './Setup.tsx';
import { useSimulation } from './useSimulation.ts';

export function SimPage(): ReactElement {
  const simulation = useSimulation();
  const { report, error } = simulation;
  const exports = report && (
    <Group gap="xs">
      <Button
        variant="default"
        onClick={() =>
          saveAs('simulation.csv', new Blob(['\ufeff', reportCsv(report)], { type: 'text/csv' }))
        }
      >
        Save CSV
      </Button>
      <Button
        variant="default"
        onClick={() => saveAs('simulation.json', new Blob([JSON.stringify(report, null, 2)]))}
      >
        Save JSON
      </Button>
    </Group>
  );
  return (
    <Page
      title="Simulator"
      lead="Fights a copy of the table as it stands, wounds and ammunition included, to the end. The game itself is not touched."
      actions={exports}
    >
      <Setup {...simulation} />
      {error && (
        <Text c="blood.4" role="alert">
          {error}
        </Text>
      )}
      {report && (
        <>
          <Divider />
          <Results report={report} />
          <Replays report={report} />
        </>
      )}
    </Page>
  );
}
