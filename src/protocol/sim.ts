import { z } from 'zod';
import * as f from '../engine/input/values.ts';
import { ruleChangeShape } from '../engine/rulebook/switches.ts';
import type { Id } from '../engine/state/state.ts';
import type { LogLine } from './view.ts';

export const MOST_FIGHTS = 10_000_000;

/** What is to be fought. */
export const setupSchema = z.strictObject({
  seed: z.int(),
  /** By character, side or group. */
  tactics: z.record(f.key, f.key).optional(),
});
export type Setup = z.infer<typeof setupSchema>;

export const studySchema = setupSchema.extend({
  fights: z.int().min(1).max(MOST_FIGHTS),
  /** A second set of rules, fought on the same seeds. `draft` is a rule as data, as if it were saved and on. */
  compare: z.strictObject({ ...ruleChangeShape, draft: z.looseObject({}).optional() }).optional(),
  /** Switches each house rule in turn. */
  eachRule: z.boolean().optional(),
});
export type Study = z.infer<typeof studySchema>;

/** A share of the fights, with its 95% interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** A mean over the fights, with its 95% interval. */
export interface Mean {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export interface FighterResult {
  readonly name: string;
  readonly side: string;
  readonly tactic: string;
  readonly death: Rate;
  /** Not on their feet when the fighting stopped. */
  readonly down: Rate;
  readonly ammunition: Mean;
  readonly willpower: Mean;
  /** Deaths, by what marked the last box. */
  readonly causes: Readonly<Record<string, number>>;
}

export interface Results {
  readonly fights: number;
  readonly wins: Readonly<Record<string, Rate>>;
  readonly stalemates: Rate;
  /** Nobody was left standing. */
  readonly draws: Rate;
  /** `counts[k]` is the number of fights that took k rounds. */
  readonly rounds: Mean & { readonly counts: readonly number[] };
  /** By side. */
  readonly deaths: Readonly<Record<string, Mean>>;
  readonly cast: Readonly<Record<Id, FighterResult>>;
  /** The number of the first fight that ended each way, for a replay. */
  readonly examples: readonly { readonly ending: string; readonly fight: number }[];
}

/** What other rules change, fight for fight on the same seeds. Each mean is theirs less the first rules'. */
export interface Comparison {
  readonly label: string;
  readonly wins: Readonly<Record<string, Mean>>;
  readonly deaths: Readonly<Record<string, Mean>>;
  readonly rounds: Mean;
  /** The largest change in any side's chance to win, or in the share of a side that dies. */
  readonly impact: number;
  /** Some side's wins or deaths change by more than chance would explain. */
  readonly clear: boolean;
}

export interface Report extends Results {
  readonly seed: number;
  readonly compare?: Comparison & { readonly results: Results };
  /** The rule that changes most comes first. `on` is how it was switched. */
  readonly eachRule?: readonly (Comparison & { readonly rule: string; readonly on: boolean })[];
}

export interface Progress {
  readonly done: number;
  readonly of: number;
}

export interface Replay {
  readonly fight: number;
  readonly ending: string;
  readonly rounds: number;
  readonly lines: readonly LogLine[];
}
