import { z } from 'zod';
import { describeCondition, flagged } from './conditions.ts';
import * as f from './fields.ts';
import type { ActionGroup, Field } from './form.ts';
import type { Game } from './game.ts';
import { adjustShape, type Adjustments } from './pool.ts';
import { refuse } from './refusal.ts';
import type { Character } from './state.ts';
import { whyNoWillpower } from './willpower.ts';

/**
 * `action` is the one action of a turn, and `reaction` is that action given up ahead of the turn.
 * `move` needs the turn but not its action. `free` may be taken at any time, even while a prompt is open.
 */
export type Cost = 'action' | 'reaction' | 'move' | 'free';

export type Input<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

export interface ActionSpec<Shape extends z.ZodRawShape> {
  readonly id: string;
  readonly label: string;
  readonly group: ActionGroup;
  readonly help: string;
  readonly cost: Cost;
  /** It ends in a roll, and so takes adjustments to the pool. */
  readonly rolls?: boolean;
  readonly gmOnly?: boolean;
  /** It can be taken in a grapple. */
  readonly whileHeld?: boolean;
  readonly input: Shape;
  /** The inputs as the table should ask for them. */
  fields?(game: Game, actor: Character): readonly Field[];
  /** Why it cannot be taken now, whatever its inputs. */
  why?(game: Game, actor: Character): string | undefined;
  run(game: Game, actor: Character, input: Input<Shape> & Adjustments): void;
}

/** Something that a character does. */
export interface Action<Shape extends z.ZodRawShape = z.ZodRawShape> extends ActionSpec<Shape> {
  readonly schema: z.ZodObject;
}

export interface CommandSpec<Shape extends z.ZodRawShape> {
  readonly id: string;
  readonly help: string;
  /** It moves the game on, so it waits for open prompts. */
  readonly waits?: boolean;
  readonly input: Shape;
  run(game: Game, input: Input<Shape>): void;
}

/** Something that is done to the game from outside it, mostly by the GM. */
export interface TableCommand<Shape extends z.ZodRawShape = z.ZodRawShape> extends CommandSpec<Shape> {
  readonly schema: z.ZodObject;
}

export function defineAction<Shape extends z.ZodRawShape>(spec: ActionSpec<Shape>): Action<Shape> {
  const schema = z.strictObject({
    do: z.literal(spec.id),
    who: f.key,
    units: f.units.optional(),
    /** The GM overrules whatever would forbid it. */
    force: z.boolean().optional(),
    ...(spec.rolls && adjustShape),
    ...spec.input,
  });
  return { ...spec, schema };
}

export function defineCommand<Shape extends z.ZodRawShape>(spec: CommandSpec<Shape>): TableCommand<Shape> {
  return {
    ...spec,
    schema: z.strictObject({ do: z.literal(spec.id), units: f.units.optional(), ...spec.input }),
  };
}

export function whyHeldUp(game: Game, actor: Character): string | undefined {
  const lost = flagged(game, actor, 'costsTurn');
  return lost && `${actor.sheet.name} cannot act: ${describeCondition(game, lost).toLowerCase()}.`;
}

/** An action, apart from its inputs. */
export type AnyAction = Omit<Action, 'input' | 'run'>;

function whyNotNow(game: Game, actor: Character, { cost }: AnyAction): string | undefined {
  const { fight } = game.state;
  if (!fight) return undefined;
  if (cost !== 'reaction' && fight.current !== actor.id) return `It is not ${actor.sheet.name}'s turn.`;
  if (cost !== 'move' && (actor.acted || actor.turn === 'done')) {
    return `${actor.sheet.name} has no action left this round.`;
  }
  return whyHeldUp(game, actor);
}

export function whyNot(game: Game, actor: Character, action: AnyAction): string | undefined {
  if (action.cost === 'free') return action.why?.(game, actor);
  if (actor.status !== 'up') return `${actor.sheet.name} is ${actor.status}.`;
  const held = action.whileHeld ? undefined : flagged(game, actor, 'rooted');
  return (
    whyNotNow(game, actor, action) ??
    (held && `${actor.sheet.name} must first get free: ${describeCondition(game, held).toLowerCase()}.`) ??
    action.why?.(game, actor)
  );
}

/** Checks that the action is allowed, pays for it and begins it. The input is already valid. */
export function perform<Shape extends z.ZodRawShape>(
  game: Game,
  action: Action<Shape>,
  actor: Character,
  input: Input<Shape> & Adjustments,
): void {
  const why = whyNot(game, actor, action);
  if (why && !game.forced) refuse(why);
  if (why) game.say('override', actor, (name) => `The GM lets ${name(actor)} act all the same.`);
  const spent = input.willpower === undefined ? undefined : whyNoWillpower(game, actor);
  if (spent) refuse(spent, 'willpower');
  const speaker = game.rule;
  game.rule = game.book.actions.get(action.id)?.rule;
  if (action.cost !== 'free') game.each('acting', actor, action);
  action.run(game, actor, input);
  game.rule = speaker;
  if (game.state.fight && (action.cost === 'action' || action.cost === 'reaction')) actor.acted = true;
}
