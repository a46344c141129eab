import { Button, FileButton } from '@mantine/core';
import type { ReactElement } from 'react';
import { MAP_FILES } from './useMapFile.ts';

export function OpenFile({ onChoose }: { readonly onChoose: (file: File | null) => void }): ReactElement {
  return (
    <FileButton accept={MAP_FILES} onChange={onChoose}>
      {(props) => (
        <Button variant="default" {...props}>
          Open a file
        </Button>
      )}
    </FileButton>
  );
}
