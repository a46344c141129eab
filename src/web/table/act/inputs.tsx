import {
  Checkbox,
  NativeSelect,
  NumberInput,
  type NativeSelectProps,
  type NumberInputProps,
} from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { Choice } from '../../../protocol/game.ts';

type Own = 'value' | 'onChange' | 'data';

interface ChooseProps<T> extends Omit<NativeSelectProps, Own> {
  readonly options: readonly { readonly value: T; readonly label: string }[];
  /** The label for no choice. Without it, one is always made. */
  readonly blank?: string;
  readonly value: unknown;
  readonly onChange: (value: T | undefined) => void;
}

/** A select whose values keep their type. */
export function Choose<T extends Choice['value']>({
  options,
  blank,
  value,
  onChange,
  ...props
}: ChooseProps<T>): ReactElement {
  return (
    <NativeSelect
      size="xs"
      {...props}
      value={String(value ?? '')}
      onChange={({ currentTarget }) =>
        onChange(options.find((each) => String(each.value) === currentTarget.value)?.value)
      }
    >
      {blank !== undefined && <option value="">{blank}</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </NativeSelect>
  );
}

interface CountProps extends Omit<NumberInputProps, Own> {
  readonly value: unknown;
  readonly onChange: (value: number | undefined) => void;
}

/** A number or nothing. While it has the focus it shows what was typed, such as "-" or "1.". */
export function Count({ value, onChange, ...props }: CountProps): ReactElement {
  const [typed, setTyped] = useState<string | number | null>(null);
  const signed = (props.min ?? -1) < 0;
  return (
    <NumberInput
      size="xs"
      allowDecimal={false}
      allowNegative={signed}
      // A phone's number pad has no minus sign.
      inputMode={signed ? 'text' : 'decimal'}
      clampBehavior="none"
      {...props}
      value={typed ?? (typeof value === 'number' ? value : '')}
      onBlur={() => setTyped(null)}
      onChange={(next) => {
        setTyped(next);
        onChange(next === '' || Number.isNaN(Number(next)) ? undefined : Number(next));
      }}
    />
  );
}

interface FlagProps {
  readonly label: string;
  readonly value: unknown;
  readonly onChange: (value: true | undefined) => void;
}

export function Flag({ label, value, onChange }: FlagProps): ReactElement {
  return (
    <Checkbox
      size="xs"
      py={5}
      label={label}
      checked={value === true}
      onChange={(event) => onChange(event.currentTarget.checked || undefined)}
    />
  );
}
