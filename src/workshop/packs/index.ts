import type { Pack } from '../form.ts';
import { hardship } from './hardship.ts';
import { infection } from './infection.ts';
import { merits } from './merits.ts';
import { morality } from './morality.ts';
import { vampires } from './vampires.ts';
import { werewolves } from './werewolves.ts';

// Merits come last, since several cancel what the others add.
export const packs: readonly Pack[] = [infection, hardship, werewolves, vampires, morality, merits];
