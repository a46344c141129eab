import { Button, Input, MultiSelect, TextInput } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { lengthIn, type Field, type Units } from '../../../protocol/game.ts';
import type { CharacterView } from '../../../protocol/view.ts';
import { useView } from '../../link/index.ts';
import { apart, candidates } from '../cast.ts';
import { useFocus } from '../focus.tsx';
import css from './act.module.css';
import { CoverInput, DistancesInput } from './GroundInputs.tsx';
import { Choose, Count, Flag } from './inputs.tsx';
import { usePointPicker } from './useDraft.ts';

interface Props {
  readonly field: Field;
  readonly actor: CharacterView | undefined;
  /** Those of the command, which may not be the game's. */
  readonly units: Units;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

function PointInput({ field, value }: Props): ReactElement {
  const { picking, setPicking } = useFocus();
  const pick = usePointPicker();
  const chosen = Array.isArray(value) && value.map((each: number) => each.toFixed(1)).join(', ');
  return (
    <Input.Wrapper label={field.label} size="xs" labelElement="div">
      <Button
        size="xs"
        fullWidth
        variant={picking ? 'light' : 'default'}
        leftSection={<IconMapPin size={14} />}
        onClick={() => (picking ? setPicking(null) : pick(field.name))}
      >
        {picking ? 'Tap the map…' : chosen || 'Pick on the map'}
      </Button>
    </Input.Wrapper>
  );
}

/** The control for one field of any action. */
export function FieldInput(props: Props): ReactElement | null {
  const { field, actor, units, value, onChange } = props;
  const view = useView();
  const { label, required = false } = field;
  const people = (among: 'enemies' | 'friends' | 'anyone'): { value: string; label: string }[] =>
    // The side that the action expects comes first, but nothing stops a shot at a friend.
    [...new Set([...candidates(view, actor, among), ...view.cast])].map((other) => {
      const metres = other === actor ? null : apart(actor, other);
      return {
        value: other.id,
        label: metres === null ? other.name : `${other.name}, ${lengthIn(view.units, metres)}`,
      };
    });

  switch (field.type) {
    case 'character':
      return (
        <Choose
          label={label}
          options={people(field.among)}
          blank={required ? 'Choose…' : '—'}
          value={value}
          onChange={onChange}
        />
      );
    case 'characters':
      return (
        <MultiSelect
          className={css.wide}
          size="xs"
          label={label}
          data={people(field.among)}
          value={Array.isArray(value) ? value : []}
          onChange={(ids) => onChange(ids.length > 0 ? ids : undefined)}
        />
      );
    case 'choice':
      return (
        <Choose
          label={label}
          options={field.options}
          blank={required ? 'Choose…' : '—'}
          value={value}
          onChange={onChange}
        />
      );
    case 'number':
      return <Count label={label} min={field.min} max={field.max} value={value} onChange={onChange} />;
    case 'length':
      return (
        <Count
          label={`${label} (${units === 'yards' ? 'yd' : 'm'})`}
          min={0}
          allowDecimal
          value={value}
          onChange={onChange}
        />
      );
    case 'flag':
      return <Flag label={label} value={value} onChange={onChange} />;
    case 'text':
      return (
        <TextInput
          className={required ? css.wide : undefined}
          size="xs"
          label={label}
          autoCapitalize="none"
          autoComplete="off"
          value={Array.isArray(value) ? value.join(' + ') : String(value ?? '')}
          onChange={(event) => onChange(event.currentTarget.value || undefined)}
        />
      );
    case 'point':
      return view.map && <PointInput {...props} />;
    case 'cover':
      return <CoverInput label={label} value={value} onChange={onChange} />;
    case 'distances':
      return (
        <DistancesInput
          label={`${label} (${units === 'yards' ? 'yd' : 'm'})`}
          value={value}
          onChange={onChange}
        />
      );
  }
}
