import { defineCondition } from '../rulebook/condition.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character } from '../state/state.ts';

export const prone = defineCondition({
  id: 'prone',
  label: 'Prone',
  effect: 'Attacks from a distance are at -2, and close ones at +2.',
  until: 'scene',
  ends: 'on rising',
  visible: true,
  byHand: null,
});

export function knockProne(game: Game, who: Character): void {
  if (!prone.on(who)) game.give(who, prone, null);
}
