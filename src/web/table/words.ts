import { plural, type Arrival, type Light } from '../../protocol/game.ts';

export const LIGHTS: readonly { readonly value: Light; readonly label: string }[] = [
  { value: 'day', label: 'Day' },
  { value: 'dim', label: 'Dim' },
  { value: 'dark', label: 'Dark' },
];

/** "in round 3", or "after 8 noises". */
export function whenDue({ round, noise }: Arrival): string {
  return [round && `in round ${round}`, noise && `after ${plural(noise, 'noise')}`]
    .filter(Boolean)
    .join(' or ');
}
