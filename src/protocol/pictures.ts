import type { MapEntry } from '../engine/ground/battle-map.ts';

/** The largest picture or Universal VTT file that the server reads, in bytes. */
export const MAP_FILE_BYTES = 128 * 2 ** 20;

/** The answer to `POST api/maps?cell=METRES`. The game is unchanged until the page sends a command with it. */
export interface MapUpload {
  /** The stored picture, with its size in pixels. */
  readonly picture: { readonly id: string; readonly width: number; readonly height: number } | null;
  /** In metres. Null when the file was only a picture. */
  readonly map: MapEntry | null;
  readonly warnings: readonly string[];
}
