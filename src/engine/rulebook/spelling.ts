import { distance } from 'fastest-levenshtein';
import { refuse } from '../input/refusal.ts';

const LIKE_A_HOOK = /^(on|after|before|when|pre|post)[A-Z]/;

/** JavaScript would let a misspelt hook pass, and it would never run. A field that is plainly the author's own stays. */
export function refuseMisspelt(what: string, declared: object, valid: readonly string[]): void {
  for (const [field, value] of Object.entries(declared)) {
    if (valid.includes(field)) continue;
    const gap = (name: string): number => distance(name.toLowerCase(), field.toLowerCase());
    const nearest = valid.reduce((best, name) => (gap(name) < gap(best) ? name : best));
    const isHook = typeof value === 'function';
    const near = gap(nearest) <= Math.min(isHook ? 2 : 1, field.length / 3);
    if (near || (isHook && LIKE_A_HOOK.test(field)))
      refuse(`${what} has "${field}", which would never be used. Did you mean "${nearest}"?`);
  }
}
