import { expect, test } from 'vitest';
import { brawler, duel, faces, kinds, shot, survivor, turnOf } from '../../../test/support/moments.ts';

const W = 'war-of-the-dead';
const ruled = (rulings) => ({ preset: W, rulings });
const miss = (nerve, who = 'raider') => shot({ who, dice: { [who]: faces(0, 8), mark: nerve } });
const PANIC = [7, 7, 1, 2];
const punch = { do: 'attack', who: 'mark', target: 'raider' };
const frightened = (mark = {}, rules = W, more = {}) =>
  duel(rules, {}, { skills: { brawl: 5 }, ...mark }, more)
    .start('raider', ...Object.keys(more.cast ?? {}), 'mark')
    .do(miss(PANIC));

test('a miss still calls for nerve, and a success costs nothing', () => {
  const fight = duel(W).do(miss([8, 1, 1, 1]));
  expect([kinds(fight), fight.conditions('mark')]).toEqual([['attack', 'nerve'], []]);
});

test("the choice to pay comes with the victim's turn, and the point buys nothing else", () => {
  const fight = frightened({ willpowerLeft: 3 });
  expect([fight.conditions('mark'), fight.willpower('mark')]).toEqual([['frozen'], 3]);
  fight.endTurn({ answers: { mark: { 'pay-to-act': 'pay' } } });
  expect([fight.conditions('mark'), fight.willpower('mark'), fight.pool(punch)]).toEqual([[], 2, 5]);
  expect(() => fight.do({ ...punch, willpower: 'dice' })).toThrow(/this round's point/);
});

test.each([
  ['has no Willpower', { willpowerLeft: 0 }, {}],
  ['will not pay', {}, { mark: { 'pay-to-act': 'decline' } }],
])('someone who %s loses one action', (_, mark, answers) => {
  const fight = frightened(mark).endTurn({ answers });
  expect(() => fight.do(punch)).toThrow(/frozen/);
  expect(kinds(turnOf(fight, 'mark').do(punch))).toEqual(['attack']);
});

test('a surprise round, which had no action to lose, does not sit out the freeze', () => {
  const fight = duel(W, {}, { willpowerLeft: 0 }).do({
    do: 'start-fight',
    order: ['raider', 'mark'],
    surprised: ['mark'],
  });
  fight.do(miss(PANIC)).endTurn();
  expect(() => turnOf(fight, 'mark').do(punch)).toThrow(/frozen/);
  expect(kinds(turnOf(fight, 'mark').do(punch))).toEqual(['attack']);
});

test('the frozen keep their Defense', () => {
  expect(frightened().preview(shot({ distance: 1, force: true })).pool.pool).toBe(6);
});

test("a comrade's action at arm's length ends it, with no roll", () => {
  const snap = { do: 'snap-out', who: 'friend', target: 'mark' };
  const beside = (x) =>
    frightened({ willpowerLeft: 0, at: [0, 0] }, W, { cast: { friend: survivor({ at: [x, 0] }) } }).endTurn();
  expect(() => beside(5).do(snap)).toThrow(/out of reach/);
  const fight = beside(1).do(snap);
  expect(kinds(fight)).toEqual([]);
  expect(() => fight.attack('friend', 'raider')).toThrow(/no action left/);
  expect(kinds(fight.endTurn().do(punch))).toEqual(['attack']);
});

test('the roll follows the damage, so the new wound counts', () => {
  expect(
    duel(W)
      .do(shot({ dice: { raider: faces(6, 8) } }))
      .roll('nerve').pool,
  ).toBe(2);
});

test.each([
  ['a club', W, brawler('club'), {}],
  ['a crossbow', W, { weapons: ['crossbow'] }, {}],
  ['a shot at the fearless', W, {}, { traits: ['fearless'] }],
  ['a shot with the rule off', { preset: W, without: ['freezing-under-fire'] }, {}, {}],
])('%s calls for no nerve', (_, rules, raider, mark) => {
  expect(kinds(duel(rules, raider, mark).do(shot({ modifier: -20, dice: { raider: [2] } })))).toEqual([
    'attack',
  ]);
});

test.each([
  ['next-action', 3],
  ['reactions-only', 4],
])('with freezing.cost %s, the victim cannot dodge, and acts with %i Willpower left', (cost, left) => {
  const fight = frightened({}, ruled({ 'freezing.cost': cost }));
  expect(() => fight.do({ do: 'dodge', who: 'mark' })).toThrow(/frozen/);
  expect(fight.endTurn().do(punch).willpower('mark')).toBe(left);
});

test.each([
  ['per-attack', [1, 1, 1, 1]],
  ['per-round', [1, 0, 1, 1]],
  ['per-scene', [1, 0, 0, 1]],
])('with freezing.rolls %s, two shots, one next round and one next scene call for %j', (often, expected) => {
  const fight = duel(ruled({ 'freezing.rolls': often }));
  const fire = () => fight.do(miss([])).rolls('nerve').length;
  const counts = [fire(), fire()];
  fight.do({ do: 'wait', rounds: 1 });
  counts.push(fire());
  fight.do({ do: 'end-scene' });
  expect([...counts, fire()]).toEqual(expected);
});
