import type { Pack } from '../form.ts';

export const packs: readonly Pack[] = [];
