import { defineCondition } from '../rulebook/condition.ts';
import type { Id } from '../state/state.ts';

export const carrying = defineCondition<{ who: Id; pounds: number; dragging: boolean }>({
  id: 'carrying',
  knownBy: 'pounds',
  label: ({ dragging }) => (dragging ? 'Dragging someone' : 'Carrying someone'),
  effect: ({ pounds, dragging }) => `${pounds} lb more load${dragging ? ', and half Speed' : ''}.`,
  until: 'scene',
  ends: 'on putting them down',
  visible: true,
});
