import { Button, Checkbox, Group, Stack, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { plural, type Roll } from '../../../protocol/game.ts';
import { Dice, useKeptForm } from '../../ui/index.ts';
import { Count } from '../act/inputs.tsx';
import { isUnlikely, readFaces } from './faces.ts';

interface Props {
  /** What is typed is kept under this name. */
  readonly name: string;
  /** Left out for a lone die, such as initiative's. */
  readonly roll: Roll | undefined;
  readonly onThrow: (thrown: { faces: number[] } | { successes: number }) => void;
}

interface Typed {
  readonly typed: string;
  readonly successes?: number | undefined;
  readonly vouched?: number | undefined;
}

export function RealDice({ name, roll, onThrow }: Props): ReactElement {
  const [{ typed, successes, vouched }, change] = useKeptForm<Typed>(name, { typed: '' });
  const faces = readFaces(typed);
  const doubted = roll && typed === '' && successes !== undefined && isUnlikely(successes, roll);
  const counted = successes === undefined || (doubted && vouched !== successes) ? null : { successes };
  const thrown = faces?.length ? { faces } : counted;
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
            label={roll ? 'Faces (0 is 10)' : 'Face (0 is 10)'}
            size="sm"
            flex={1}
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            error={faces ? undefined : 'Digits only'}
            onChange={(event) => change({ typed: event.currentTarget.value })}
          />
          {roll && (
            <Count
              label="Or successes"
              size="sm"
              w={104}
              min={0}
              disabled={typed !== ''}
              value={successes}
              onChange={(successes) => change({ successes })}
            />
          )}
        </Group>
        {roll && faces && faces.length > 0 && <Dice faces={faces} pool={roll.pool} size={28} />}
        {doubted && (
          <Checkbox
            label={`Really ${successes} successes on ${roll.pool > 0 ? plural(roll.pool, 'die', 'dice') : 'a chance die'}?`}
            checked={vouched === successes}
            onChange={(event) => change({ vouched: event.currentTarget.checked ? successes : undefined })}
          />
        )}
        <Button type="submit" disabled={!thrown}>
          Use my dice
        </Button>
      </Stack>
    </form>
  );
}
