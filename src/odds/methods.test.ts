import { expect, test } from 'vitest';
import { gun, scene, shooter } from '../../test/support/scene.ts';
import { seededDice } from '../dice/port.ts';
import { play } from '../engine/play/send.ts';
import { WorkingGame } from '../engine/play/working-game.ts';
import { defineRule } from '../engine/surface.ts';
import { rulebookWith } from '../rules/index.ts';
import { actionOdds } from './action.ts';

const SHOT = { do: 'attack', who: 'a', target: 'b' };
const cast = {
  a: shooter(),
  b: { side: 'x', attributes: { stamina: 5 } },
  ally: shooter({ attributes: { wits: 3 } }),
};
const wound = (game, id, amount) => game.hurt(game.get(id), { amount, type: 'bashing', cause: 'The rule' });

function meanDamage({ book, state }, command, id, plays) {
  const dice = seededDice(11);
  let total = 0;
  for (let i = 0; i < plays; i++) {
    const game = new WorkingGame(book, state, {
      dice,
      silent: true,
      answerer: (_, { options }) => options[0].id,
    });
    play(game, command);
    for (const { amount } of game.get(id).wounds) total += amount;
  }
  return total / plays;
}

test.each([
  [
    'reads a bystander',
    'b',
    false,
    { afterHit: (game) => wound(game, 'b', game.get('ally').sheet.attributes.wits) },
  ],
  ['hurts a bystander', 'ally', false, { afterHit: (game, { roll }) => wound(game, 'ally', roll.successes) }],
  [
    'counts every success of a nerve roll',
    'b',
    false,
    { afterRoll: (game, roll) => roll.kind === 'nerve' && wound(game, 'b', roll.successes) },
  ],
  [
    'rolls for a bystander, and uses that',
    'b',
    false,
    {
      afterHit: (game) =>
        game.roll(game.pool(game.get('ally'), { kind: 'perception', traits: ['wits'] }), null, {
          automatic: true,
          fixed: true,
        }),
      afterRoll: (game, roll) => roll.who === 'ally' && wound(game, 'b', roll.successes),
    },
  ],
  [
    'looks at the faces',
    'b',
    true,
    { afterHit: (game, { roll }) => wound(game, 'b', roll.faces.filter((face) => face === 1).length) },
  ],
])('the odds agree with 20,000 played attacks under a rule that %s', (_, victim, sampled, hooks) => {
  const fight = scene(
    { rules: 'war-of-the-dead', cast },
    rulebookWith([defineRule({ id: 'ours', summary: 'A test.', ...hooks })]),
  );
  const odds = actionOdds(fight.book, fight.state, SHOT);
  const { meanDamage: mean } = odds.victims.find(({ id }) => id === victim);
  expect(odds.sampled !== undefined).toBe(sampled);
  expect(Math.abs(mean - meanDamage(fight, SHOT, victim, 20_000))).toBeLessThan(sampled ? 0.1 : 0.06);
  if (victim === 'b') expect(odds.willpower.uses.find(({ id }) => id === 'keep').worth).toBeCloseTo(mean, 6);
});

function crossing(watchers) {
  const fight = scene({
    cast: { w: shooter({ count: watchers, at: [10, 0], weapons: [gun(0)] }), b: { side: 'x', at: [0, 0] } },
  });
  const ids = fight.state.cast.map(({ id }) => id);
  fight.start(...ids);
  for (const who of ids.slice(0, -1)) fight.do({ do: 'watch', who }).endTurn();
  return fight;
}

const horde = () =>
  scene({ cast: { z: { template: 'zombie', count: 18, at: [1, 0] }, b: { side: 'x', at: [0, 0] } } }).start(
    ...Array.from({ length: 18 }, (_, i) => `z-${i + 1}`),
  );

test.each([
  ['a move past six watchers', () => crossing(6), { do: 'move', who: 'b', to: [0, 3] }],
  ['a horde of 18', horde, { do: 'horde', who: 'z-1', claws: true }],
])('%s gets an estimate that says so', (_, setUp, command) => {
  const fight = setUp();
  const { sampled, truncation, victims, pool } = actionOdds(fight.book, fight.state, command);
  expect([sampled > 1000, truncation < 0.04, pool]).toEqual([true, true, null]);
  expect(Math.abs(victims[0].meanDamage - meanDamage(fight, command, 'b', 1500))).toBeLessThan(0.25);
});

test("the host's clock cuts an estimate short, and the margin widens", () => {
  const fight = horde();
  let now = 0;
  const { sampled, truncation } = actionOdds(
    fight.book,
    fight.state,
    { do: 'horde', who: 'z-1' },
    () => (now += 50),
  );
  expect(sampled).toBeLessThan(40);
  expect(truncation).toBeGreaterThan(0.15);
});
