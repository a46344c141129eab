import { plural } from '../../protocol/game.ts';
import type { ActionOdds } from '../../protocol/odds.ts';
import { percent } from '../../protocol/percent.ts';

/** An error smaller than this does not show in whole percentages. */
const SLIGHT = 0.005;

/** How far the odds can be trusted, unless they are as good as exact. */
export function marginOf({ sampled, truncation }: Pick<ActionOdds, 'sampled' | 'truncation'>): string | null {
  const within = `within ${percent(truncation, 0)}`;
  if (sampled) return `An estimate from ${plural(sampled, 'play')}: good to ${within}, 19 times in 20.`;
  return truncation >= SLIGHT ? `Good to ${within}.` : null;
}
