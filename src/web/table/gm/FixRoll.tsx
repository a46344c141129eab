import { Button, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { Amendment } from '../../../protocol/requests.ts';
import { useLink, useScreen } from '../../link/index.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { useDialogs } from '../../shell/dialogs.tsx';
import { attempt } from '../../ui/index.ts';
import { PoolLines, type Adjustment } from '../act/PoolLines.tsx';
import { RollResult } from '../log/RollResult.tsx';

/** Takes back the last action and plays it again with another pool and the same faces. */
export function FixRoll(): ReactElement {
  const last = useScreen()?.log.findLast(({ undone }) => !undone);
  const { amend } = useLink();
  const { close } = useDialogs();
  const [entry] = useState(last);
  const line = entry?.lines.find(({ roll }) => roll);
  const lines = line?.roll?.lines ?? [];
  const [adjustment, setAdjustment] = useState<Adjustment>({
    off: lines.filter(({ off }) => off !== undefined).map(({ label }) => label),
  });
  const { add = [], modifier = 0 } = adjustment;
  const overtaken = last?.id !== entry?.id;
  return (
    <Dialog title="Fix a modifier and keep the dice">
      {line?.roll ? (
        <>
          <Text size="sm">{line.text}</Text>
          <RollResult roll={line.roll} />
          <PoolLines
            lines={[...lines, ...add, ...(modifier ? [{ label: 'Modifier', dice: modifier }] : [])]}
            adjustment={adjustment}
            onChange={(changed) => setAdjustment({ ...adjustment, ...changed })}
          />
          <Text size="xs" c={overtaken ? 'blood.3' : 'dimmed'}>
            {overtaken
              ? 'Something has happened since this roll. Undo that first.'
              : 'A smaller pool drops the last dice, and a larger one throws only the new ones.'}
          </Text>
          <Button
            disabled={overtaken}
            onClick={() => void attempt(amend(adjustment as Amendment)).then((done) => done && close())}
          >
            Keep the dice
          </Button>
        </>
      ) : (
        <Text size="sm" c="dimmed">
          The last action threw no dice. Undo back to the roll that needs fixing.
        </Text>
      )}
    </Dialog>
  );
}
