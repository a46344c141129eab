import { Button, FileButton, Group, Stack, Textarea } from '@mantine/core';
import { useDebouncedValue, useSessionStorage, useWindowEvent } from '@mantine/hooks';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Hint } from '../sheet/Section.tsx';
import { ImportPreview } from './ImportPreview.tsx';

const PAUSE_IN_TYPING = 300;

export function Import(): ReactElement {
  const [text, setText] = useSessionStorage({
    key: 'import',
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  const [settled] = useDebouncedValue(text, PAUSE_IN_TYPING);
  const pasted = useMemo(() => (settled.trim() ? new Blob([settled]) : null), [settled]);
  const [files, setFiles] = useState<readonly { key: number; file: File }[]>([]);
  const [over, setOver] = useState(false);
  const forgetFiles = useRef<() => void>(null);

  const take = (added: readonly File[]): void => {
    setFiles((old) => [
      ...old,
      ...added.map((file, place) => ({ key: (old.at(-1)?.key ?? 0) + place + 1, file })),
    ]);
    forgetFiles.current?.();
  };
  // The whole window takes a drop, since a file that misses a small target would replace the page.
  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', () => setOver(false));
  useWindowEvent('drop', (event) => {
    setOver(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });

  return (
    <Stack gap="lg">
      <Stack gap="xs" p="sm" style={{ border: `1px dashed var(${over ? '--lamp' : '--edge'})` }}>
        <Textarea
          label="Paste here, or drop files on the page"
          placeholder={'Toll Keeper\nStrength 2, Dexterity 3, Stamina 2 …\nSkills: Firearms (Shotguns) 2'}
          autosize
          minRows={4}
          maxRows={8}
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
        />
        <Group justify="space-between" gap="xs">
          <Hint>
            Stat blocks, Foundry actors, Roll20 characters, an armory as CSV, Universal VTT maps. You see what
            was read first.
          </Hint>
          <FileButton
            multiple
            resetRef={forgetFiles}
            onChange={take}
            inputProps={{ 'aria-label': 'Files to import' }}
          >
            {(props) => (
              <Button {...props} variant="default">
                Choose files
              </Button>
            )}
          </FileButton>
        </Group>
      </Stack>
      {pasted && text && <ImportPreview name="Pasted text" file={pasted} onClose={() => setText('')} />}
      {files.map(({ key, file }) => (
        <ImportPreview
          key={key}
          name={file.name}
          file={file}
          onClose={() => setFiles((old) => old.filter((other) => other.key !== key))}
        />
      ))}
    </Stack>
  );
}
