import type { Rulebook } from '../../engine/rulebook/rulebook.ts';
import type { State } from '../../engine/state/state.ts';
import { newCampaign } from '../../rules/index.ts';
import { tableFrom } from '../scenario/read.ts';
import { farmhouse } from './farmhouse.ts';
import { roadblock } from './roadblock.ts';

/** By the name that the command line and a new campaign know each by. */
export const DEMOS = { demo: roadblock, siege: farmhouse } as const;
export type Demo = keyof typeof DEMOS;

export function isDemo(name: string): name is Demo {
  return Object.hasOwn(DEMOS, name);
}

export function demoGame(book: Rulebook, demo: Demo = 'demo'): State {
  return newCampaign(book, tableFrom(book, DEMOS[demo], demo === 'demo' ? 'roadblock' : demo));
}
