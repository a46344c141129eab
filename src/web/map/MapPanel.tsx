import { Button, Group, Loader, Text, Title } from '@mantine/core';
import { useState, type DragEvent, type ReactElement } from 'react';
import { useView } from '../link/index.ts';
import { useSend } from '../ui/index.ts';
import { Board } from './Board.tsx';
import classes from './map.module.css';
import { MapSettings } from './MapSettings.tsx';
import { OpenFile } from './OpenFile.tsx';
import { useMapFile, USUAL_WIDTH, type MapFile } from './useMapFile.ts';

function NoMap({ file }: { readonly file: MapFile | null }): ReactElement {
  const send = useSend();
  const blank = { width: USUAL_WIDTH, height: USUAL_WIDTH * 0.75, grid: 1 };
  return (
    <div className={classes.notice}>
      <Title order={2}>No map</Title>
      <Text c="dimmed" size="sm" maw={360}>
        {file
          ? 'With a map, range, sight, cover and flanking are worked out for you. Drop a picture or a Universal VTT file here, or draw one.'
          : 'The GM says where everyone stands.'}
      </Text>
      {file && (
        <Group justify="center" gap="xs">
          <Button variant="default" onClick={() => void send({ do: 'set-map', map: blank })}>
            Draw a map
          </Button>
          <OpenFile onChoose={file.open} />
        </Group>
      )}
    </div>
  );
}

/** Fills its box. The GM may drop a picture or a Universal VTT file on it. */
export function MapPanel(): ReactElement {
  const { map, seat } = useView();
  const file = useMapFile();
  const [settings, setSettings] = useState(false);
  const [hovering, setHovering] = useState(false);
  const gm = seat.role === 'gm';

  function onDrag(event: DragEvent): void {
    if (!gm || !event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') file.open(event.dataTransfer.files[0]);
  }

  return (
    <div className={classes.panel} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      {map ? <Board map={map} onSettings={() => setSettings(true)} /> : <NoMap file={gm ? file : null} />}
      {(hovering || file.busy) && (
        <div className={classes.notice} data-veil role="status">
          {file.busy && <Loader size="sm" />}
          <Title order={2}>{file.busy ? 'Reading the map' : 'Drop to open'}</Title>
        </div>
      )}
      {map && gm && settings && <MapSettings map={map} file={file} onClose={() => setSettings(false)} />}
    </div>
  );
}
