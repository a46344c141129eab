import { useCallback, useEffect, useState } from 'react';
import { useLink, type Asked } from '../link/index.ts';
import { attempt } from '../ui/index.ts';

type Call = (path: string, init?: RequestInit) => Promise<Response>;

/** On this device's calendar, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function upload(body: Blob): RequestInit {
  return { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body };
}

/** Calls a route under /api, and rejects with the server's reason if it refuses. */
export function useApi(): Call {
  const { http } = useLink();
  return useCallback(
    async (path, init) => {
      const response = await http(`api/${path}`, init).catch(() => null);
      if (response?.ok) return response;
      const refusal = (await response?.json().catch(() => null)) as { message?: string } | null;
      throw new Error(refusal?.message ?? 'The server cannot be reached, or would not take a file so large.');
    },
    [http],
  );
}

/** The JSON that a route answers with. With a file, the file is posted to it. */
export function useAnswer<Data>(path: string | null, file?: Blob): Asked<Data> {
  const api = useApi();
  const [last, setLast] = useState<{ path: string; file: Blob | undefined; asked: Asked<Data> }>();
  useEffect(() => {
    if (path === null) return;
    const stop = new AbortController();
    const keep = (asked: Asked<Data>): void => {
      if (!stop.signal.aborted) setLast({ path, file, asked });
    };
    api(path, { ...(file && upload(file)), signal: stop.signal })
      .then((response) => response.json() as Promise<Data>)
      .then(
        (data) => keep({ data }),
        (error: Error) => keep({ error: error.message }),
      );
    return () => stop.abort();
  }, [api, path, file]);
  if (path === null || !last) return {};
  return last.path === path && last.file === file ? last.asked : { ...last.asked, stale: true };
}

export function saveAs(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A plain link cannot carry the seat's token, so the file is fetched first. */
export function useDownload(): (path: string, query?: Record<string, string>) => void {
  const api = useApi();
  const save = async (path: string): Promise<void> => {
    const response = await api(path);
    const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
    saveAs(name ?? 'export', await response.blob());
  };
  return (path, query) => void attempt(save(query ? `${path}?${new URLSearchParams(query)}` : path));
}
