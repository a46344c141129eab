import type { State } from './state.ts';

export const ROUND_SECONDS = 3;

/** What happened in this round or the last, so that the last thing of a round is seen too. */
export function recent<Event extends { readonly seconds: number }>(
  { seconds }: State,
  events: readonly Event[] = [],
): Event[] {
  return events.filter((event) => seconds - event.seconds <= ROUND_SECONDS);
}
