import { useEffect, useRef, useState } from 'react';
import type { MapView } from '../../../protocol/view.ts';
import { useLink } from '../../link/index.ts';

/** An address for the map's picture. A player's shows only explored ground, so it is fetched again as that grows. */
export function usePicture({ picture, ground, width, height }: MapView): string | null {
  const { http, viewingAs, status } = useLink();
  const [loaded, setLoaded] = useState<{ key: string; url: string }>();
  const queue = useRef<Promise<unknown>>(null);
  const key =
    picture &&
    `api/pictures/${encodeURIComponent(picture)}${viewingAs ? `?as=${encodeURIComponent(viewingAs)}` : ''}`;

  useEffect(() => {
    if (!key || status !== 'online') return;
    let wanted = true;
    const load = async (): Promise<void> => {
      const response = wanted && (await http(key));
      if (!response || !response.ok) return;
      const url = URL.createObjectURL(await response.blob());
      // Decoded before it is shown, so that the old one never gives way to a blank.
      await Object.assign(new Image(), { src: url }).decode();
      setLoaded({ key, url });
    };
    // One at a time, and only the latest. A failure keeps the old picture until the next change or reconnect.
    queue.current = Promise.resolve(queue.current)
      .then(load)
      .catch(() => undefined);
    return () => {
      wanted = false;
    };
  }, [http, key, ground, width, height, status]);

  useEffect(() => () => loaded && URL.revokeObjectURL(loaded.url), [loaded]);
  return loaded?.key === key ? loaded.url : null;
}
