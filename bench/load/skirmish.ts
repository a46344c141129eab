import type { Command } from '../../src/protocol/queries.ts';

export const PLAYERS = ['ada', 'bo', 'cy', 'di', 'ed'];
const RAIDERS = 7;

const fighter = {
  attributes: { dexterity: 3 },
  skills: { firearms: 3 },
  weapons: [{ name: 'Rifle', kind: 'firearm', dice: 2, ranges: [100, 200, 400] }],
  standing: { 'after-roll': 'keep' },
};

/** Twelve fighters under every house rule. The raiders are hardy, so that most commands are attacks. */
export const SKIRMISH = JSON.stringify({
  rules: 'combined',
  cast: {
    ...Object.fromEntries(
      PLAYERS.map((who, i) => [who, { ...fighter, side: 'survivors', player: true, at: [0, 2 * i] }]),
    ),
    raider: { ...fighter, side: 'raiders', count: RAIDERS, at: [20, 4], derived: { health: 20 } },
  },
});

/** Each raider in turn is shot twice, and then the GM clears their wounds. `by` is 0 for the GM, and 1 on for players. */
export function nthCommand(n: number, idOf = (key: string) => key): { by: number; command: Command } {
  const target = idOf(`raider-${(Math.floor(n / 3) % RAIDERS) + 1}`);
  if (n % 3 === 2) return { by: 0, command: { do: 'edit', who: target, set: { wounds: {} } } };
  const player = n % PLAYERS.length;
  return { by: player + 1, command: { do: 'attack', who: idOf(PLAYERS[player]!), target } };
}
