import { ActionIcon, Loader, Popover, Title } from '@mantine/core';
import { IconBook2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { title } from '../../protocol/game.ts';
import { useQuery } from '../link/index.ts';
import { RuleText } from './RuleText.tsx';

function Rule({ id }: { readonly id: string }): ReactElement {
  const rule = useQuery({ ask: 'rulebook' }).data?.rules.find((each) => each.id === id);
  if (!rule) return <Loader type="dots" size="sm" />;
  return (
    <>
      <Title order={3}>{rule.name}</Title>
      <p style={{ margin: '4px 0 8px' }}>{rule.summary}</p>
      <RuleText rule={rule} />
    </>
  );
}

/** Opens the house rule behind a number, without leaving the roll. */
export function RuleLink({ id }: { readonly id: string }): ReactElement {
  const name = id === 'core' ? 'The base game' : title(id);
  return (
    <Popover width="min(400px, 94vw)" position="top" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          variant="subtle"
          color="steel"
          size={24}
          aria-label={`Rule: ${name}`}
          title={name}
          flex="none"
        >
          <IconBook2 size={15} stroke={1.5} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown mah="min(420px, 45dvh)" fz="sm" style={{ overflowY: 'auto' }} tabIndex={0}>
        <Rule id={id} />
      </Popover.Dropdown>
    </Popover>
  );
}
