import { useSyncExternalStore } from 'react';

// The place on the site lives in the query string, because the fragment holds the seat's token.

function subscribe(changed: () => void): () => void {
  addEventListener('popstate', changed);
  return () => removeEventListener('popstate', changed);
}

export function useParam(name: string): string | null {
  return useSyncExternalStore(subscribe, () => new URLSearchParams(location.search).get(name));
}

export function addressOf(page: string, params: Record<string, string> = {}): string {
  return `?${new URLSearchParams({ page, ...params })}${location.hash}`;
}

export function goTo(page: string, params?: Record<string, string>): void {
  history.pushState(null, '', addressOf(page, params));
  dispatchEvent(new PopStateEvent('popstate'));
}
