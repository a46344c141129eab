import { z } from 'zod';
import { verdictOf } from '../../dice/throw.ts';
import { parse } from '../../engine/input/parse.ts';
import { purposeOf } from '../../engine/input/words.ts';
import { factOf, type Fact } from '../../engine/knowledge/facts.ts';
import type { Adjustments, Roll } from '../../engine/rolls/roll.ts';
import { byHand } from '../../engine/rulebook/action.ts';
import type { GameOptions } from '../../engine/rulebook/game.ts';
import type { Prompt, State } from '../../engine/state/state.ts';
import type { Amendment, LastRolls, RollKey } from '../../protocol/requests.ts';
import type { Fix } from '../../store/records.ts';

// Changing a roll's pool after the throw.

type Change = Omit<Fix, 'roll'>;

export function changeIn({ add, off, modifier }: Amendment): Change {
  return parse(z.object(byHand), { add, off, modifier });
}

export function withChange<By extends Adjustments>(by: By, { add, off, modifier }: Change): By {
  return {
    ...by,
    ...(add && { add: [...(by.add ?? []), ...add] }),
    ...(off && { off }),
    ...(modifier !== undefined && { modifier: (by.modifier ?? 0) + modifier }),
  };
}

/** Gives each roll of an action its key, as they come. */
function keyMaker(): (who: RollKey['who'], kind: string) => RollKey {
  const counts = new Map<string, number>();
  return (who, kind) => {
    const name = JSON.stringify([who, kind]);
    const nth = counts.get(name) ?? 0;
    counts.set(name, nth + 1);
    return { who, kind, nth };
  };
}

export const sameRoll = (a: RollKey, b: RollKey): boolean =>
  a.who === b.who && a.kind === b.kind && a.nth === b.nth;

/** For one playing of an action, through all its commands. */
export function reviser(fixes: readonly Fix[]): NonNullable<GameOptions['revise']> {
  const keyOf = keyMaker();
  return ({ who, task }, by = {}) => {
    const key = keyOf(who?.id ?? null, task.kind);
    return fixes.filter(({ roll }) => sameRoll(roll, key)).reduce<Adjustments>(withChange, by);
  };
}

/** The roll that a prompt holds up, as its owner would be told it. Nobody else has seen those dice. */
export function rollAt(state: State, { roll, takes }: Prompt): Fact | undefined {
  if (!roll) return undefined;
  const who = state.cast.find(({ id }) => id === roll.who) ?? null;
  const result = takes === 'dice' && roll.faces.length === 0 ? 'not thrown yet' : verdictOf(roll);
  return factOf(state, {
    kind: who ? 'private' : 'secret',
    who,
    wording: (name) => `${who ? name(who) : 'The GM'} rolls${purposeOf(roll.kind)}: ${result}.`,
    rule: undefined,
    target: undefined,
    roll,
  });
}

export function rollsIn(facts: readonly Fact[]): LastRolls['rolls'] {
  const keyOf = keyMaker();
  return facts
    .filter((fact): fact is Fact & { roll: Roll } => fact.roll !== undefined)
    .map(({ text, roll }) => ({ key: keyOf(roll.who, roll.kind), text, roll }));
}
