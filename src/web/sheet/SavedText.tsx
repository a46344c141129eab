import { Textarea, TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ChangeEvent, type ReactElement } from 'react';

interface Props extends Pick<
  TextInputProps,
  'label' | 'aria-label' | 'placeholder' | 'maxLength' | 'description' | 'error'
> {
  readonly value: string;
  readonly multiline?: boolean;
  /** Resolves to whether it was saved. */
  readonly onSave: (text: string) => Promise<boolean>;
}

/** Saves when it is left. Until the save has worked it shows what was typed, whatever anyone else changes. */
export function SavedText({ value, multiline, onSave, ...field }: Props): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const save = async (): Promise<void> => {
    if (typed === null) return;
    if (typed === value || (await onSave(typed))) setTyped((now) => (now === typed ? null : now));
  };
  const props = {
    ...field,
    value: typed ?? value,
    onChange: (event: ChangeEvent<{ value: string } & Element>) => setTyped(event.currentTarget.value),
    onBlur: () => void save(),
  };
  if (multiline) return <Textarea {...props} autosize minRows={3} />;
  return <TextInput {...props} onKeyDown={(event) => event.key === 'Enter' && void save()} />;
}
