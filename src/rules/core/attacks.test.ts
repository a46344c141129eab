import { describe, expect, test } from 'vitest';
import { blade, brawler, duel, faces, gun, shot, survivor, turnOf } from '../../../test/support/moments.ts';

const yards = { units: 'yards' };
const aim = { do: 'aim', who: 'raider', target: 'mark' };

describe('aim', () => {
  const cast = { other: survivor() };

  test('is +1 a turn up to +3, at that target, for one shot', () => {
    const fight = duel('core', {}, {}, { cast }).start('raider');
    expect([1, 2, 3, 4].map(() => turnOf(fight.do(aim), 'raider').pool(shot()))).toEqual([9, 10, 11, 11]);
    expect(fight.pool(shot({ target: 'other' }))).toBe(8);
    expect(turnOf(fight.do(shot({ dice: { raider: faces(0, 11) } })), 'raider').pool(shot())).toBe(8);
  });

  test('is lost by doing something else', () => {
    expect(duel('core').do(aim).do({ do: 'dodge', who: 'raider' }).pool(shot())).toBe(8);
  });
});

describe('a burst', () => {
  const crowd = (weapon = gun(2, { automatic: true, clip: 25 })) =>
    duel('core', { weapons: [weapon] }, {}, { cast: { z: survivor({ count: 4 }) } });
  const fire = (burst, targets) => {
    const fight = crowd().do(shot({ burst, targets }));
    return [fight.rolls('attack').map(({ pool }) => pool), 25 - fight.who('raider').weapons[0].loaded];
  };

  test.each([
    ['short', [], [9], 3],
    ['medium', [], [10], 10],
    ['long', [], [11], 20],
    ['medium', ['z-1'], [8, 8], 10],
    ['medium', ['z-1', 'z-2'], [7, 7, 7], 10],
    ['long', ['z-1', 'z-2', 'z-3', 'z-4'], [6, 6, 6, 6, 6], 20],
  ])('that is %s, also covering %j, rolls %j and spends %i rounds', (burst, targets, pools, rounds) => {
    expect(fire(burst, targets)).toEqual([pools, rounds]);
  });

  test('needs an automatic weapon, enough rounds and few enough targets', () => {
    expect(() => crowd(gun()).do(shot({ burst: 'short' }))).toThrow(/automatic/);
    expect(() =>
      crowd()
        .do(shot({ burst: 'long' }))
        .do(shot({ burst: 'medium' })),
    ).toThrow(/takes 10 rounds/);
    expect(() => fire('short', ['z-1'])).toThrow(/at most 1 target/);
    expect(() => fire('medium', ['z-1', 'z-2', 'z-3'])).toThrow(/at most 3 targets/);
  });
});

describe('giving up Defense', () => {
  const brawl = (x) =>
    duel(
      'core',
      { ...brawler(), at: x && [x, 0] },
      { ...brawler(), side: 'survivors', at: x && [0, 0], derived: { health: 30 } },
      yards,
    ).start('raider', 'mark');
  const counter = { do: 'attack', who: 'mark', target: 'raider' };

  test('an all-out attack is +2, and leaves no Defense for the round', () => {
    const fight = brawl().do(shot({ allOut: true }));
    expect([fight.roll().pool, fight.endTurn().pool(counter)]).toEqual([6, 6]);
    expect(turnOf(fight, 'mark').pool(counter)).toBe(4);
  });

  test('a charge covers twice Speed, and leaves none either', () => {
    const fight = brawl(21).do(shot({ charge: true }));
    expect([fight.roll().pool, fight.endTurn().pool(counter)]).toEqual([4, 6]);
    expect(() => brawl(23).do(shot({ charge: true }))).toThrow(/too far/);
  });

  test('a charge heeds what is given by hand', () => {
    expect(
      brawl(10)
        .do(shot({ charge: true, concealment: 2 }))
        .roll().pool,
    ).toBe(2);
    expect(
      brawl()
        .do(shot({ charge: true, distance: 21 }))
        .roll().pool,
    ).toBe(4);
    expect(() => brawl().do(shot({ charge: true, distance: 23 }))).toThrow(/too far/);
  });
});

describe('a thrown weapon', () => {
  const thrower = (weapon) =>
    duel(
      'core',
      {
        attributes: { strength: 3, dexterity: 3 },
        skills: { athletics: 3 },
        weapons: [{ ...blade, size: 1, ...weapon }],
      },
      {},
      yards,
    );
  const pools = (weapon, distances) =>
    distances.map((distance) => thrower(weapon).pool(shot({ thrown: true, distance })));

  test('has a short range of Strength + Dexterity + Athletics - Size, doubled if aerodynamic', () => {
    expect(pools({}, [8, 8.1, 16, 16.1, 32, 32.1])).toEqual([5, 3, 3, 1, 1, 0]);
    expect(pools({ aerodynamic: true }, [16, 16.1, 32.1, 64, 64.1])).toEqual([5, 3, 1, 1, 0]);
  });

  test('leaves the hand', () => {
    expect(() =>
      thrower()
        .do(shot({ thrown: true }))
        .do(shot({ thrown: true })),
    ).toThrow(/nothing in hand/);
  });
});
