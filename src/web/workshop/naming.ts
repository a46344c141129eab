import { LIMITS, title } from '../../protocol/game.ts';
import {
  clausesOf,
  nameOf,
  type Act,
  type DataRule,
  type Effect,
  type When,
} from '../../protocol/workshop.ts';

const NOUNS: Partial<Record<When, string>> = {
  pool: 'dice',
  attacked: 'attacker’s',
  hurt: 'damage',
  wounded: 'wound',
  'turn-start': 'each turn',
  time: 'over time',
};

/** The blanks whose value says most about when a rule applies. */
const TELLING = [
  'weapon',
  'kind',
  'spot',
  'dots',
  'condition',
  'trait',
  'merit',
  'option',
  'source',
  'style',
];

function subjectOf(rule: DataRule, effect: Effect): string | undefined {
  const { merit, weapon, trait, condition } = { ...rule.for, ...effect.for };
  const told = clausesOf(effect.if).flatMap(({ id, values }) => {
    if (id === 'within' || id === 'beyond') return id === 'within' ? 'close range' : 'long range';
    const value = TELLING.map((blank) => values[blank]).find((each) => typeof each === 'string');
    return value === undefined ? [] : `${id.endsWith('-not') ? 'not ' : ''}${value}`;
  });
  return merit ?? weapon ?? trait ?? condition ?? told[0];
}

function resultOf(act: Act, noun: string): string {
  // No figure: a pool shows that beside the name.
  if (act.add !== undefined) return `${noun} ${String(act.add).startsWith('-') ? 'penalty' : 'bonus'}`;
  if (act.again !== undefined) return act.again === 'none' ? 'no 10-again' : `${act.again}-again`;
  if (act.roll) return `${title(String(act.roll[0]))} roll`;
  if (act.hurt) return `${act.hurt.type ?? 'bashing'} damage`;
  if (act.drop) return `no longer ${act.drop}`;
  const [thing] = Object.keys(act.change ?? act.spend ?? act.gain ?? {});
  const word = (act.heal && 'healing') ?? (act.rote && 'rote') ?? (act.disarm && 'disarm');
  return (act.give ?? act.worsen ?? act.status ?? act.type ?? thing ?? (word || noun)).replaceAll('-', ' ');
}

function gistOf(rule: DataRule): string {
  const [named] = [
    ...(rule.actions ?? []),
    ...(rule.options ?? []),
    ...(rule.conditions ?? []),
    ...(rule.resources ?? []),
  ];
  if (named) return nameOf(named);
  const [effect] = rule.effects ?? [];
  if (!effect) return 'House rule';
  const noun = NOUNS[effect.when] ?? effect.when.replaceAll('-', ' ');
  const [first = {}] = effect.then;
  // Less damage is no penalty to whoever takes it.
  const shields = effect.when === 'hurt' && first.add !== undefined;
  const result = shields
    ? `damage ${String(first.add).startsWith('-') ? 'resisted' : 'worsened'}`
    : resultOf(first, noun);
  const subject = subjectOf(rule, effect) ?? (result.startsWith(noun) ? undefined : noun);
  const name = subject ? `${subject.replaceAll('-', ' ')}: ${result}` : result;
  return name.slice(0, 1).toUpperCase() + name.slice(1);
}

/** A name for a rule that has none, such as "Shotgun: prone". It labels the rule's lines in every pool. */
export function nameFor(rule: DataRule, taken: readonly string[]): string {
  const gist =
    gistOf(rule)
      .slice(0, LIMITS.name - 6)
      .trim() || 'House rule';
  let name = gist;
  for (let copy = 2; taken.includes(name); copy++) name = `${gist} (${copy})`;
  return name;
}
