import type { Weapon } from '../character/gear.ts';
import { isGun } from '../character/weapons.ts';
import type { Cover } from '../ground/battle-map.ts';
import { nameOfSolid, seesSolid, solidById, type Solid } from '../ground/solids.ts';
import { everyoneLooks } from '../knowledge/awareness.ts';
import type { Game } from '../rulebook/game.ts';
import type { Character } from '../state/state.ts';

export function replaceSolid(game: Game, before: Solid, after: Solid): void {
  const { map } = game.state;
  if (!map) return;
  game.state.map =
    after.kind === 'cover'
      ? { ...map, areas: map.areas.map((area) => (area === before ? after : area)) }
      : { ...map, walls: map.walls.map((wall) => (wall === before ? after : wall)) };
}

/** Takes damage, already past Durability, off the Structure of each part in turn. It is told as `who`'s doing. */
export function damageSolids(
  game: Game,
  parts: readonly string[],
  amount: number,
  who: Character | null,
): void {
  let left = amount;
  for (const id of parts) {
    const solid = game.state.map && solidById(game.state.map, id);
    const lost = Math.min(left, solid?.structure ?? 0);
    if (!solid || lost <= 0) continue;
    left -= lost;
    const structure = solid.structure - lost;
    replaceSolid(game, solid, { ...solid, structure });
    const name = nameOfSolid(solid);
    if (structure === 0) {
      game.tell(
        (onlooker) => seesSolid(game.state.map, onlooker, solid),
        () => `The ${name} breaks.`,
      );
      everyoneLooks(game);
      continue;
    }
    // A layer behind the first may be one that no player has seen.
    game.say(
      who && id === parts[0] ? 'private' : 'secret',
      who,
      () => `The ${name} loses ${lost} Structure, and has ${structure} left.`,
    );
  }
}

/** Bulletproof glass has a second Durability against bullets. */
export function durabilityAgainst(thing: Pick<Cover, 'durability' | 'vsBullets'>, weapon: Weapon): number {
  return isGun(weapon) ? (thing.vsBullets ?? thing.durability) : thing.durability;
}
