// The package's entry point. Whatever is exported here is kept in every later release.
export { odds, roll } from './dice.ts';
export { createGame, loadGame, type Happened, type Session, type SessionOptions } from './session.ts';

export { simulate, type SimulateOptions } from './simulate.ts';

export { defineAction } from '../engine/actions.ts';
export { defineCondition } from '../engine/conditions.ts';
export { Refusal } from '../engine/refusal.ts';
export { defineRule, defineRuling, type Rule } from '../engine/rule.ts';
export { defineOutcome, definePrompt, defineStep } from '../engine/steps.ts';

export type { Offer } from '../engine/form.ts';
export type { Line, Roll } from '../engine/roll.ts';
export type { Prompt } from '../engine/state.ts';
export type { ScenarioFile } from '../formats/scenario/schema.ts';
export type { ActionOdds } from '../protocol/odds.ts';
export type { PoolOdds } from '../odds/pool.ts';
export type { Command, Preview } from '../protocol/queries.ts';
export type { LogLine, Seat, View } from '../protocol/view.ts';
export type { Report } from '../protocol/sim.ts';
export { z } from 'zod';
