import { seededDice } from '../../src/dice/port.ts';
import { figure } from '../../src/engine/character/figures.ts';
import { WorkingGame } from '../../src/engine/play/working-game.ts';
import { scene, shooter } from './scene.ts';

export { gun, scene, shooter } from './scene.ts';

/** A throw of `dice` dice with that many successes, none of which adds a die. */
export const faces = (successes, dice) => Array.from({ length: dice }, (_, i) => (i < successes ? 8 : 2));

export const bat = { name: 'Bat', kind: 'blunt', dice: 1, damage: 1 };
export const blade = { name: 'Blade', kind: 'blade', dice: 1, damage: 1 };

/** Strength 3 with Brawl and Weaponry 3: a pool of 6 before the weapon and Defense. */
export const brawler = (...weapons) => ({
  side: 'raiders',
  attributes: { strength: 3 },
  skills: { brawl: 3, weaponry: 3 },
  weapons,
});

/** Health 7, Willpower 4, Defense 2, Speed 9, and four dice of nerve. */
export const survivor = (more = {}) => ({ side: 'survivors', ...more });

/** A `raider`, who is a shooter unless told otherwise, and a survivor called `mark`. */
export const duel = (rules, raider = {}, mark = {}, { cast, ...more } = {}) =>
  scene({ rules, ...more, cast: { raider: shooter(raider), mark: survivor(mark), ...cast } });

/** One survivor, called `mark`. */
export const alone = (rules, mark = {}, more = {}) =>
  scene({ rules, ...more, cast: { mark: survivor(mark) } });

export const shot = (more = {}) => ({ do: 'attack', who: 'raider', target: 'mark', ...more });
export const roll = (pool, more = {}) => ({ do: 'roll', who: 'mark', pool, ...more });
export const give = (id, more = {}) => ({ do: 'add-condition', who: 'mark', id, ...more });
export const wall = (from, to, more = {}) => ({ from, to, durability: 2, ...more });

export function derived(fight, id, name) {
  const game = new WorkingGame(fight.book, fight.state, { dice: seededDice(1) });
  return figure(game, game.get(id), name).total;
}

export const status = (fight, id = 'mark') => fight.who(id).status;
export const kinds = (fight) => fight.rolls().map(({ kind }) => kind);

/** Ends turns until that fighter's next one has begun. The step's dice and answers go with the last. */
export function turnOf(fight, id, step = {}) {
  const living = fight.state.fight.order.map((place) => place.id).filter((c) => status(fight, c) !== 'dead');
  const ahead =
    (living.indexOf(id) - living.indexOf(fight.state.fight.current) + living.length) % living.length;
  for (let i = 1; i < (ahead || living.length); i++) fight.endTurn();
  return fight.endTurn(step);
}
