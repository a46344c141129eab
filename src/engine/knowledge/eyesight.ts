import { is } from '../character/figures.ts';
import { defineCondition } from '../rulebook/condition.ts';
import type { Character } from '../state/state.ts';
import type { Lighting } from './light.ts';

export const dazzled = defineCondition<{ scope: string }>({
  id: 'dazzled',
  knownBy: 'scope',
  label: 'Night scope dazzled',
  effect: 'The night scope shows nothing.',
  until: 'turn-start',
  quiet: true,
});

/** What a thermal scope does not show. A vampire is bloodless without being undead. */
const COLD = ['undead', 'inorganic', 'bloodless'] as const;

export function hasScope({ items }: Character, sees: 'night' | 'thermal'): boolean {
  for (const item of items) if (item.kind === 'optics' && item.sees === sees && item.count > 0) return true;
  return false;
}

/** Light of any kind on its bearer disables a night scope. */
export function isInGlare(lighting: Lighting, who: Character): boolean {
  return lighting.on(who) === 'day';
}

/** How someone sees this target in the dark, if they can. With no target, how they see the ground. */
export function nightSight(
  lighting: Lighting,
  who: Character,
  target?: Character,
): 'darksight' | 'thermal' | 'night' | undefined {
  if (is(who, 'darksight')) return 'darksight';
  if (who.items.length === 0) return undefined;
  const isCold = !target || COLD.some((nature) => is(target, nature));
  if (!isCold && hasScope(who, 'thermal')) return 'thermal';
  return hasScope(who, 'night') && !dazzled.on(who) && !isInGlare(lighting, who) ? 'night' : undefined;
}

/** Whether darkness alone hides the target. */
export function isBlindTo(lighting: Lighting | null, who: Character, target: Character): boolean {
  return lighting !== null && lighting.on(target) === 'dark' && !nightSight(lighting, who, target);
}
