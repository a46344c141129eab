import { Button, NativeSelect, Text } from '@mantine/core';
import { useEffect, useState, type ReactElement } from 'react';
import { plural, type Line } from '../../../protocol/game.ts';
import type { Amendment, LastRolls } from '../../../protocol/requests.ts';
import { useLink, type Asked } from '../../link/index.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { useDialogs } from '../../shell/dialogs.tsx';
import { attempt, useKept, useKeptForm } from '../../ui/index.ts';
import { PoolLines, type Adjustment } from '../act/PoolLines.tsx';
import { RollResult } from '../log/RollResult.tsx';

const MODIFIER = 'Modifier';

interface Props {
  readonly action: number;
  readonly made: LastRolls['rolls'][number];
}

function Fix({ action, made: { key, roll } }: Props): ReactElement {
  const { amend } = useLink();
  const { close } = useDialogs();
  const had = roll.lines.find(({ label }) => label === MODIFIER);
  const others = roll.lines.filter((line) => line !== had);
  const [adjustment, setAdjustment, forget] = useKeptForm<Adjustment>(`fix/${action}/${key}`, {
    off: others.filter(({ off }) => off !== undefined).map(({ label }) => label),
    modifier: had?.dice,
  });
  const { add = [], off = [], modifier = 0 } = adjustment;
  const lines: Line[] = [...others, ...add, ...(modifier ? [{ label: MODIFIER, dice: modifier }] : [])];
  const total = lines.reduce(
    (sum, line) => sum + (off.includes(line.label) ? 0 : (line.off ?? line.dice)),
    0,
  );
  const dice = (pool: number): string => (pool > 0 ? plural(pool, 'die', 'dice') : 'a chance die');

  // A modifier that is switched off is no modifier, so that the buttons count on from nothing.
  const change = (changed: Adjustment): void =>
    setAdjustment(changed.off?.includes(MODIFIER) ? { modifier: 0 } : changed);
  const fix = { action, roll: key, add, off, modifier: modifier - (had?.off ?? had?.dice ?? 0) } as Amendment;
  const keep = async (): Promise<void> => {
    if (!(await attempt(amend(fix)))) return;
    forget();
    close();
  };
  return (
    <>
      <RollResult roll={roll} />
      <PoolLines lines={lines} adjustment={adjustment} onChange={change} />
      <Text size="sm" fw={600} role="status">
        {Math.max(0, total) === roll.pool
          ? `Still ${dice(total)}`
          : `Now ${dice(total)}, not ${dice(roll.pool)}`}
      </Text>
      <Text size="xs" c="dimmed">
        A smaller pool drops the last dice, and a larger one throws only the new ones.
      </Text>
      <Button onClick={() => void keep()}>Keep the dice</Button>
    </>
  );
}

/** Takes back the last action and plays it again with another pool for one of its rolls, and the same faces. */
export function FixRoll(): ReactElement {
  const { request } = useLink();
  const [{ data, error }, setAsked] = useState<Asked<LastRolls>>({});
  const [picked = 0, setPicked] = useKept<number>(`fixing/${data?.action}`);
  useEffect(() => {
    request({ type: 'last-rolls' }).then(
      (rolls) => setAsked({ data: rolls }),
      ({ message }: Error) => setAsked({ error: message }),
    );
  }, [request]);
  const made = data?.rolls[picked];
  return (
    <Dialog title="Fix a modifier and keep the dice">
      {data && made ? (
        <>
          {data.rolls.length === 1 ? (
            <Text size="sm">{made.text}</Text>
          ) : (
            <NativeSelect
              label="Which roll"
              data={data.rolls.map(({ text }, place) => ({
                value: String(place),
                label: `${place + 1}. ${text}`,
              }))}
              value={picked}
              onChange={(event) => setPicked(Number(event.currentTarget.value))}
            />
          )}
          <Fix key={picked} action={data.action} made={made} />
        </>
      ) : (
        <Text size="sm" c="dimmed">
          {error ?? (data && 'The last action threw no dice. Undo back to the roll that needs fixing.')}
        </Text>
      )}
    </Dialog>
  );
}
