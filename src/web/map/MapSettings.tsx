import { Button, Divider, Group, Modal, NumberInput, Stack, Text } from '@mantine/core';
import type { FormEvent, ReactElement } from 'react';
import { YARD } from '../../geometry/point.ts';
import type { Command } from '../../protocol/queries.ts';
import type { MapView } from '../../protocol/view.ts';
import { useView } from '../link/index.ts';
import { useKeptForm, useSend } from '../ui/index.ts';
import { OpenFile } from './OpenFile.tsx';
import type { MapFile } from './useMapFile.ts';

type Typed = number | string;

interface MapSettingsProps {
  readonly map: MapView;
  readonly file: MapFile;
  readonly onClose: () => void;
}

export function MapSettings({ map, file, onClose }: MapSettingsProps): ReactElement {
  const { units } = useView();
  const send = useSend();
  const unit = units === 'yards' ? YARD : 1;
  // Only what was typed is sent, so that rounding for display changes nothing.
  const [typed, change, forget] = useKeptForm<Partial<Record<'width' | 'height' | 'grid' | 'cell', Typed>>>(
    'map-settings',
    {},
  );
  const close = (): void => {
    forget();
    onClose();
  };
  const field = (
    name: keyof typeof typed,
    label: string,
    metres: number | null,
    placeholder?: string,
  ): ReactElement => (
    <NumberInput
      label={label}
      placeholder={placeholder}
      suffix={units === 'yards' ? ' yd' : ' m'}
      min={0}
      value={typed[name] ?? (metres === null ? '' : Math.round((metres / unit) * 1000) / 1000)}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const metres = (name: keyof typeof typed): number | undefined => Number(typed[name]) * unit || undefined;
  const act = (command: Command): void => void send(command).then((done) => done && close());

  function save(event: FormEvent): void {
    event.preventDefault();
    const grid = typed.grid === undefined ? undefined : (metres('grid') ?? null);
    act({ do: 'edit-map', units: 'metres', width: metres('width'), height: metres('height'), grid });
  }

  return (
    <Modal opened onClose={close} title="Map settings">
      <Stack component="form" onSubmit={save}>
        <Group grow align="end">
          {field('width', 'Width', map.width)}
          {field('height', 'Height', map.height)}
          {field('grid', 'Grid cell', map.grid, 'No grid')}
        </Group>
        <Group justify="space-between" wrap="nowrap">
          <Text size="sm" c="dimmed">
            The picture stretches to this size. Walls and fighters stay where they are.
          </Text>
          <Button type="submit" flex="none">
            Save
          </Button>
        </Group>
        <Divider />
        <Group grow align="end">
          {field('cell', 'Universal VTT cell', null, '5 feet')}
          <OpenFile
            onChoose={(chosen) => {
              file.open(chosen, metres('cell'));
              close();
            }}
          />
        </Group>
        <Text size="sm" c="dimmed">
          A picture goes under these walls. A Universal VTT file replaces the map.
        </Text>
        <Divider />
        <Group gap="xs">
          <Button variant="default" onClick={() => act({ do: 'reset-fog' })}>
            Reset fog
          </Button>
          {map.picture && (
            <Button variant="default" onClick={() => act({ do: 'edit-map', picture: null })}>
              Remove picture
            </Button>
          )}
          <Button variant="subtle" color="blood" onClick={() => act({ do: 'set-map', map: null })}>
            Remove map
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
