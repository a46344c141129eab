import { SimpleGrid, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../link/index.ts';
import { Choose } from '../act/inputs.tsx';

export const PAUSES_TELL = 'A question to you halts play, which can give away someone unseen.';

interface Props {
  readonly standing: Readonly<Record<string, string>>;
  readonly onChange: (standing: Record<string, string>) => void;
}

/** Standing answers for the GM's fighters, offered where an ambush is laid. */
export function Beforehand({ standing, onChange }: Props): ReactElement {
  const prompts = useQuery({ ask: 'rulebook' }).data?.standing ?? [];
  const stand = (kind: string, choice: string | undefined): void => {
    const others = Object.fromEntries(Object.entries(standing).filter(([each]) => each !== kind));
    onChange(choice ? { ...others, [kind]: choice } : others);
  };
  return (
    <div role="group" aria-label="Answer beforehand" hidden={prompts.length === 0}>
      <Text size="xs" c="dimmed" my={4}>
        {PAUSES_TELL} Answer beforehand:
      </Text>
      <SimpleGrid cols={2} spacing="xs" verticalSpacing={4} style={{ alignItems: 'end' }}>
        {prompts
          .toSorted((a, b) => Number(b.id === 'take-shot') - Number(a.id === 'take-shot'))
          .map(({ id, label, options }) => (
            <Choose
              key={id}
              label={label}
              blank="Ask each time"
              options={options.map((option) => ({ value: option.id, label: option.label }))}
              value={standing[id]}
              onChange={(choice) => stand(id, choice)}
            />
          ))}
      </SimpleGrid>
    </div>
  );
}
