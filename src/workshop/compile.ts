import { NATURES } from '../engine/character/traits.ts';
import { title } from '../engine/input/words.ts';
import type { RulePart } from '../engine/rulebook/rule.ts';
import { declareAction } from './action.ts';
import type { Voice } from './acts.ts';
import { declareCondition } from './conditions.ts';
import { actionInEnglish, conditionInEnglish, inEnglish, testInEnglish } from './english.ts';
import { STYLE } from './facts.ts';
import type { DataOption, DataRule, Effect, Whom } from './form.ts';
import { isFor, nameOf, narrow } from './roster.ts';
import { figureOf, holds } from './vocabulary.ts';

const MOST_POINTS = 1000;
const RATINGS = [1, 2, 3, 4, 5];

export interface Trigger extends Omit<Effect, 'for' | 'name'> {
  readonly whom: Whom;
  readonly voice: Voice;
}

export interface Compiled {
  /** The id of the rule or pack that switches it. */
  readonly switch: string;
  /** What it brings into the game, and its warnings. Its other hooks come from `hooksFor`. */
  readonly part: RulePart;
  readonly triggers: readonly Trigger[];
  readonly options: readonly { readonly whom: Whom; readonly voice: Voice; readonly option: DataOption }[];
}

/** An option's own dice and damage are effects like any other. */
function effectsOf({ id, add, type, ...option }: DataOption): Effect[] {
  const chosen = { name: nameOf({ id, name: option.name }), for: option.for, if: `attack.uses('${id}')` };
  return [
    ...(add === undefined ? [] : [{ ...chosen, when: 'attack' as const, then: [{ add }] }]),
    ...(type === undefined ? [] : [{ ...chosen, when: 'damage' as const, then: [{ type }] }]),
  ];
}

function sheetPart(rule: DataRule, whom: Whom): RulePart {
  const { merit, dots = 1 } = whom;
  const { needs } = rule.merit ?? {};
  const parts = [rule, ...(rule.effects ?? []), ...(rule.actions ?? []), ...(rule.options ?? [])];
  const tested = [...JSON.stringify(rule).matchAll(/(?:me|other)\.is\(\\?['"]([^'"\\]+)/g)].map(
    ([, id]) => id,
  );
  const traits = [...parts.map((part) => part.for?.trait), ...tested].filter((id) => id !== undefined);
  const read = [...JSON.stringify(rule).matchAll(/me\.merit\(\\?['"]([^'"\\]+)/g)]
    .map(([, id = '']) => id)
    .filter((id) => id !== merit && !rule.merit?.needs?.includes(id));
  const narrower = parts.flatMap((part) => part.for?.merit ?? []).filter((id) => id !== merit);
  const merits = [
    ...(merit
      ? [
          {
            id: merit,
            dots: rule.merit?.dots ?? RATINGS.filter((n) => n >= Math.min(dots, 5)),
            help: inEnglish(rule).join(' '),
            aliases: [STYLE + merit, ...(whom.perWeapon ? [`${merit}-`] : [])],
          },
        ]
      : []),
    ...[...new Set([...read, ...narrower])].map((id) => ({
      id,
      dots: RATINGS,
      help: `The rule ${nameOf(rule)} reads it.`,
    })),
  ];
  return {
    natures: [...new Set(traits)]
      .filter((id) => !Object.hasOwn(NATURES, id))
      .map((id) => ({ id, help: `The rule ${nameOf(rule)} speaks of it.` })),
    merits,
    ...(needs && {
      warnings(game, me, warnings) {
        if (isFor(whom, { game, me }) && !holds(needs, { game, me }))
          warnings.push(
            `${merit ? title(merit) : nameOf(rule)} is for someone of whom this is true: ${testInEnglish(needs)}. It works all the same.`,
          );
      },
    }),
  };
}

/** `rule` has been checked. Its formulas are read when they are first needed. */
export function compile(rule: DataRule, switchId = rule.id): Compiled {
  const whom = narrow(rule.for);
  const voiceOf = (key: string, name = nameOf(rule)): Voice => ({
    rule: switchId,
    id: rule.id,
    name,
    key: `${rule.id}/${key}`,
  });
  const effects = [...(rule.options ?? []).flatMap(effectsOf), ...(rule.effects ?? [])];
  return {
    switch: switchId,
    part: {
      ...sheetPart(rule, whom),
      conditions:
        rule.conditions?.map((condition) =>
          declareCondition(condition, conditionInEnglish(rule, condition)),
        ) ?? [],
      resources: (rule.resources ?? []).map((resource) => ({
        id: resource.id,
        label: nameOf(resource),
        max(me) {
          const facts = { game: undefined, me };
          return isFor(whom, facts) ? figureOf(resource.max, facts, 0, MOST_POINTS) : 0;
        },
      })),
      actions: (rule.actions ?? []).map((action) =>
        declareAction(
          action,
          narrow(whom, action.for),
          voiceOf(action.id, nameOf(action)),
          actionInEnglish(rule, action),
        ),
      ),
    },
    triggers: effects.map(({ for: narrower, name, ...effect }, at) => ({
      ...effect,
      whom: narrow(whom, narrower),
      voice: voiceOf(String(at), name),
    })),
    options: (rule.options ?? []).map((option) => ({
      whom: narrow(whom, option.for),
      voice: voiceOf(option.id, nameOf(option)),
      option,
    })),
  };
}
