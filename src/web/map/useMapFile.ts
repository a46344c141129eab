import { notifications } from '@mantine/notifications';
import { useState } from 'react';
import { MAP_FILE_BYTES, type MapUpload } from '../../protocol/pictures.ts';
import type { Command } from '../../protocol/queries.ts';
import type { MapView } from '../../protocol/view.ts';
import { useLink, useView } from '../link/index.ts';
import { attempt } from '../ui/index.ts';

export const MAP_FILES = '.dd2vtt,.uvtt,.df2vtt,.json,image/png,image/jpeg,image/webp';
/** Metres across a new map, until the GM says otherwise. */
export const USUAL_WIDTH = 40;

/** A Universal VTT file replaces the map. A bare picture goes under the walls that are there. */
function commandFor({ map, picture }: MapUpload, current: MapView | null): Command {
  if (map || !picture) return { do: 'set-map', map: { ...map, picture: picture?.id } };
  const width = current?.width ?? USUAL_WIDTH;
  const height = (width * picture.height) / picture.width;
  if (!current) return { do: 'set-map', map: { width, height, picture: picture.id } };
  return { do: 'edit-map', picture: picture.id, ...(current.walls.length === 0 && { height }) };
}

export interface MapFile {
  /** `cell` is the side of a Universal VTT cell, in metres. */
  readonly open: (file: File | null | undefined, cell?: number) => void;
  readonly busy: boolean;
}

export function useMapFile(): MapFile {
  const { http, send } = useLink();
  const { map } = useView();
  const [busy, setBusy] = useState(false);

  async function upload(file: File, cell?: number): Promise<void> {
    if (file.size > MAP_FILE_BYTES)
      throw new Error(`${file.name} is over the limit of ${MAP_FILE_BYTES / 2 ** 20} MB.`);
    const headers = { 'content-type': 'application/octet-stream' };
    const response = await http(cell ? `api/maps?cell=${cell}` : 'api/maps', {
      method: 'POST',
      headers,
      body: file,
    });
    if (!response.ok) {
      const { message } = (await response.json().catch(() => ({}))) as { message?: string };
      throw new Error(`${file.name}: ${message ?? `the server answered ${response.status}.`}`);
    }
    const uploaded = (await response.json()) as MapUpload;
    await send({ ...commandFor(uploaded, map), units: 'metres' });
    for (const message of uploaded.warnings)
      notifications.show({ message, autoClose: 8000, withBorder: true });
  }

  return {
    busy,
    open(file, cell) {
      if (!file) return;
      setBusy(true);
      void attempt(upload(file, cell)).then(() => setBusy(false));
    },
  };
}
