import { Button, Group, SimpleGrid, Text } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { title, type Id } from '../../../protocol/game.ts';
import type { Vitals } from '../../../protocol/view.ts';
import { SavedText } from '../../sheet/SavedText.tsx';
import { Dots, HealthTrack, IconButton, useSend } from '../../ui/index.ts';

export function Regain({ who }: { readonly who: Id }): ReactElement {
  const send = useSend();
  return (
    <Button.Group>
      {['vice', 'virtue', 'rest'].map((by) => (
        <Button
          key={by}
          size="compact-xs"
          h={24}
          fw={400}
          variant="default"
          title={`Give Willpower back for ${by}`}
          onClick={() => void send({ do: 'regain', who, by })}
        >
          {title(by)}
        </Button>
      ))}
    </Button.Group>
  );
}

export function VitalsEditor({ who, vitals }: { readonly who: Id; readonly vitals: Vitals }): ReactElement {
  const send = useSend();
  const { max, ...wounds } = vitals.health;
  const { willpower } = vitals;
  return (
    <>
      <HealthTrack health={{ max, ...wounds }} size={24} />
      <SimpleGrid cols={3} spacing="xs">
        {(['bashing', 'lethal', 'aggravated'] as const).map((type) => (
          <div key={type}>
            <Text size="xs" c="dimmed">
              {title(type)}
            </Text>
            <Group gap={0} justify="space-between" wrap="nowrap" maw={96}>
              <IconButton
                icon={IconMinus}
                variant="default"
                label={`Heal 1 ${type}`}
                disabled={wounds[type] === 0}
                onClick={() =>
                  void send({ do: 'edit', who, set: { wounds: { ...wounds, [type]: wounds[type] - 1 } } })
                }
              />
              <span>{wounds[type]}</span>
              <IconButton
                icon={IconPlus}
                variant="default"
                label={`Mark 1 ${type}`}
                onClick={() => void send({ do: 'damage', who, amount: 1, type })}
              />
            </Group>
          </div>
        ))}
      </SimpleGrid>
      {willpower.max > 0 && (
        <div>
          <Text size="xs" c="dimmed">
            Willpower
          </Text>
          <Group justify="space-between" gap={4}>
            <Dots
              label="Willpower"
              value={willpower.left}
              max={willpower.max}
              size={14}
              onChange={(willpowerLeft) => void send({ do: 'edit', who, set: { willpowerLeft } })}
            />
            {willpower.left < willpower.max && <Regain who={who} />}
          </Group>
        </div>
      )}
      {vitals.resources?.map(({ id, label, left, max: most }) => (
        <SavedText
          key={id}
          name={`resource/${who}/${id}`}
          size="xs"
          label={`${label}, of ${most}`}
          value={String(left)}
          check={(typed) =>
            !(/^\d+$/.test(typed.trim()) && Number(typed) <= most) && `${label} is from 0 to ${most}.`
          }
          onSave={(typed) => send({ do: 'edit', who, set: { resources: { [id]: Number(typed) } } })}
        />
      ))}
    </>
  );
}
