import type { Weapon } from '../engine/character/gear.ts';
import { readyWeapon } from '../engine/character/weapons.ts';
import { slug, title } from '../engine/input/words.ts';
import type { Character, Sheet } from '../engine/state/state.ts';
import { conditionOn, hasTrait, meritDots, STYLE, weaponId, weaponIs, type Facts } from './facts.ts';
import type { Whom } from './form.ts';

export function nameOf({ id, name }: { id: string; name?: string | undefined }): string {
  return name ?? title(id.slice(0, 1)) + id.slice(1).replaceAll('-', ' ');
}

/** Whom a part of a rule is for, with its merit as a sheet spells it. */
export function narrow(rule: Whom | undefined, part?: Whom): Whom {
  const whom = { ...rule, ...part };
  return whom.merit ? { ...whom, merit: slug(whom.merit) } : whom;
}

function meritsFor({ merit, perWeapon }: Whom, { merits }: Sheet): string[] {
  return Object.keys(merits).filter(
    (id) => id === merit || id === STYLE + merit || (perWeapon && id.startsWith(`${merit}-`)),
  );
}

function weaponOf({ weapon, attack, me }: Facts): Weapon {
  return weapon ?? (attack?.who === me.id ? attack.weapon : readyWeapon(me));
}

function hasMerit(whom: Whom, merit: string, facts: Facts): boolean {
  const isRated = (id: string): boolean => meritDots(facts, facts.me, id) >= (whom.dots ?? 1);
  if (!whom.perWeapon) return isRated(merit);
  const fits = (kind: string): boolean =>
    !kind || [kind, kind.replace(/s$/, '')].some((word) => weaponIs(weaponOf(facts), word));
  return meritsFor(whom, facts.me.sheet).some((id) => fits(id.slice(merit.length + 1)) && isRated(id));
}

function wields(id: string, facts: Facts): boolean {
  const weapon = weaponOf(facts);
  return [weaponId(weapon), weapon.name, (weapon as { model?: string }).model].some(
    (own) => own && slug(own) === slug(id),
  );
}

export function isFor(whom: Whom, facts: Facts): boolean {
  const { merit, trait, weapon, condition } = whom;
  return (
    (merit === undefined || hasMerit(whom, merit, facts)) &&
    (trait === undefined || hasTrait(facts, facts.me, trait)) &&
    (condition === undefined || conditionOn(facts, facts.me, condition) !== undefined) &&
    (weapon === undefined || wields(weapon, facts))
  );
}

const NONE: readonly never[] = [];

/** Parts of rules, by whom they may be for, so that those for nobody present cost next to nothing. */
export class Roster<Part extends { readonly whom: Whom }> {
  readonly #bySheet = new WeakMap<Sheet, { always: readonly Part[]; all: readonly Part[] }>();
  readonly #conditions: ReadonlySet<string | undefined>;

  constructor(private readonly parts: readonly Part[]) {
    this.#conditions = new Set(parts.map(({ whom }) => whom.condition));
  }

  /** Those that may be for this character, in order. `isFor` has the last word. */
  of({ sheet, conditions }: Character): readonly Part[] {
    let kept = this.#bySheet.get(sheet);
    if (!kept) {
      const traits: readonly string[] = sheet.traits;
      const all = this.parts.filter(
        ({ whom }) =>
          (!whom.merit || meritsFor(whom, sheet).length > 0) && (!whom.trait || traits.includes(whom.trait)),
      );
      const always = all.filter(({ whom }) => !whom.condition);
      this.#bySheet.set(sheet, (kept = { all, always: always.length > 0 ? always : NONE }));
    }
    if (kept.all.length > kept.always.length)
      for (const { id } of conditions) if (this.#conditions.has(id)) return kept.all;
    return kept.always;
  }
}
