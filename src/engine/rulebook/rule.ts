import type { z } from 'zod';
import type { Skill } from '../character/traits.ts';
import { refuse } from '../input/refusal.ts';
import type { RulingValue } from '../state/state.ts';
import type { Action, TableCommand } from './action.ts';
import type { AnyCondition } from './condition.ts';
import { HOOK_NAMES, type Decisions, type Hooks } from './hooks.ts';
import type { Resource } from './resource.ts';
import { refuseMisspelt } from './spelling.ts';
import type { StepKind } from './step.ts';

/** A reading that the GM can change. */
export interface Ruling<Value extends RulingValue = RulingValue> {
  readonly id: string;
  readonly question: string;
  readonly default: Value;
  /** What a new campaign starts with, where stored games and scenarios must keep the default. */
  readonly fresh?: Value;
  /** `literal` marks the letter of the text, where the default departs from it. */
  readonly values: readonly {
    readonly value: string | boolean;
    readonly means: string;
    readonly literal?: boolean;
  }[];
  /** `number`: a whole number may stand in place of a value. `rules`: a list of rules that can spare someone. */
  readonly takes?: 'number' | 'rules';
}

/** The first value is the default. */
export function defineRuling<const Value extends string | boolean>(
  id: string,
  question: string,
  values: readonly [Choice<Value>, ...Choice<Value>[]],
): Ruling<Value> {
  return { id, question, values, default: values[0].value };
}

interface Choice<Value> {
  readonly value: Value;
  readonly means: string;
  readonly literal?: boolean;
}

export interface Merit {
  readonly id: string;
  readonly dots: readonly number[];
  readonly help: string;
  /** Other ids that count as it on a sheet. One that ends in a hyphen is the start of any number of them. */
  readonly aliases?: readonly string[];
}

type Declared<T> = Omit<T, 'run'> & {
  readonly schema: z.ZodObject;
  readonly run: (...args: never[]) => void;
};

/** Hooks, and whatever they bring into the game. */
export interface RulePart extends Partial<Hooks>, Partial<Decisions> {
  /** It is newer than some rule files, so one that declares the same action or condition keeps that id. */
  readonly yields?: boolean;
  readonly actions?: readonly Declared<Action>[];
  readonly commands?: readonly Declared<TableCommand>[];
  /** Its steps, outcomes and prompts. */
  readonly steps?: readonly StepKind<never>[];
  readonly conditions?: readonly AnyCondition[];
  readonly resources?: readonly Resource[];
  readonly rulings?: readonly Ruling[];
  readonly merits?: readonly Merit[];
  /** Traits that a creature can have, besides the base game's. */
  readonly natures?: readonly { readonly id: string; readonly help: string }[];
  /** Skills that it calls by another name. Sheets keep the base name. */
  readonly renames?: Readonly<Partial<Record<Skill, string>>>;
  /** Skills that it turns into specialties of another. */
  readonly folds?: Readonly<Partial<Record<Skill, Skill>>>;
}

export interface Rule extends RulePart {
  readonly id: string;
  readonly name?: string;
  readonly summary: string;
  readonly details?: readonly string[];
  /** How we read what the text leaves open. */
  readonly readings?: readonly string[];
  /** Figures that are ours. */
  readonly standIns?: readonly string[];
  /** It befalls a victim, and asks `game.exempt` before it does. */
  readonly spares?: boolean;
  readonly parts?: readonly RulePart[];
}

const PARTS = 'actions commands steps conditions resources rulings merits natures renames folds parts yields';
const FIELDS = [...HOOK_NAMES, ...`${PARTS} id name summary details readings standIns spares`.split(' ')];

export function defineRule(rule: Rule): Rule {
  for (const part of [rule, ...(rule.parts ?? [])]) {
    refuseMisspelt(`The rule "${rule.id}"`, part, FIELDS);
    const idle = HOOK_NAMES.find((name) => part[name] && typeof part[name] !== 'function');
    if (idle) refuse(`The rule "${rule.id}" has "${idle}", which must be a function.`);
  }
  return rule;
}
