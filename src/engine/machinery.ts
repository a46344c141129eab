import { attackSteps } from './attack.ts';
import { awarenessSteps } from './awareness.ts';
import { campaignCommands } from './gm/campaign.ts';
import { castCommands } from './gm/cast.ts';
import { libraryCommands } from './gm/library.ts';
import { mapCommands } from './gm/map.ts';
import { overrides } from './gm/overrides.ts';
import { nerveSteps, sharedNerve } from './nerve.ts';
import { throwDice, typeDice } from './rolling.ts';
import type { RulePart } from './rule.ts';
import { turnSteps } from './turns.ts';
import { walkSteps } from './walk.ts';

/** The engine's own steps and the GM's commands, which every base game includes. */
export const machinery: readonly RulePart[] = [
  {
    steps: [
      throwDice,
      typeDice,
      ...attackSteps,
      ...awarenessSteps,
      ...nerveSteps,
      ...turnSteps,
      ...walkSteps,
    ],
    commands: [...castCommands, ...mapCommands, ...libraryCommands, ...campaignCommands],
    rulings: [sharedNerve],
  },
  overrides,
];
