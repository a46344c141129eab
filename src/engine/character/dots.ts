import type { Tally } from '../rulebook/tally.ts';
import type { Alteration, Character, Sheet } from '../state/state.ts';
import { isAttribute, TRAIT_LABELS, type Trait } from './traits.ts';

const shapes = new WeakMap<readonly Alteration[], { readonly from: Sheet; readonly sheet: Sheet }>();

/** The sheet with the dots that its bearer has now, in whatever form. */
export function sheetNow({ sheet, altered }: Character): Sheet {
  if (!altered) return sheet;
  const kept = shapes.get(altered);
  if (kept?.from === sheet) return kept.sheet;
  const attributes = { ...sheet.attributes };
  const skills = { ...sheet.skills };
  for (const { trait, dots } of altered) {
    if (isAttribute(trait)) attributes[trait] = Math.max(0, attributes[trait] + dots);
    else if (trait !== 'size') skills[trait] = Math.max(0, (skills[trait] ?? 0) + dots);
  }
  const now = { ...sheet, attributes, skills, grown: altered.filter(({ trait }) => trait === 'size') };
  shapes.set(altered, { from: sheet, sheet: now });
  return now;
}

export function dotsOf(who: Character, trait: Trait): number {
  const { attributes, skills } = sheetNow(who);
  return isAttribute(trait) ? attributes[trait] : (skills[trait] ?? 0);
}

/** A line for each alteration of a trait, to follow the line for its dots on the sheet. */
export function addAlterations(tally: Tally, who: Character, trait: Trait): void {
  if (!who.altered) return;
  let left = isAttribute(trait) ? who.sheet.attributes[trait] : (who.sheet.skills[trait] ?? 0);
  for (const { trait: changed, dots, label, rule, secret } of who.altered) {
    const dice = Math.max(dots, -left);
    if (changed !== trait || dice === 0) continue;
    left += dice;
    tally.push({
      label: `${label}: ${TRAIT_LABELS[trait]}`,
      dice,
      ...(rule && { rule }),
      ...(secret && { secret }),
    });
  }
}
