import { Button, Group, Modal, NumberInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { plural } from '../../protocol/game.ts';
import type { Replay, Report } from '../../protocol/sim.ts';
import { useLink } from '../link/index.ts';
import { Entry } from '../table/log/Entry.tsx';
import { attempt } from '../ui/index.ts';

/** Any one fight of the report, as the log would have told it. */
export function Replays({ report }: { readonly report: Report }): ReactElement {
  const { request } = useLink();
  const [number, setNumber] = useState(1);
  const [shown, setShown] = useState<Replay | null>(null);
  const open = (fight: number): void => void attempt(request({ type: 'replay', fight }).then(setShown));
  return (
    <Group align="flex-end" gap="xs">
      <NumberInput
        label="Fight number"
        w={110}
        min={1}
        max={report.fights}
        allowDecimal={false}
        hideControls
        value={number}
        onChange={(value) => setNumber(Number(value) || 1)}
      />
      <Button variant="default" onClick={() => open(number)}>
        Replay
      </Button>
      {report.examples.map(({ ending, fight }) => (
        <Button key={ending} variant="subtle" color="gray" onClick={() => open(fight)}>
          Fight {fight}: {ending}
        </Button>
      ))}
      {shown && (
        <Modal
          opened
          size="lg"
          title={`Fight ${shown.fight}: ${shown.ending}, after ${plural(shown.rounds, 'round')}`}
          closeButtonProps={{ 'aria-label': 'Close' }}
          onClose={() => setShown(null)}
        >
          <Entry entry={{ id: 'replay', lines: shown.lines, undone: false }} />
        </Modal>
      )}
    </Group>
  );
}
