import { Button, Group, TextInput } from '@mantine/core';
import { useState, type FormEvent, type ReactElement } from 'react';
import { LIMITS } from '../../protocol/game.ts';

interface Props {
  readonly label: string;
  readonly action: string;
  /** Resolves to whether it worked. */
  readonly onSubmit: (name: string) => Promise<boolean>;
}

export function NameForm({ label, action, onSubmit }: Props): ReactElement {
  const [name, setName] = useState('');
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (await onSubmit(name)) setName('');
  };
  return (
    <form onSubmit={(event) => void submit(event)}>
      <Group align="flex-end" gap="xs">
        <TextInput
          flex="1 1 10rem"
          label={label}
          maxLength={LIMITS.name}
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
        />
        <Button type="submit" disabled={!name.trim()}>
          {action}
        </Button>
      </Group>
    </form>
  );
}
