import type { Game } from './game.ts';
import type { Character, Clock, Condition } from './state.ts';

export interface ConditionSpec<Data> {
  readonly id: string;
  readonly label: string | ((data: Data) => string);
  readonly effect: string | ((data: Data) => string);
  readonly until: Clock;
  /** What ends it, where the clock does not say. */
  readonly ends?: string;
  /** With this, the GM can give it by hand. */
  readonly byHand?: Data;
  /** Strangers who see the bearer see this too. */
  readonly visible?: boolean;
  /** Bookkeeping, which no list shows. */
  readonly quiet?: boolean;
  /** The bearer neither moves nor acts. If `payable`, a point of Willpower clears it. */
  readonly costsTurn?: boolean;
  readonly payable?: boolean;
  readonly noDefense?: boolean;
  /** The bearer cannot leave the spot. */
  readonly rooted?: boolean;
  /** A stance, which ends when the bearer goes down. */
  readonly stance?: boolean;
  /** The bearer is waiting to react, and so cannot put off paying to act. */
  readonly poised?: boolean;
  /** It worsens turn by turn, so time cannot be skipped past it. */
  readonly urgent?: boolean | ((data: Data) => boolean);
}

export interface ConditionKind<Data> extends ConditionSpec<Data> {
  on(who: Character): Condition<Data> | undefined;
  allOn(who: Character): Condition<Data>[];
  countOn(who: Character): number;
}

export function defineCondition<Data = null>(spec: ConditionSpec<Data>): ConditionKind<Data> {
  const { id } = spec;
  return {
    ...spec,
    on(who) {
      for (const condition of who.conditions) if (condition.id === id) return condition as Condition<Data>;
      return undefined;
    },
    allOn: (who) => who.conditions.filter((condition) => condition.id === id) as Condition<Data>[],
    countOn(who) {
      let count = 0;
      for (const condition of who.conditions) if (condition.id === id) count++;
      return count;
    },
  };
}

// A kind's data is its own business: the rest of the engine only hands it back.
export type AnyCondition = Omit<ConditionSpec<never>, 'byHand'> & { readonly byHand?: unknown };

type Flag = 'costsTurn' | 'noDefense' | 'rooted' | 'poised';

/** The first condition in force that has this flag. */
export function flagged(game: Game, who: Character, flag: Flag): Condition | undefined {
  for (const condition of who.conditions)
    if (game.inForce.conditions.get(condition.id)?.[flag]) return condition;
  return undefined;
}

export function isUrgent(game: Game, condition: Condition): boolean {
  const urgent = game.inForce.conditions.get(condition.id)?.urgent;
  return typeof urgent === 'function' ? urgent(condition.data as never) : urgent === true;
}

export function describeCondition(
  game: Game,
  condition: Condition,
  part: 'label' | 'effect' = 'label',
): string {
  const words = game.book.conditions.get(condition.id)?.kind[part] ?? (part === 'label' ? condition.id : '');
  return typeof words === 'string' ? words : words(condition.data as never);
}

export function sayLapsed(game: Game, who: Character, condition: Condition): void {
  const listed = game.book.conditions.get(condition.id);
  if (!game.facts || listed?.kind.quiet) return;
  const kind = condition.secret ? 'secret' : listed?.kind.visible ? 'condition' : 'private';
  game.as(listed?.rule, () =>
    game.say(kind, who, (name) => `${describeCondition(game, condition)} ends for ${name(who)}.`),
  );
}

export function ticksWithTurns(clock: Clock): boolean {
  return clock === 'turn-start' || clock === 'turn-end' || clock === 'round';
}

/** One beat of a clock: whatever was waiting for it counts down, and lapses at 0. */
export function strikeClock(game: Game, who: Character, clock: Clock): void {
  for (const condition of who.conditions) {
    if (condition.until !== clock) continue;
    if (condition.left > 1) game.change(who, condition, { left: condition.left - 1 });
    else {
      game.drop(who, condition);
      sayLapsed(game, who, condition);
    }
  }
}

export function lapse(game: Game, who: Character, ends: (condition: Condition) => boolean): void {
  for (const condition of who.conditions) {
    if (!ends(condition)) continue;
    game.drop(who, condition);
    sayLapsed(game, who, condition);
  }
}
