import { expect, test } from 'vitest';
import { gun, scene, seatOf, shooter } from '../../test/support/scene.ts';
import { seededDice } from '../dice/port.ts';
import { play } from '../engine/play/send.ts';
import { WorkingGame } from '../engine/play/working-game.ts';
import { standardBook as book } from '../rules/index.ts';
import { knownState } from '../view/index.ts';
import { actionOdds } from './action.ts';
import { poolOdds } from './pool.ts';

const oddsOf = (setup, command) => actionOdds(book, scene(setup).state, command);
const chanceOf = (victim, id) => victim.conditions.find((condition) => condition.id === id)?.chance ?? 0;
const SHOT = { do: 'attack', who: 'a', target: 'b' };

test('example 6: what Willpower buys on five dice', () => {
  const cast = { a: { attributes: { dexterity: 3 }, skills: { athletics: 2 } } };
  const { willpower } = oddsOf(
    { rules: 'firefight', cast },
    { do: 'roll', who: 'a', pool: ['dexterity', 'athletics'] },
  );
  const uses = Object.fromEntries(willpower.uses.map((use) => [use.id, use]));
  expect(Object.keys(uses)).toEqual(['reroll', 'dice', 'keep', '8-again']);
  expect(uses.keep.success).toBeCloseTo(0.83193, 9);
  expect(uses['8-again'].success).toBeCloseTo(0.83193, 9);
  expect(uses.dice.success).toBeCloseTo(0.94235199, 9);
  expect(uses.reroll.success).toBeCloseTo(0.9717524751, 9);
  expect(uses.reroll.spends).toBeCloseTo(0.16807, 9);
  expect(uses.keep.exceptional).toBeCloseTo(0.02027706, 8);
  expect(uses['8-again'].exceptional).toBeCloseTo(0.09880866, 8);
});

test.each([
  [false, 0.729369],
  [true, 0.757617],
])('example 29: covering fire with zero-pins %s', (zeroPins, pin) => {
  const rules = { preset: 'firefight', rulings: { 'covering-fire.zero-pins': zeroPins } };
  const { victims, willpower } = oddsOf(
    { rules, cast: { a: shooter(), b: { side: 'x' } } },
    { ...SHOT, do: 'covering-fire' },
  );
  expect(victims[0].pin).toBeCloseTo(pin, 6);
  expect(chanceOf(victims[0], 'ducking')).toBeCloseTo(0.130043, 6);
  expect(willpower.goal).toBe('pin');
});

test('a bone breaks on an exceptional blunt hit, and only then', () => {
  const cast = {
    a: { attributes: { strength: 5 }, skills: { brawl: 5 } },
    b: { side: 'x', attributes: { stamina: 5 } },
  };
  const { victims, pool } = oddsOf({ rules: 'war-of-the-dead', cast }, SHOT);
  expect(pool.pool).toBe(8);
  expect(victims[0].bone).toBeCloseTo(poolOdds({ dice: 8, again: 10, rote: false }).exceptional, 9);
  expect(victims[0].bleeding).toBe(0);
});

test('each victim of a blast is worked out alone, however many there are', () => {
  const cast = { a: { at: [50, 0] }, z: { template: 'zombie', count: 30, at: [0, 0] } };
  const odds = oddsOf({ rules: 'core', cast }, { do: 'explode', at: [0, 0], blast: 20, damage: 3 });
  const { pmf } = poolOdds({ dice: 3, again: 10, rote: false });
  expect([odds.victims.length, odds.others]).toEqual([12, 18]);
  for (const { damage } of odds.victims) expect(damage[4]).toBeCloseTo(pmf[1], 9);
  expect(odds.truncation).toBeLessThan(1e-8);
});

test('a burst gives each of its targets their own odds', () => {
  const a = shooter({ weapons: [gun(2, { automatic: true })] });
  const cast = { a, b: { side: 'x' }, c: { side: 'x', armor: { general: 2, ballistic: 2 } } };
  const { victims } = oddsOf({ cast }, { ...SHOT, burst: 'medium', targets: ['c'] });
  expect(victims.map(({ id }) => id)).toEqual(['b', 'c']);
  expect(victims[0].hit).toBeCloseTo(1 - 0.7 ** 6, 9);
  expect(victims[1].hit).toBeCloseTo(1 - 0.7 ** 4, 9);
});

test('crossing before many watchers stays bounded, and says how rough it is', () => {
  const fight = scene({
    cast: { w: shooter({ count: 4, at: [10, 0], weapons: [gun(0)] }), b: { side: 'x', at: [0, 0] } },
  });
  fight.start('w-1', 'w-2', 'w-3', 'w-4', 'b');
  for (const who of ['w-1', 'w-2', 'w-3', 'w-4']) fight.do({ do: 'watch', who }).endTurn();
  const { victims, truncation } = actionOdds(book, fight.state, { do: 'move', who: 'b', to: [0, 3] });
  expect(victims[0].damage.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
  expect(victims[0].hit).toBeGreaterThan(0.76);
  expect(truncation).toBeGreaterThan(1e-6);
});

test("a player's odds do not change with what the player cannot know", () => {
  const odds = (stamina, seat) => {
    const b = { side: 'x', attributes: { stamina, resolve: stamina } };
    const { state } = scene({ cast: { a: shooter({ player: true }), b } });
    return actionOdds(book, knownState(book, state, seat), SHOT);
  };
  expect(odds(1, seatOf('a'))).toEqual(odds(5, seatOf('a')));
  expect(odds(1, { role: 'gm' })).not.toEqual(odds(5, { role: 'gm' }));
});

test.each(['core', 'war-of-the-dead', 'firefight', 'combined'])(
  'exact and sampled odds agree under %s',
  (rules) => {
    const { state } = scene({ rules, cast: { a: shooter(), b: { side: 'x', wounds: { lethal: 3 } } } });
    const trials = 2000;
    for (const more of [{}, { called: 'head' }, { cover: { level: 'total', durability: 1, clear: true } }]) {
      const command = { ...SHOT, ...more };
      const [exact] = actionOdds(book, state, command).victims;
      const dice = seededDice(7);
      const ends = Array.from({ length: trials }, () => {
        const game = new WorkingGame(book, state, {
          dice,
          silent: true,
          answerer: (_, { options }) => options[0].id,
        });
        play(game, command);
        return game.get('b');
      });
      const agree = (chance, fits) =>
        expect(Math.abs(ends.filter(fits).length / trials - chance)).toBeLessThan(
          4 * Math.sqrt((chance * Math.abs(1 - chance)) / trials) + 1 / trials,
        );
      const old = state.cast[1].wounds.length;
      agree(exact.drop, ({ status }) => status !== 'up');
      exact.damage.forEach((chance, k) => agree(chance, ({ wounds }) => (wounds[old]?.amount ?? 0) === k));
      for (const id of ['bleeding', 'frozen', 'rattled'])
        agree(chanceOf(exact, id), ({ conditions }) => conditions.some((condition) => condition.id === id));
    }
  },
);

test('Willpower is ranked for a flanking burst in a crowd as it is for the same shot paid for beforehand', () => {
  const gunner = { side: 'survivors', skills: { firearms: 2 }, weapons: ['small-smg'], at: [0, 9] };
  const cast = {
    gunner,
    mate: { ...gunner, at: [9, 0] },
    walker: { template: 'zombie', count: 5, at: [0, 0] },
  };
  const fight = scene({ cast }).attack('mate', 'walker-1', { dice: { mate: [1, 1, 1, 1] } });
  const burst = { do: 'attack', who: 'gunner', target: 'walker-1', burst: 'medium', targets: ['walker-2'] };
  const ranked = actionOdds(fight.book, fight.state, burst).willpower.uses.find(({ id }) => id === 'dice');
  const paid = actionOdds(fight.book, fight.state, { ...burst, willpower: 'dice' });
  expect(paid.pool.pool).toBe(9);
  expect(ranked.worth).toBeCloseTo(paid.willpower.uses.find(({ id }) => id === 'dice').worth, 3);
});
