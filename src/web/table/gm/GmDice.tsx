import { Checkbox, Group } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useKeptForm } from '../../ui/index.ts';
import { Choose, Count } from '../act/inputs.tsx';
import { CommandDialog } from './CommandDialog.tsx';

const AGAIN = [10, 9, 8].map((value) => ({ value, label: `${value}-again` }));

export function GmDice(): ReactElement {
  const [{ pool, again }, change] = useKeptForm<{ pool?: number; again?: number }>('gm-dice', {
    pool: 5,
    again: 10,
  });
  const [rote, setRote] = useState(false);
  const [secret, setSecret] = useState(true);
  return (
    <CommandDialog
      title="The GM’s dice"
      size="sm"
      verb="Roll"
      command={pool === undefined ? null : { do: 'gm-roll', pool, again, rote, secret }}
    >
      <Group grow>
        <Count
          label="Dice"
          size="sm"
          min={0}
          data-autofocus
          onFocus={(event) => event.currentTarget.select()}
          value={pool}
          onChange={(pool) => change({ pool })}
        />
        <Choose
          label="Added dice"
          size="sm"
          options={AGAIN}
          value={again}
          onChange={(again) => change({ again })}
        />
      </Group>
      <Group>
        <Checkbox label="Secret" checked={secret} onChange={() => setSecret(!secret)} />
        <Checkbox label="Rote" checked={rote} onChange={() => setRote(!rote)} />
      </Group>
    </CommandDialog>
  );
}
