import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { Dice } from '../../ui/index.ts';
import { Count } from '../act/inputs.tsx';
import { readFaces } from './faces.ts';

interface Props {
  readonly pool: number;
  readonly onThrow: (thrown: { faces: number[] } | { successes: number }) => void;
}

export function RealDice({ pool, onThrow }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const [successes, setSuccesses] = useState<number>();
  const faces = readFaces(typed);
  const thrown = faces?.length ? { faces } : successes === undefined ? null : { successes };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (thrown) onThrow(thrown);
      }}
    >
      <Stack gap={6}>
        <Group gap={6} align="flex-start" wrap="nowrap">
          <TextInput
            label="Faces (0 is 10)"
            size="sm"
            flex={1}
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            error={faces ? undefined : 'Digits only'}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
          <Count
            label="Or successes"
            size="sm"
            w={104}
            min={0}
            disabled={typed !== ''}
            value={successes}
            onChange={setSuccesses}
          />
        </Group>
        {faces && faces.length > 0 && <Dice faces={faces} pool={pool} size={28} />}
        <Button type="submit" disabled={!thrown}>
          Use my dice
        </Button>
      </Stack>
    </form>
  );
}
