import type { Command } from '../../src/protocol/queries.ts';

export const PLAYERS = ['ada', 'bo', 'cy', 'di', 'ed'];
const RAIDERS = 7;

const fighter = {
  attributes: { dexterity: 3 },
  skills: { firearms: 3 },
  weapons: [{ name: 'Rifle', kind: 'firearm', dice: 2, ranges: [100, 200, 400] }],
  standing: { 'after-roll': 'keep' },
};

/** Twelve fighters under every house rule. The raiders are hardy, so that none of them dies. */
export const SKIRMISH = JSON.stringify({
  rules: 'combined',
  cast: {
    ...Object.fromEntries(
      PLAYERS.map((who, i) => [who, { ...fighter, side: 'survivors', player: true, at: [0, 2 * i] }]),
    ),
    raider: { ...fighter, side: 'raiders', count: RAIDERS, at: [20, 4], derived: { health: 40 } },
  },
});

const SHOTS = 4;
const REST: Command[] = [
  { do: 'end-scene', untreated: 'stabilize' },
  { do: 'wait', days: 90 },
];

/** Each raider in turn is shot four times; then the GM lets them heal. `by` is the player's place. */
export function nthAttack(n: number, idOf = (key: string) => key) {
  const target = idOf(`raider-${(Math.floor(n / SHOTS) % RAIDERS) + 1}`);
  const by = n % PLAYERS.length;
  const attack: Command = { do: 'attack', who: idOf(PLAYERS[by]!), target };
  return { before: n % (SHOTS * RAIDERS) === 0 ? REST : [], by, attack };
}
