import type { Cure } from '../character/injury.ts';
import { marked, MILDEST_FIRST, setStatus, setTrack, UNHURT } from '../character/wounds.ts';
import { listed } from '../input/words.ts';
import { lookAround } from '../knowledge/awareness.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character, Track } from '../state/state.ts';

/** Clears boxes. Whoever has one free again comes to, unless dead. */
export function clearBoxes(game: Game, who: Character, healed: Track, cause?: string): void {
  const types = MILDEST_FIRST.filter((type) => healed[type] > 0);
  if (types.length === 0) return;
  const { bashing, lethal, aggravated } = who.track;
  setTrack(who, {
    bashing: bashing - healed.bashing,
    lethal: lethal - healed.lethal,
    aggravated: aggravated - healed.aggravated,
  });
  const boxes = listed(types.map((type) => `${healed[type]} ${type}`));
  game.say('private', who, (name) => `${name(who)} heals ${boxes}${cause ? ` (${cause})` : ''}.`);
  game.each('afterHealing', who, healed);
  setStatus(game, who, 'up');
  lookAround(game, who);
}

export function heal(game: Game, who: Character, { amount, type, cause }: Cure): number {
  if (who.status === 'dead') return 0;
  const healed = { ...UNHURT };
  for (const each of type ? [type] : MILDEST_FIRST)
    healed[each] = Math.max(0, Math.min(who.track[each], amount - marked(healed)));
  clearBoxes(game, who, healed, cause);
  return marked(healed);
}
