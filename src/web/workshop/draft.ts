import {
  clausesOf,
  formulaOf,
  type DataAction,
  type DataOption,
  type DataRule,
  type Effect,
  type Filled,
  type Whom,
} from '../../protocol/workshop.ts';

// A draft is the rule itself, so whatever the menus cannot show is still there when it is saved.

/** Once edited, an `if` keeps its clauses too: a half-typed formula would not read back as it was written. */
export type Tested<Part> = Part & { readonly clauses?: readonly Filled[] };

export interface Draft extends Omit<DataRule, 'effects' | 'actions' | 'options'> {
  readonly effects?: Tested<Effect>[] | undefined;
  readonly actions?: Tested<DataAction>[] | undefined;
  readonly options?: Tested<DataOption>[] | undefined;
}

export const PARTS = ['effects', 'actions', 'options', 'conditions', 'resources'] as const;
export type PartKind = (typeof PARTS)[number];

export function clausesIn(part: Tested<Pick<Effect, 'if'>>): readonly Filled[] {
  return part.clauses ?? clausesOf(part.if);
}

export function tested(clauses: readonly Filled[]): Tested<Pick<Effect, 'if'>> {
  return { clauses, if: formulaOf(clauses) };
}

export function firstDraft(whom: Whom | undefined): Draft {
  return { id: '', effects: [{ when: 'attack', for: whom, then: [{ add: 1 }] }] };
}

/** The effect of a rule that is a single sentence. */
function onlyEffect(rule: Draft): Tested<Effect> | undefined {
  const isSingle = PARTS.flatMap((kind): unknown[] => rule[kind] ?? []).length === 1 && !rule.merit;
  return isSingle ? rule.effects?.[0] : undefined;
}

/** A single sentence holds its own subject, so that a second one can have another. */
export function draftOf(rule: DataRule): Draft {
  const only = onlyEffect(rule);
  return only && !only.for ? { ...rule, for: undefined, effects: [{ ...only, for: rule.for }] } : rule;
}

export function ruleOf(draft: Draft): DataRule {
  const only = onlyEffect(draft);
  const whole =
    only && !draft.for ? { ...draft, for: only.for, effects: [{ ...only, for: undefined }] } : draft;
  const lists = PARTS.map((kind) => [
    kind,
    whole[kind]?.length ? whole[kind].map((part) => ({ ...part, clauses: undefined })) : undefined,
  ]);
  const head = { id: whole.id, name: whole.name, for: whole.for };
  return JSON.parse(JSON.stringify({ ...head, ...whole, ...Object.fromEntries(lists) })) as DataRule;
}
