import { Button, Checkbox, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { LIMITS, type Clock, type Id } from '../../../protocol/game.ts';
import { useQuery } from '../../link/index.ts';
import { useSend } from '../../ui/index.ts';
import { Choose, Count } from '../act/inputs.tsx';

const CLOCKS: readonly { value: Clock; label: string }[] = [
  { value: 'removed', label: 'When removed' },
  { value: 'turn-start', label: 'As their turn starts' },
  { value: 'turn-end', label: 'As their turn ends' },
  { value: 'round', label: 'With the round' },
  { value: 'fight', label: 'With the fight' },
  { value: 'scene', label: 'With the scene' },
  { value: 'chapter', label: 'With the chapter' },
  { value: 'story', label: 'With the story' },
];
const TYPES = ['bashing', 'lethal', 'aggravated'].map((value) => ({ value, label: value }));

function MadeUp({ who, onDone }: { readonly who: Id; readonly onDone: () => void }): ReactElement {
  const send = useSend();
  const [label, setLabel] = useState('');
  const [modifier, setModifier] = useState<number>();
  const [amount, setAmount] = useState<number>();
  const [type, setType] = useState<string | undefined>('lethal');
  const [until, setUntil] = useState<Clock | undefined>('removed');
  const [left, setLeft] = useState<number | undefined>(1);
  const [secret, setSecret] = useState(false);
  const custom = { label, modifier, tick: amount ? { amount, type } : undefined };
  return (
    <form
      aria-label="Made-up condition"
      onSubmit={(event) => {
        event.preventDefault();
        void send({ do: 'add-condition', who, custom, until, left, secret }).then((sent) => sent && onDone());
      }}
    >
      <Stack gap="xs">
        <SimpleGrid cols={2} spacing="xs">
          <TextInput
            label="Name"
            size="xs"
            placeholder="Bitten, burning…"
            autoFocus
            maxLength={LIMITS.name}
            value={label}
            onChange={(event) => setLabel(event.currentTarget.value)}
          />
          <Count label="Dice on every roll" placeholder="0" value={modifier} onChange={setModifier} />
          <Count label="Damage each turn" placeholder="0" min={0} value={amount} onChange={setAmount} />
          <Choose label="Kind of damage" options={TYPES} disabled={!amount} value={type} onChange={setType} />
          <Choose label="Ends" options={CLOCKS} value={until} onChange={setUntil} />
          <Count
            label="After how many"
            min={1}
            disabled={until === 'removed'}
            value={left}
            onChange={setLeft}
          />
        </SimpleGrid>
        <Checkbox size="xs" label="Keep it secret" checked={secret} onChange={() => setSecret(!secret)} />
        <Button type="submit" size="xs" disabled={!label.trim()}>
          Add the condition
        </Button>
      </Stack>
    </form>
  );
}

export function NewCondition({ who }: { readonly who: Id }): ReactElement {
  const send = useSend();
  const known = useQuery({ ask: 'rulebook' }).data?.conditions ?? [];
  const [inventing, setInventing] = useState(false);
  return (
    <>
      <SimpleGrid cols={2} spacing="xs">
        <Choose
          aria-label="Add a condition"
          blank="Add one…"
          options={known.map(({ id, label }) => ({ value: id, label }))}
          value=""
          onChange={(id) => void send({ do: 'add-condition', who, id })}
        />
        <Button
          size="xs"
          variant="default"
          aria-expanded={inventing}
          onClick={() => setInventing(!inventing)}
        >
          Make one up…
        </Button>
      </SimpleGrid>
      {inventing && <MadeUp who={who} onDone={() => setInventing(false)} />}
    </>
  );
}
