import { Input, SimpleGrid } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Choice, Cover } from '../../../protocol/game.ts';
import { useView } from '../../link/index.ts';
import css from './act.module.css';
import { Choose, Count, Flag } from './inputs.tsx';

// What a map would tell, picked by hand.

interface Props {
  readonly label: string;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

const LEVELS: readonly Choice[] = [
  { value: 0, label: 'None' },
  { value: 1, label: 'Barely (-1)' },
  { value: 2, label: 'Partly (-2)' },
  { value: 3, label: 'Mostly (-3)' },
  { value: 'total', label: 'Total' },
];

export function CoverInput({ label, value, onChange }: Props): ReactElement {
  const { materials } = useView().armory;
  const cover = value as Partial<Cover> | undefined;
  const change = (fields: Record<string, unknown>): void => onChange({ ...cover, ...fields });
  return (
    <>
      <Choose
        label={label}
        options={LEVELS}
        blank="—"
        value={cover?.level}
        onChange={(level) => (level === undefined ? onChange(undefined) : change({ level }))}
      />
      {cover && (
        <>
          <Choose
            label="Made of"
            blank="Fill in from…"
            options={materials.map(({ id, name }) => ({ value: id, label: name }))}
            value=""
            onChange={(id) => {
              const { durability, vsBullets, clear } = materials.find((each) => each.id === id) ?? cover;
              change({ durability, vsBullets, clear });
            }}
          />
          <Count
            label="Durability"
            min={0}
            value={cover.durability}
            onChange={(durability) => change({ durability })}
          />
          <Count
            label="Against bullets"
            min={0}
            value={cover.vsBullets}
            onChange={(vsBullets) => change({ vsBullets })}
          />
          <Flag label="See-through" value={cover.clear} onChange={(clear) => change({ clear })} />
        </>
      )}
    </>
  );
}

export function DistancesInput({ label, value, onChange }: Props): ReactElement {
  const { cast } = useView();
  const distances = (value ?? {}) as Record<string, number>;
  const change = (id: string, distance: number | undefined): void => {
    const given = Object.entries({ ...distances, [id]: distance }).filter(([, each]) => each !== undefined);
    onChange(given.length > 0 ? Object.fromEntries(given) : undefined);
  };
  return (
    <Input.Wrapper className={css.wide} label={label} labelElement="div" size="xs">
      <SimpleGrid cols={3} spacing={6} verticalSpacing={2}>
        {cast
          .filter(({ status }) => status !== 'dead')
          .map(({ id, name }) => (
            <Count
              key={id}
              label={name}
              min={0}
              allowDecimal
              value={distances[id]}
              onChange={(each) => change(id, each)}
            />
          ))}
      </SimpleGrid>
    </Input.Wrapper>
  );
}
