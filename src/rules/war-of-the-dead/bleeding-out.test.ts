import { describe, expect, test } from 'vitest';
import {
  alone,
  brawler,
  duel,
  faces,
  kinds,
  roll,
  scene,
  shot,
  status,
  survivor,
} from '../../../test/support/moments.ts';

const W = 'war-of-the-dead';
const cast = { medic: survivor({ attributes: { intelligence: 3 }, skills: { medicine: 2 } }) };
const hit = (successes, dice = 8) => shot({ dice: { raider: faces(successes, dice) } });
const treat = (dice) => ({ do: 'stabilize', who: 'medic', target: 'mark', dice: { medic: dice } });
const rounds = (count, dice = []) => ({ do: 'wait', rounds: count, dice: { mark: dice } });
const bleeds = (fight) => fight.conditions('mark').filter((id) => id === 'bleeding').length;

describe('what bleeds', () => {
  test('two nicks of a knife do not, and one cut of 2 does', () => {
    const fight = duel(W, brawler('knife')).do(hit(1, 5)).do(hit(1, 5));
    expect([fight.wounds('mark'), bleeds(fight)]).toEqual(['2L', 0]);
    expect(bleeds(fight.do(hit(2, 5)))).toBe(1);
  });

  test.each([
    ['a fist', brawler(), {}, hit(4, 4), '4B'],
    ['a fist to the head', brawler(), {}, { ...hit(2, 3), called: 'head', modifier: 4 }, '2A'],
    ['a bullet that a vest turned', {}, { armor: 'kevlar-vest' }, hit(3, 6), '3B'],
    ['a bullet in a zombie', {}, { template: 'zombie' }, hit(3), '3L'],
  ])('%s does not', (_, raider, mark, step, wounds) => {
    const fight = duel(W, raider, mark).do(step);
    expect([fight.wounds('mark'), bleeds(fight)]).toEqual([wounds, 0]);
  });

  test('claws and shrapnel do', () => {
    const clawed = scene({ rules: W, cast: { raider: { template: 'zombie' }, mark: survivor() } });
    expect(bleeds(clawed.do(hit(2, 2)))).toBe(1);
    const blast = { do: 'explode', at: [0, 0], blast: 4, damage: 2, dice: { mark: [8, 8] } };
    expect(bleeds(alone(W, { at: [5, 0] }).do(blast))).toBe(1);
  });

  test('nothing does with the rule off', () => {
    const fight = duel({ preset: W, without: ['bleeding-out'] })
      .do(hit(3))
      .do(rounds(5));
    expect([fight.wounds('mark'), bleeds(fight)]).toEqual(['3L', 0]);
  });
});

test('one untreated wound of 2 kills in 17 turns', () => {
  const fight = duel(W).do(hit(2)).do(rounds(3));
  expect([fight.wounds('mark'), fight.pool(roll(5))]).toEqual(['2L+3B', 4]);
  expect(kinds(fight.do(rounds(1)))).toEqual([]);
  fight.do(rounds(1, [8, 2]));
  expect([fight.wounds('mark'), kinds(fight)]).toEqual(['2L+5B', ['stay-conscious']]);
  expect(fight.do(rounds(1)).wounds('mark')).toBe('3L+4B');
  expect([fight.do(rounds(4)).wounds('mark'), status(fight)]).toEqual(['7L', 'dying']);
  expect(status(fight.do(rounds(6)))).toBe('dying');
  expect([fight.do(rounds(1)).wounds('mark'), status(fight)]).toEqual(['7A', 'dead']);
});

test("in a fight the tick comes as the victim's turn starts, even a turn lost to fear", () => {
  const fight = duel(W, {}, { willpowerLeft: 0 }).start('raider', 'mark');
  fight.do(shot({ dice: { raider: faces(2, 8), mark: faces(0, 4) } }));
  expect(fight.wounds('mark')).toBe('2L');
  expect(fight.endTurn().wounds('mark')).toBe('2L+1B');
  expect(fight.endTurn().wounds('mark')).toBe('2L+1B');
  expect(fight.endTurn().wounds('mark')).toBe('2L+2B');
});

describe('wounds of 2 and 3', () => {
  const shotTwice = (per) =>
    duel({ preset: W, rulings: { 'bleeding.per': per } }, {}, { derived: { health: 12 } }, { cast })
      .do(hit(2))
      .do(hit(3));

  test('bleed and are treated one by one, and nothing heals', () => {
    const fight = shotTwice('wound');
    expect(fight.do(rounds(1)).wounds('mark')).toBe('5L+2B');
    expect(fight.do(treat([8, 1])).roll().pool).toBe(2);
    expect(fight.do(rounds(1)).wounds('mark')).toBe('5L+3B');
    expect(
      fight
        .do(treat([8, 1, 1]))
        .do(rounds(1))
        .wounds('mark'),
    ).toBe('5L+3B');
  });

  test('bleed and are treated as one with bleeding.per victim', () => {
    const fight = shotTwice('victim');
    expect(fight.do(rounds(1)).wounds('mark')).toBe('5L+1B');
    expect(bleeds(fight.do(treat([8, 1])))).toBe(0);
  });
});

test('with no Medicine, treating oneself is a chance die, and can be tried again', () => {
  const fight = duel(W).do(hit(2));
  const selfAid = (dice) => fight.do({ do: 'stabilize', who: 'mark', target: 'mark', dice: { mark: dice } });
  expect([selfAid([9]).roll().pool, bleeds(fight)]).toEqual([0, 1]);
  expect(bleeds(selfAid([10, 3]))).toBe(0);
});

test.each([
  [true, 3],
  [false, 5],
])('with bleeding.aggravated-counts %s, a head wound of 2 is treated with %i dice of 5', (value, dice) => {
  const fight = duel({ preset: W, rulings: { 'bleeding.aggravated-counts': value } }, {}, {}, { cast });
  fight.do({ ...hit(2, 3), called: 'head' });
  expect(fight.pool({ do: 'stabilize', who: 'medic', target: 'mark' })).toBe(dice);
});

test('the scene does not end until the GM has ruled on whoever bleeds', () => {
  const bleeding = () => duel(W).do(hit(2));
  expect(() => bleeding().do({ do: 'end-scene' })).toThrow(/first aid/);
  const saved = bleeding().do({ do: 'end-scene', untreated: 'stabilize' });
  expect([saved.wounds('mark'), bleeds(saved)]).toEqual(['2L', 0]);
  expect(status(bleeding().do({ do: 'end-scene', untreated: 'play-out' }))).toBe('dead');
});
