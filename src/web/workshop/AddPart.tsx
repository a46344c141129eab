import { Button, CloseButton, Group, Menu, Text, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { LIMITS, slug } from '../../protocol/game.ts';
import type { Effect } from '../../protocol/workshop.ts';
import { freshId } from '../campaign/ids.ts';
import { firstDraft, type Draft, type PartKind } from './draft.ts';
import type { Lists } from './scope.ts';

const KINDS: Readonly<Record<PartKind, readonly [label: string, example: string]>> = {
  effects: ['Another sentence', 'When, if, then'],
  actions: ['An action', 'Second wind'],
  options: ['An option on an attack', 'Haymaker'],
  conditions: ['A condition', 'Winded'],
  resources: ['A pool of points', 'Luck'],
};

/** A new part comes with the sentence that gives it a use. */
function withPart(draft: Draft, kind: PartKind, name: string, lists: Lists): Draft {
  const id = freshId(name, kind === 'effects' ? [] : lists[kind].map(({ value }) => String(value)));
  const { effects = [], actions = [], options = [], conditions = [], resources = [] } = draft;
  const whom = effects.at(-1)?.for;
  const suggested = JSON.stringify(effects) === JSON.stringify(firstDraft(whom).effects) && !draft.id;
  const chosen = suggested ? [] : effects;
  const penalty: Effect = { when: 'pool', for: { condition: id }, then: [{ add: -1 }] };
  switch (kind) {
    case 'effects':
      return { ...draft, effects: [...effects, ...(firstDraft(whom).effects ?? [])] };
    case 'actions':
      return { ...draft, effects: chosen, actions: [...actions, { id, name, for: whom, then: [] }] };
    case 'options':
      return {
        ...draft,
        effects: chosen,
        options: [...options, { id, name, for: whom, add: -2, bots: true }],
      };
    case 'conditions':
      return {
        ...draft,
        effects: [...chosen, penalty],
        conditions: [...conditions, { id, name, until: 'scene' }],
      };
    case 'resources':
      return { ...draft, effects: chosen, resources: [...resources, { id, name, max: 3 }] };
  }
}

interface Props {
  readonly draft: Draft;
  readonly lists: Lists;
  readonly onChange: (draft: Draft) => void;
}

export function AddPart({ draft, lists, onChange }: Props): ReactElement {
  const [kind, setKind] = useState<PartKind>();
  const [name, setName] = useState('');
  const add = (adding: PartKind): void => {
    onChange(withPart(draft, adding, name.trim(), lists));
    setKind(undefined);
    setName('');
  };
  if (kind)
    return (
      <form
        style={{ flex: '1 0 100%' }}
        onSubmit={(event) => {
          event.preventDefault();
          if (slug(name)) add(kind);
        }}
      >
        <Group gap={6} align="flex-end" wrap="nowrap">
          <TextInput
            flex={1}
            autoFocus
            label={`${KINDS[kind][0]}, called`}
            placeholder={KINDS[kind][1]}
            maxLength={LIMITS.name}
            value={name}
            onChange={(event) => setName(event.currentTarget.value)}
          />
          <Button type="submit" variant="default" disabled={!slug(name)}>
            Add
          </Button>
          <CloseButton size="lg" aria-label="Add nothing" onClick={() => setKind(undefined)} />
        </Group>
      </form>
    );
  return (
    <Menu position="bottom-start" returnFocus={false}>
      <Menu.Target>
        <Button variant="default" size="xs" leftSection={<IconPlus size={14} />}>
          Add to this rule
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(KINDS).map(([each, [label, example]]) => (
          <Menu.Item
            key={each}
            aria-label={label}
            onClick={() => (each === 'effects' ? add(each) : setKind(each as PartKind))}
          >
            {label}
            <Text size="xs" c="dimmed">
              {each === 'effects' ? example : `Such as ${example}`}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
