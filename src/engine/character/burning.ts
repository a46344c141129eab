import { defineCondition } from '../rulebook/condition.ts';

export const burning = defineCondition<{ size: number; heat: number }>({
  id: 'burning',
  knownBy: 'heat',
  label: 'Burning',
  effect: ({ size, heat }) => `${size + heat} lethal each turn, and gives light.`,
  until: 'removed',
  ends: 'when put out, or after a minute',
  visible: true,
  urgent: true,
  byHand: { size: 1, heat: 1 },
});
