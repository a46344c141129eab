import { Badge, Button, Group, Stack, Switch, Text, Title } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { plural, title } from '../../protocol/game.ts';
import type { RuleView } from '../../protocol/queries.ts';
import { useQuery, useView } from '../link/index.ts';
import { Page, useSend } from '../ui/index.ts';
import css from './rules.module.css';
import { RuleText } from './RuleText.tsx';
import { RulingInput } from './RulingInput.tsx';

const SETS: Record<string, string> = {
  core: 'The base game',
  'war-of-the-dead': 'War of the Dead',
  custom: 'This table’s own',
};

function RuleCard({ rule, editable }: { readonly rule: RuleView; readonly editable: boolean }): ReactElement {
  const send = useSend();
  const changed = rule.rulings.filter((each) => String(each.value) !== String(each.default)).length;
  return (
    <article className={css.rule} data-off={!rule.enabled} aria-label={rule.name}>
      <Group justify="space-between" wrap="nowrap">
        <Title order={3}>{rule.name}</Title>
        {editable && rule.id !== 'core' ? (
          <Switch
            aria-label={rule.name}
            size="md"
            onLabel="ON"
            offLabel="OFF"
            withThumbIndicator={false}
            checked={rule.enabled}
            onChange={() => void send({ do: 'set-rules', [rule.enabled ? 'without' : 'with']: [rule.id] })}
          />
        ) : (
          <Badge color={rule.enabled ? 'lamp' : 'gray'}>{rule.enabled ? 'On' : 'Off'}</Badge>
        )}
      </Group>
      <Text size="sm" c="dark.1" mt={4}>
        {rule.summary}
      </Text>
      <details>
        <summary>
          Details{rule.rulings.length > 0 && ` and ${plural(rule.rulings.length, 'ruling')}`}
          {changed > 0 && ` (${changed} changed)`}
        </summary>
        <Stack gap="md" mt="xs">
          {rule.rulings.map((ruling) => (
            <RulingInput key={ruling.id} ruling={ruling} editable={editable} />
          ))}
          <RuleText rule={rule} />
        </Stack>
      </details>
    </article>
  );
}

export function RulesPage(): ReactElement {
  const view = useView();
  const send = useSend();
  const book = useQuery({ ask: 'rulebook' }).data;
  const editable = view.seat.role === 'gm';
  const rules = book?.rules ?? [];
  const house = rules.filter(({ id }) => id !== 'core');
  const presets = book?.presets.map(({ id, label }) => (
    <Button
      key={id}
      size="xs"
      variant={id === view.rules.preset ? 'light' : 'default'}
      aria-pressed={id === view.rules.preset}
      leftSection={id === view.rules.preset && <IconCheck size={14} />}
      onClick={() => void send({ do: 'set-rules', preset: id })}
    >
      {label}
    </Button>
  ));
  const count = `${house.filter(({ enabled }) => enabled).length} of ${house.length} house rules are on.`;
  return (
    <Page
      title="Rules"
      lead={
        book && `${count}${editable ? ' Switch any of them at any time: no character loses anything.' : ''}`
      }
      actions={
        editable && (
          <Group gap={6} role="group" aria-label="Presets">
            {presets}
          </Group>
        )
      }
    >
      {[...new Set([...house, ...rules].map(({ set }) => set))].map((set) => (
        <section key={set}>
          <h2 className="eyebrow">{SETS[set] ?? title(set)}</h2>
          <div className={css.rules}>
            {rules
              .filter((rule) => rule.set === set)
              .map((rule) => (
                <RuleCard key={rule.id} rule={rule} editable={editable} />
              ))}
          </div>
        </section>
      ))}
    </Page>
  );
}
