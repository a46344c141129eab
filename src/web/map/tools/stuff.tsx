import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { LIMITS, type Level } from '../../../protocol/game.ts';
import { useView } from '../../link/index.ts';
import { useKept } from '../../ui/index.ts';

export type Drawable = 'wall' | 'door' | 'window' | 'cover' | 'concealment';

/** What the next thing drawn is made of. With no material, the engine picks the usual one for its kind. */
export interface Stuff {
  readonly material?: string | undefined;
  readonly level: Level;
  readonly name: string;
}

/** Each kind keeps its own choices. */
export function useStuff(kind: Drawable): [Stuff, (stuff: Stuff) => void] {
  const [stuff = { level: 2, name: '' }, setStuff] = useKept<Stuff>(`pen/${kind}`);
  return [stuff, setStuff];
}

const LEVELS: readonly Level[] = [1, 2, 3, 'total'];

interface StuffFieldsProps {
  readonly kind: Drawable;
  readonly stuff: Stuff;
  readonly onChange: (stuff: Stuff) => void;
}

export function StuffFields({ kind, stuff, onChange }: StuffFieldsProps): ReactElement {
  const { materials } = useView().armory;
  const levels = LEVELS.filter((level) => level !== 'total' || kind === 'concealment');
  return (
    <>
      {kind === 'concealment' ? (
        <TextInput
          size="xs"
          w={130}
          aria-label="Name"
          placeholder="Smoke, brush…"
          maxLength={LIMITS.name}
          value={stuff.name}
          onChange={(event) => onChange({ ...stuff, name: event.currentTarget.value })}
        />
      ) : (
        <NativeSelect
          size="xs"
          maw={210}
          aria-label="Material"
          value={stuff.material ?? ''}
          onChange={(event) => onChange({ ...stuff, material: event.currentTarget.value || undefined })}
          data={[
            { value: '', label: 'The usual material' },
            ...materials.map(({ id, name, durability }) => ({
              value: id,
              label: `${name}, Durability ${durability}`,
            })),
          ]}
        />
      )}
      {(kind === 'cover' || kind === 'concealment') && (
        <NativeSelect
          size="xs"
          aria-label="Level"
          value={String(stuff.level)}
          onChange={(event) => onChange({ ...stuff, level: levels[event.currentTarget.selectedIndex] ?? 2 })}
          data={levels.map((level) => ({
            value: String(level),
            label: level === 'total' ? 'Total' : `Level ${level}`,
          }))}
        />
      )}
    </>
  );
}
