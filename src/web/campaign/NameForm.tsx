import { Button, Group, Modal, Text, TextInput } from '@mantine/core';
import { useState, type FormEvent, type ReactElement } from 'react';
import { LIMITS } from '../../protocol/game.ts';
import { useKept } from '../ui/index.ts';

interface Props {
  readonly label: string;
  readonly action: string;
  /** Whether submitting this name would replace something, so that it is asked about first. */
  readonly taken?: (name: string) => boolean;
  /** Resolves to whether it worked. */
  readonly onSubmit: (name: string) => Promise<boolean>;
}

export function NameForm({ label, action, taken, onSubmit }: Props): ReactElement {
  const [name = '', setName] = useKept<string>(`name/${label}`);
  const [asking, setAsking] = useState(false);
  const save = async (): Promise<void> => {
    setAsking(false);
    if (await onSubmit(name)) setName(undefined);
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (taken?.(name)) setAsking(true);
    else void save();
  };
  return (
    <form onSubmit={submit}>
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
      <Modal opened={asking} onClose={() => setAsking(false)} title={`Replace ${name.trim()}?`} size="sm">
        <Text size="sm">That name is in use. What was saved under it would be replaced.</Text>
        <Group justify="flex-end" gap="xs" mt="md">
          <Button variant="default" data-autofocus onClick={() => setAsking(false)}>
            Choose another name
          </Button>
          <Button onClick={() => void save()}>Replace it</Button>
        </Group>
      </Modal>
    </form>
  );
}
