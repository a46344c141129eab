// The package's entry point. Whatever is exported here is kept in every later release.
export { odds, roll } from './dice.ts';
export { createGame, loadGame, type Happened, type Session, type SessionOptions } from './session.ts';

export { simulate, type SimulateOptions } from './simulate.ts';

export * from '../engine/surface.ts';

export type { Offer } from '../engine/input/action-form.ts';
export type { Prompt } from '../engine/state/state.ts';
export type { ScenarioFile } from '../formats/scenario/schema.ts';
export type { ActionOdds } from '../protocol/odds.ts';
export type { PoolOdds } from '../odds/pool.ts';
export type { Command, Preview } from '../protocol/queries.ts';
export type { LogLine, Seat, View } from '../protocol/view.ts';
export type { Report } from '../protocol/sim.ts';
