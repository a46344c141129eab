import { nerveSteps, sharedNerve } from '../combat/nerve.ts';
import { attackSteps } from '../combat/resolve-attack.ts';
import { cornersCover } from '../combat/situation.ts';
import { turnSteps } from '../combat/turns.ts';
import { awarenessSteps } from '../knowledge/awareness.ts';
import { hearingSteps } from '../knowledge/hearing.ts';
import { bodiesBlock } from '../movement/bodies.ts';
import { walkSteps } from '../movement/walk.ts';
import { throwDice, typeDice } from '../rolls/throw-and-accept.ts';
import type { RulePart } from '../rulebook/rule.ts';

/** The engine's own steps, which every base game includes. */
export const engineSteps: RulePart = {
  steps: [
    throwDice,
    typeDice,
    ...attackSteps,
    ...awarenessSteps,
    ...hearingSteps,
    ...nerveSteps,
    ...turnSteps,
    ...walkSteps,
  ],
  rulings: [sharedNerve, bodiesBlock, cornersCover],
};
