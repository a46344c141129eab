import { Checkbox, Group, NumberInput, Radio, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { RulingValue } from '../../protocol/game.ts';
import type { RulingView } from '../../protocol/queries.ts';
import { useAutosaved, useSend } from '../ui/index.ts';

interface Props {
  readonly ruling: RulingView;
  readonly editable: boolean;
}

export function RulingInput({ ruling, editable }: Props): ReactElement {
  const send = useSend();
  const set = (value: RulingValue): void => void send({ do: 'set-rules', rulings: { [ruling.id]: value } });
  const { value, values, question } = ruling;
  const number = useAutosaved<string | number>(
    `ruling/${ruling.id}`,
    typeof value === 'number' ? value : '',
    async (typed) => {
      if (typeof typed === 'number') set(typed);
      return true;
    },
  );

  if (!editable) {
    const chosen = values.filter((each) => [value].flat().includes(each.value)).map((each) => each.means);
    return (
      <Text size="sm">
        {question}{' '}
        <Text span inherit c="dimmed">
          {chosen.join(' ') || String(value)}
        </Text>
      </Text>
    );
  }

  const label = (each: RulingView['values'][number]): ReactElement => (
    <>
      {each.means}{' '}
      <Text span inherit c="dimmed">
        {[ruling.default].flat().includes(each.value) && '(default)'}
        {each.literal && '(the letter of the text)'}
      </Text>
    </>
  );

  if (ruling.takes === 'list') {
    return (
      <Checkbox.Group label={question} value={[value].flat().map(String)} onChange={set}>
        <Stack gap={6} mt={6}>
          {values.map((each) => (
            <Checkbox key={String(each.value)} value={String(each.value)} label={label(each)} />
          ))}
        </Stack>
      </Checkbox.Group>
    );
  }

  return (
    <Radio.Group
      label={question}
      value={String(value)}
      onChange={(picked) => set(values.find((each) => String(each.value) === picked)?.value ?? picked)}
    >
      <Stack gap={6} mt={6}>
        {values.map((each) => (
          <Radio key={String(each.value)} value={String(each.value)} label={label(each)} />
        ))}
        {ruling.takes === 'number' && (
          <Group gap="xs" fz="sm">
            Or a number:
            <NumberInput
              aria-label={`${question} A number`}
              size="xs"
              w={64}
              allowDecimal={false}
              allowNegative={false}
              value={number.shown}
              onChange={number.type}
              onBlur={number.save}
              onKeyDown={(event) => event.key === 'Enter' && number.save()}
            />
          </Group>
        )}
      </Stack>
    </Radio.Group>
  );
}
