import { describe, expect, test } from 'vitest';
import { duel, faces, scene, shooter, shot } from '../../../test/support/moments.ts';
import { seatOf } from '../../../test/support/scene.ts';
import { lines, offered, said, zombie } from '../../../test/support/siege.ts';

const MARK = seatOf('mark');
const night = (raider = {}, mark = {}, more = {}) =>
  duel('core', { at: [0, 0], ...raider }, { at: [10, 0], ...mark }, { light: 'dark', ...more });
const sees = (fight, who = 'raider', target = 'mark') => fight.who(who).aware[target];

test('in the dark nobody is seen, an attack is a chance die, and nerve is untouched', () => {
  const fight = duel('combined', { at: [0, 0] }, { at: [10, 0] }, { light: 'dark' });
  expect([sees(fight), lines(fight, shot())['Fighting blind']]).toEqual([undefined, -6]);
  expect(fight.do(shot({ dice: { raider: [2] } })).roll('nerve').pool).toBe(4);
});

test.each([
  ['dim light', {}, {}, { light: 'dim' }, 7],
  ["dim light, at arm's length", {}, { at: [1, 0] }, { light: 'dim' }, 6],
  ['a flashlight', { items: ['flashlight'] }, {}, {}, 8],
  ['a flashlight at 20 yards', { items: ['flashlight'] }, { at: [18.28, 0] }, {}, 8],
  ['a flashlight past its reach', { items: ['flashlight'] }, { at: [18.3, 0] }, {}, 0],
  ["the target's own flashlight", {}, { items: ['flashlight'], at: [30, 0] }, {}, 6],
  ['a flare that is not lit', { items: ['flare'] }, {}, {}, 0],
  ['a lamp by the target', {}, {}, { lights: [{ at: [12, 0], radius: 3 }] }, 8],
  ['a lamp by the shooter', {}, {}, { lights: [{ at: [0, 1], radius: 3 }] }, 0],
  [
    'a lamp behind a wall',
    {},
    {},
    { lights: [{ at: [12, 0], radius: 3 }], walls: [{ from: [11, -5], to: [11, 5] }] },
    0,
  ],
  ['darksight', { traits: ['darksight'] }, {}, {}, 8],
  [
    'a dark cellar by day',
    {},
    {},
    {
      light: 'day',
      areas: [
        {
          kind: 'light',
          light: 'dark',
          outline: [
            [8, -2],
            [12, -2],
            [12, 2],
            [8, 2],
          ],
        },
      ],
    },
    0,
  ],
  ['a night scope at short range', { items: ['night-scope'] }, {}, {}, 7],
  ['a night scope at medium range', { items: ['night-scope'] }, { at: [30, 0] }, {}, 6],
  ['a night scope at long range', { items: ['night-scope'] }, { at: [60, 0] }, {}, 5],
  ['a thermal scope, at a vampire', { items: ['thermal-scope'] }, { template: 'vampire' }, {}, 0],
  ['a night scope in dim light', { items: ['night-scope'] }, {}, { light: 'dim' }, 8],
  ['a night scope under a lamp', { items: ['night-scope'] }, {}, { lights: [{ at: [0, 1], radius: 3 }] }, 0],
  ['a thermal scope at medium range', { items: ['thermal-scope'] }, { at: [30, 0] }, {}, 8],
  ['a thermal scope at long range', { items: ['thermal-scope'] }, { at: [60, 0] }, {}, 7],
  ['a thermal scope on a cold body', { items: ['thermal-scope'] }, { traits: ['undead'] }, {}, 0],
  ['a scope, with a club', { items: ['night-scope'], weapons: ['club'] }, { at: [1, 0] }, {}, 0],
])('a pool of 8 with %s', (_, raider, mark, more, dice) => {
  expect(night(raider, mark, more).pool(shot())).toBe(dice);
});

test('without positions, a flashlight reaches as far as the step says', () => {
  const fight = duel('core', { items: ['flashlight'] }, {}, { light: 'dark' });
  expect([{}, { distance: 15 }, { distance: 19 }].map((step) => fight.pool(shot(step)))).toEqual([8, 8, 0]);
  expect(duel('core', {}, {}, { light: 'dark' }).pool(shot())).toBe(0);
});

test('covering fire and wrestling need no light', () => {
  const fight = duel('firefight', { at: [0, 0] }, { at: [1, 0] }, { light: 'dark' });
  expect(fight.pool({ ...shot(), do: 'covering-fire' })).toBe(6);
  fight.do({ do: 'grapple', who: 'raider', target: 'mark', dice: { raider: [10, 2] } });
  expect(fight.pool({ do: 'wrestle', who: 'raider', modifier: 3 })).toBe(2);
});

test('there is no Defense against someone who cannot be seen', () => {
  const fight = night({ traits: ['darksight'] }, { at: [1, 0] });
  expect(lines(fight, shot()).Defense).toBeUndefined();
  expect(lines(fight.do({ do: 'edit', who: 'mark', set: { items: ['lantern'] } }), shot()).Defense).toBe(-2);
});

test('a light gives its bearer away until it is switched off or handed on', () => {
  const fight = night(
    {},
    { items: ['flashlight', 'flare'], at: [40, 0] },
    { cast: { pal: { side: 'survivors', at: [90, 0] } } },
  );
  expect([sees(fight), sees(fight, 'mark', 'raider')]).toEqual(['seen', undefined]);
  expect([said(fight.do({ do: 'light', who: 'mark' })), sees(fight)]).toEqual([
    ['Mark switches off the light.'],
    'tracked',
  ]);
  expect([said(fight.do({ do: 'light', who: 'mark' })), sees(fight)]).toEqual([
    ['Mark switches on a light.'],
    'seen',
  ]);
  fight.do({ do: 'give', who: 'mark', target: 'pal', item: 'flashlight' });
  expect([sees(fight), sees(fight, 'raider', 'pal')]).toEqual(['tracked', 'seen']);
  expect(() => fight.do({ do: 'light', who: 'mark' })).toThrow('Mark carries no light.');
});

test("a gun's flash gives its place, unless it is suppressed", () => {
  expect(sees(night().do(shot()), 'mark', 'raider')).toBe('tracked');
  expect(
    sees(night({ items: ['suppressor'] }).do(shot({ dice: { raider: [2] } })), 'mark', 'raider'),
  ).toBeUndefined();
});

test('a night scope that began its turn in the light works again a turn later', () => {
  const fight = night(
    { items: ['night-scope'] },
    { at: [15, 0] },
    { lights: [{ at: [0, 1], radius: 2 }] },
  ).start('raider', 'mark');
  expect(fight.do({ do: 'move', who: 'raider', to: [5, 0] }).pool(shot())).toBe(0);
  expect([fight.endTurn().endTurn().pool(shot()), sees(fight)]).toEqual([7, 'seen']);
});

test('a flare lights where it lands, for a quarter of an hour', () => {
  const fight = night(
    { items: [{ id: 'flare', count: 1 }], skills: { firearms: 3, athletics: 1 } },
    { at: [20, 0] },
  );
  expect(() => fight.do({ do: 'flare', who: 'raider', at: [19, 0] })).toThrow('too far to throw');
  expect(sees(fight.do({ do: 'flare', who: 'raider', at: [15, 0] }))).toBe('seen');
  expect(offered(fight, 'raider')).not.toContain('flare');
  expect(sees(fight.restart().do({ do: 'wait', minutes: 14 }))).toBe('seen');
  expect(sees(fight.do({ do: 'wait', minutes: 1 }))).toBe('tracked');
});

test.each([
  ['day', 4],
  ['dim', 3],
  ['dark', 1],
])('looking round in %s light takes %i dice', (light, dice) => {
  const fight = night({}, {}, { light });
  expect([{}, { target: 'mark' }].map((step) => fight.pool({ do: 'spot', who: 'raider', ...step }))).toEqual([
    dice,
    dice,
  ]);
  expect(offered(fight, 'raider').includes('listen')).toBe(light !== 'day');
});

describe('the worked example: Perception 5, quarry on leaves, heavy traffic', () => {
  const listened = (successes, mark = {}, more = {}) =>
    night({ attributes: { dexterity: 2, wits: 3 }, player: true }, mark).do({
      do: 'listen',
      who: 'raider',
      footing: 'leaves',
      din: true,
      dice: { raider: faces(successes, Math.max(3, successes)) },
      ...more,
    });

  test('is 3 dice, in secret, and on a success a pool of 7 attacks with 4', () => {
    const fight = listened(1);
    expect([fight.roll('listen').pool, fight.pool(shot())]).toEqual([3, 4]);
    expect([said(fight, seatOf('raider')), sees(fight)]).toEqual([
      ['Raider hears where someone is.'],
      'tracked',
    ]);
  });

  test('is a chance die on a failure, and -2 on an exceptional success', () => {
    expect([listened(0).pool(shot()), listened(5, {}, { modifier: 2 }).pool(shot())]).toEqual([0, 5]);
  });

  test('hears nobody past 20 m, or hidden by the GM', () => {
    for (const mark of [{ at: [21, 0] }, { hidden: true }])
      expect(said(listened(1, mark)).at(-1)).toBe('Raider hears nobody.');
  });
});

test('what was heard lasts through the next turn, and no longer', () => {
  const fight = night()
    .start('raider', 'mark')
    .do({ do: 'listen', who: 'raider', footing: 'twigs', dice: { raider: faces(1, 7) } });
  expect([fight.endTurn().endTurn().pool(shot()), fight.endTurn().endTurn().pool(shot())]).toEqual([5, 0]);
});

describe("a player's map at night", () => {
  const barn = { from: [30, 0], to: [30, 10], id: 'barn' };
  const field = (mark, lights) =>
    scene({
      rules: 'core',
      light: 'dark',
      map: { width: 40, height: 10 },
      walls: [barn],
      lights,
      cast: { mark: shooter({ side: 'survivors', player: true, at: [2, 5], ...mark }), z: zombie([28, 5]) },
    });
  const shown = (fight) => [
    fight.view(MARK).map.walls.length,
    fight.view(MARK).cast.length,
    fight.view(MARK).map.lights.length,
  ];

  test('shows only what is lit and in sight', () => {
    expect(shown(field({ items: ['flashlight'] }))).toEqual([0, 1, 0]);
    expect(shown(field({ items: ['flashlight'] }).do({ do: 'move', who: 'mark', to: [15, 5] }))).toEqual([
      1, 2, 0,
    ]);
    expect(shown(field({}, [{ at: [27, 5], radius: 4 }]))).toEqual([1, 2, 1]);
    expect(shown(field({ traits: ['darksight'] }))).toEqual([1, 2, 0]);
  });

  test('is the same whatever burns behind a wall', () => {
    expect(field({}, [{ at: [33, 5], radius: 9 }]).view(MARK)).toEqual(field({}).view(MARK));
  });

  test('counts the light on someone from a lamp that the player cannot see', () => {
    const fight = field({}, [{ at: [28, 9], radius: 5 }]).do({
      do: 'edit-map',
      walls: [{ from: [20, 6], to: [20, 10] }],
    });
    expect(fight.view(MARK).map.lights).toEqual([]);
    const attack = { do: 'attack', who: 'mark', target: 'z' };
    expect(fight.preview(attack, MARK).pool.pool).toBe(6);
  });
});
