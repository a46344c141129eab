import { useCallback, useEffect, useState } from 'react';
import type { CampaignList } from '../../protocol/messages.ts';
import { useConnection } from '../link/LinkProvider.tsx';
import { useApi } from './files.ts';

// Opening another campaign moves the page to that campaign's link, so the browser keeps the host's.

/** Several servers may stand behind one proxy. */
const KEY = `host ${location.pathname}`;

export function keepHostLink(token: string | null): void {
  if (token) localStorage.setItem(KEY, token);
  else localStorage.removeItem(KEY);
}

export const signed = (token: string, init: RequestInit = {}): RequestInit => ({
  ...init,
  headers: { ...(init.headers as Record<string, string>), authorization: `Bearer ${token}` },
});

export interface Hosting {
  readonly list?: CampaignList;
  /** The link that the list was read with. */
  readonly token?: string;
  readonly error?: string;
  refresh(): void;
}

/** The server's campaigns, with `current` marking the one that this page has open. */
export function useHosting(): Hosting {
  const api = useApi();
  const own = useConnection().token;
  const [read, setRead] = useState<Omit<Hosting, 'refresh'>>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    const listFor = async (token: string): Promise<CampaignList> =>
      (await api('campaigns', signed(token))).json() as Promise<CampaignList>;
    async function load(): Promise<Omit<Hosting, 'refresh'>> {
      const mine = await listFor(own);
      if (mine.host) keepHostLink(own);
      const token = mine.host ? null : localStorage.getItem(KEY);
      const all = token ? await listFor(token).catch(() => null) : null;
      if (!token || !all?.host) return { list: mine, token: own };
      const campaigns = all.campaigns.map((each) => ({
        ...each,
        current: each.id === mine.campaigns[0]?.id,
      }));
      return { list: { host: true, campaigns }, token };
    }
    let wanted = true;
    void load()
      .catch((error: Error) => ({ error: error.message }))
      .then((answer) => wanted && setRead(answer));
    return () => {
      wanted = false;
    };
  }, [api, own, round]);

  return { ...read, refresh: useCallback(() => setRound((last) => last + 1), []) };
}
