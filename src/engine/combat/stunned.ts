import { defineCondition } from '../rulebook/condition.ts';

export const stunned = defineCondition({
  id: 'stunned',
  label: 'Stunned',
  effect: 'Loses a turn.',
  until: 'turn-end',
  visible: true,
  stance: true,
  costsTurn: true,
  byHand: null,
});
