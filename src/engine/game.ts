import type { Dice } from '../dice/port.ts';
import { YARD, type Point } from '../geometry/point.ts';
import { amended } from './amended.ts';
import type { ConditionKind } from './conditions.ts';
import { copyOf, copyOfState } from './copy.ts';
import { factOf, type Fact, type FactKind, type Wording } from './facts.ts';
import { hurt, type Injury } from './health.ts';
import type { Decisions, Hooks } from './hooks.ts';
import { Pool, type OwnPool, type Task } from './pool.ts';
import type { Foresight } from './foresight.ts';
import { refuse, unknownName, type FieldPath } from './refusal.ts';
import type { Roll } from './roll.ts';
import { beginRoll, type RollOptions } from './rolling.ts';
import type { Ruling } from './rule.ts';
import type { InForce, Listed, Rulebook } from './rulebook.ts';
import type { Character, Condition, Id, RulingValue, State, Step } from './state.ts';
import type { Question } from './steps.ts';
import { Tally } from './tally.ts';
import { isAttribute, TRAIT_LABELS } from './traits.ts';
import type { Units } from './words.ts';

type Args<Hook> = Hook extends (game: Game, ...args: infer Rest) => unknown ? Rest : never;
type Call = (game: Game, a: unknown, b: unknown, c: unknown) => unknown;
type Timing = Partial<Pick<Condition, 'until' | 'left' | 'secret'>>;

export interface GameOptions {
  readonly dice: Dice;
  /** New ids are made from this. */
  readonly id?: string;
  /** Keep no facts, as when only the result matters. */
  readonly silent?: boolean;
  /** Bots play it. Its dice fall the same whether or not facts are kept. */
  readonly simulated?: boolean;
  /** Answers prompts on the spot. Without an answer, the game stops and waits. */
  readonly answerer?: (kind: string, question: Question, data: unknown) => string | undefined;
}

/** The working copy of a state, and all that a rule can do to it. The state that it was given is never changed. */
export class Game {
  readonly state: State;
  readonly facts: Fact[] | null;
  inForce: InForce;
  /** The house rule that is speaking, which lines and facts are credited to. */
  rule: string | undefined = undefined;
  /** The house rule that gave the last answer to `decide`. */
  decidedBy: string | undefined = undefined;
  /** The units of the command in hand. */
  units: Units;
  forced = false;
  /** The work in hand was accepted earlier and waited at a prompt, so it is too late to refuse it. */
  resumed = false;
  /** Set for a preview, which stops at the first roll. */
  foresight: Foresight | null = null;
  /** Steps that the step in hand has asked for, in order. */
  queued: Step[] = [];
  private readonly byId = new Map<Id, Character>();

  constructor(
    readonly book: Rulebook,
    state: State,
    readonly options: GameOptions,
  ) {
    this.state = copyOfState(state);
    this.setCast(state.cast.map((who) => copyOf(who)));
    this.inForce = book.inForce(state.rules);
    this.units = state.units;
    this.facts = options.silent ? null : [];
  }

  setCast(cast: Character[]): void {
    this.state.cast = cast;
    if (this.byId.size > 0) this.byId.clear();
    for (const character of cast) this.byId.set(character.id, character);
  }

  find(id: Id): Character | undefined {
    return this.byId.get(id);
  }

  /** `field` is where the id came from, for the message if it is unknown. */
  get(id: Id, ...field: FieldPath): Character {
    return this.byId.get(id) ?? refuse(unknownName('character', id, [...this.byId.keys()]), ...field);
  }

  /** A command's length or point, in metres. */
  metres(length: number): number {
    return this.units === 'yards' ? length * YARD : length;
  }

  point([x, y]: Point): Point {
    return [this.metres(x), this.metres(y)];
  }

  /** Refuses, unless the GM has forced the command. */
  forbid(why: string, ...field: FieldPath): void {
    if (!this.forced) refuse(why, ...field);
  }

  ruling<Value extends RulingValue>(ruling: Ruling<Value>): Value {
    return (this.inForce.rulings.get(ruling.id) as Value | undefined) ?? ruling.default;
  }

  each<Name extends keyof Hooks>(name: Name, ...args: Args<Hooks[Name]>): void;
  each(name: keyof Hooks, a?: unknown, b?: unknown, c?: unknown): void {
    const calls = this.inForce.hooks[name] as Listed<Call>[] | undefined;
    if (!calls) return;
    const speaker = this.rule;
    for (const call of calls) {
      this.rule = call.rule;
      call.kind(this, a, b, c);
    }
    this.rule = speaker;
  }

  decide<Name extends keyof Decisions>(
    name: Name,
    ...args: Args<Decisions[Name]>
  ): ReturnType<Decisions[Name]>;
  decide(name: keyof Decisions, a?: unknown, b?: unknown, c?: unknown): unknown {
    const speaker = this.rule;
    let answer: unknown;
    for (const call of (this.inForce.decisions[name] ?? []) as Listed<Call>[]) {
      this.rule = call.rule;
      answer = call.kind(this, a, b, c);
      this.decidedBy = call.rule;
      if (answer !== undefined) break;
    }
    this.rule = speaker;
    return answer;
  }

  /** Credits what `work` says and adds to another rule. */
  as(rule: string | undefined, work: () => void): void {
    const speaker = this.rule;
    this.rule = rule;
    work();
    this.rule = speaker;
  }

  /** Whether the rule that is speaking passes this character by. */
  exempt(who: Character): boolean {
    return this.rule !== undefined && this.decide('exempt', who, this.rule) === true;
  }

  /** Runs a step after this one, and before whatever was already waiting. */
  next(step: Step): void {
    this.queued.push(step);
  }

  say(kind: FactKind, who: Character | null, wording: Wording, target?: Character, roll?: Roll): void {
    this.facts?.push(factOf(this.state, { kind, who, wording, rule: this.rule, target, roll }));
  }

  tally(): Tally {
    return new Tally(this);
  }

  /** A character's dots for a task, and all that the rules add to them. */
  pool(who: Character, task: Task): OwnPool {
    const pool = new Pool(this, who, task) as OwnPool;
    for (const trait of task.traits) {
      if (isAttribute(trait)) pool.push({ label: TRAIT_LABELS[trait], dice: who.sheet.attributes[trait] });
      else this.decide('skill', pool, trait);
    }
    this.each('pool', pool);
    return pool;
  }

  roll(pool: Pool, outcome: Step | null, options: RollOptions = {}): void {
    beginRoll(this, pool, outcome, options);
  }

  hurt(victim: Character, injury: Injury): void {
    hurt(this, victim, injury);
  }

  give<Data>(who: Character, kind: ConditionKind<Data>, data: Data, timing?: Timing): void {
    const condition = { id: kind.id, until: kind.until, left: 1, data };
    who.conditions = who.conditions.toSpliced(who.conditions.length, 0, Object.assign(condition, timing));
  }

  change<Data>(who: Character, condition: Condition<Data>, change: Partial<Condition<Data>>): void {
    const at = who.conditions.indexOf(condition);
    if (at >= 0) who.conditions = who.conditions.with(at, amended(condition, change));
  }

  /** Removes one condition, or all of a kind. */
  drop(who: Character, what: Condition | { readonly id: string; readonly on: unknown }): void {
    const kind = 'on' in what ? what.id : undefined;
    for (let at = who.conditions.length - 1; at >= 0; at--) {
      const condition = who.conditions[at];
      if (condition === what || condition?.id === kind) who.conditions = who.conditions.toSpliced(at, 1);
    }
  }
}
