import { describe, expect, test } from 'vitest';
import { alone, duel, faces, kinds, shot } from '../../../test/support/moments.ts';
import { seatOf } from '../../../test/support/scene.ts';
import { lines, offered, said } from '../../../test/support/siege.ts';
import { authorize } from '../../view/index.ts';

const box = (left, right) => [
  [left, 0],
  [right, 0],
  [right, 10],
  [left, 10],
];
const roof = (height) => ({ areas: [{ kind: 'raised', name: 'Roof', outline: box(5, 10), height }] });
const climber = { at: [4, 5], attributes: { strength: 3 }, skills: { athletics: 2 } };
const climb = (to, successes, more = {}) => ({
  do: 'climb',
  who: 'mark',
  to,
  dice: successes === undefined ? {} : { mark: faces(successes, 5) },
  ...more,
});
const stands = (fight) => [fight.who('mark').at, fight.who('mark').elevation];

describe('height', () => {
  test('range is measured in three dimensions, and a close attack needs reach', () => {
    expect(duel('core', { at: [0, 0], elevation: 15 }, { at: [15, 0] }).pool(shot())).toBe(6);
    expect(() =>
      duel('core', { at: [0, 0], weapons: ['club'] }, { at: [1, 0], elevation: 3 }).do(shot()),
    ).toThrow('3.2 m away, out of reach');
  });

  test.each([
    [0, 2, 'total'],
    [5, 2, undefined],
    [5, undefined, 'total'],
    [0, 1.2, undefined],
  ])('from %i m up, a wall of %s m halfway is cover: %s', (elevation, height, level) => {
    const fight = duel(
      'core',
      { at: [0, 5], elevation },
      { at: [10, 5] },
      { walls: [{ from: [5, 0], to: [5, 10], height }] },
    );
    expect(fight.preview(shot()).attack.cover?.level).toBe(level);
    expect([fight.who('raider').aware.mark, fight.who('mark').aware.raider]).toEqual(
      level ? [undefined, undefined] : ['seen', 'seen'],
    );
  });

  test.each([
    [1.2, 2],
    [0.7, 1],
    [0.3, undefined],
  ])('a wall of %f m hides someone close behind it at level %s', (height, level) => {
    const fight = duel(
      'core',
      { at: [0, 5] },
      { at: [10, 5] },
      { walls: [{ from: [9.5, 0], to: [9.5, 10], height }] },
    );
    expect(fight.preview(shot()).attack.cover?.level).toBe(level);
  });

  test('a shooter high above looks down past a car', () => {
    const from = (elevation) =>
      duel(
        'core',
        { at: [0, 5], elevation },
        { at: [10, 5] },
        { areas: [{ kind: 'cover', outline: box(7, 9) }] },
      ).preview(shot()).attack.cover?.level;
    expect([from(0), from(12)]).toEqual([2, undefined]);
  });

  test('a roof lifts whoever is placed on it, hides its far side, and lets them down if it is erased', () => {
    const fight = duel('core', { at: [2, 5] }, { at: [5.5, 5] }, roof(3));
    expect([stands(fight)[1], fight.who('raider').aware.mark]).toEqual([3, 'seen']);
    expect(fight.do({ do: 'move', who: 'mark', to: [9.8, 5] }).who('raider').aware.mark).toBe('tracked');
    expect(stands(fight.do({ do: 'edit-map', erase: [fight.state.map.areas[0].id] }))[1]).toBeUndefined();
  });

  test('nobody walks onto a roof, or off one', () => {
    expect(() => alone('core', climber, roof(3)).do({ do: 'move', who: 'mark', to: [6, 5] })).toThrow(
      'That takes a climb.',
    );
    expect(() => alone('core', { at: [6, 5] }, roof(3)).do({ do: 'move', who: 'mark', to: [4, 5] })).toThrow(
      'a climb or a jump down',
    );
  });
});

test('a success on Strength + Athletics climbs 10 feet, and a failure stays put', () => {
  const fight = alone('core', climber, roof(3));
  expect([said(fight.do(climb([6, 5], 0))).at(-1), stands(fight)]).toEqual([
    'Mark finds no hold.',
    [[4, 5], undefined],
  ]);
  expect([said(fight.do(climb([6, 5], 1))).at(-1), stands(fight)]).toEqual(['Mark climbs up.', [[6, 5], 3]]);
  expect([said(fight.do(climb([4, 5], 1))).at(-1), stands(fight)]).toEqual([
    'Mark climbs down.',
    [[4, 5], undefined],
  ]);
  expect(
    lines(fight, { do: 'climb', who: 'mark', to: [6, 5], aid: 'grapnel', surface: 'no-holds' }),
  ).toMatchObject({ Grapnel: 2, 'No Holds': -3 });
});

test('each extra minute on a climb is +1, to +3, and a fight has none to spare', () => {
  const fight = alone('core', climber, roof(3));
  const slowly = (minutes) => ({ do: 'climb', who: 'mark', to: [6, 5], minutes });
  expect([1, 3].map((minutes) => fight.pool(slowly(minutes)))).toEqual([6, 8]);
  expect(() => fight.do(slowly(4))).toThrow('3');
  expect(() => fight.start('mark').do(slowly(1))).toThrow('no minutes to spare');
});

test('a higher climb adds up its successes, takes too long for a fight, and a botch is a fall', () => {
  const halfway = () => alone('core', climber, roof(9)).do(climb([6, 5], 2));
  expect(stands(halfway().do(climb([6, 5], 1)))).toEqual([[6, 5], 9]);
  expect(
    halfway()
      .do({ do: 'move', who: 'mark', to: [3, 5] })
      .conditions('mark'),
  ).toEqual([]);
  expect(
    halfway()
      .do(climb([6, 5], 0, { modifier: -5, dice: { mark: [1, 2, 2, 2, 2] } }))
      .wounds('mark'),
  ).toBe('2B');
  expect(() =>
    halfway()
      .start('mark')
      .do(climb([6, 5])),
  ).toThrow('a minute a roll');
});

test.each([
  ['through the window', { walls: [{ from: [5, 0], to: [5, 10], kind: 'window' }] }],
  ['over the fence', { walls: [{ from: [5, 0], to: [5, 10], height: 1.3, name: 'Fence' }] }],
  ['over the low cover', { areas: [{ kind: 'cover', outline: box(5, 6) }] }],
])('climbing %s takes the action and no roll', (what, ground) => {
  const fight = alone('core', climber, ground).start('mark');
  expect(offered(fight)).toContain('climb');
  expect([said(fight.do(climb([7, 5]))), stands(fight)[0], fight.who('mark').acted]).toEqual([
    [`Mark climbs ${what}.`],
    [7, 5],
    true,
  ]);
  expect(offered(fight.do({ do: 'place', who: 'mark', at: [20, 5] }))).not.toContain('climb');
});

test.each([
  [{ walls: [{ from: [5, 0], to: [5, 10] }] }, [6, 5], 'The wall is too high to climb.'],
  [
    { walls: [{ from: [5, 0], to: [5, 10], kind: 'window', barricade: 1 }] },
    [6, 5],
    'The window is shut fast.',
  ],
  [{ areas: [{ kind: 'cover', outline: box(5, 6) }] }, [5.5, 5], 'the far side'],
  [roof(3), [3, 5], 'There is nothing to climb'],
  [roof(3), [11, 5], 'at most 6 m'],
  [{ ...roof(3), map: { width: 5.5, height: 10 } }, [6, 5], 'off the edge'],
  [{}, [6, 5], 'Mark is not on a map.'],
])('a climb is refused: %#', (ground, to, cause) => {
  expect(() => alone('core', climber, ground).do(climb(to))).toThrow(cause);
});

test('a player climbs through a window from their own seat, and a watcher gets a shot', () => {
  const fight = duel(
    'firefight',
    { at: [15, 5] },
    { ...climber, player: true },
    { walls: [{ from: [5, 0], to: [5, 10], kind: 'window' }] },
  );
  fight.start('raider', 'mark').do({ do: 'watch', who: 'raider' }).endTurn();
  fight.begin(authorize(fight.book, fight.state, seatOf('mark'), { do: 'climb', who: 'mark', to: [6, 5] }));
  expect(fight.prompt().kind).toBe('take-shot');
  expect(fight.answer('hold').who('mark').at).toEqual([6, 5]);
});

describe('a jump', () => {
  const jump = (more, successes) => ({
    do: 'jump',
    who: 'mark',
    dice: { mark: faces(successes, 5) },
    ...more,
  });

  test('the worked example: Size 5, running, 3 successes is 17 feet, and a 5-foot run-up is -3', () => {
    const fight = alone('core', climber);
    expect(said(fight.do(jump({ runUp: 10 }, 3))).at(-1)).toBe('Mark clears 17 feet.');
    expect(lines(fight, { do: 'jump', who: 'mark', runUp: 5 })['Short run-up']).toBe(-3);
    expect([jump({}, 3), jump({ runUp: 10 }, 0)].map((step) => said(fight.do(step)).at(-1))).toEqual([
      'Mark clears 6 feet across, or 3 up.',
      'Mark clears 0 feet.',
    ]);
  });

  test('down from a roof is a fall', () => {
    const fight = alone('core', { ...climber, at: [6, 5] }, roof(6)).do({
      do: 'jump',
      who: 'mark',
      to: [4, 5],
      dice: { mark: faces(1, 4) },
    });
    expect([stands(fight), fight.wounds('mark'), kinds(fight)]).toEqual([
      [[4, 5], undefined],
      '1B',
      ['fall'],
    ]);
    expect(() => fight.do({ do: 'jump', who: 'mark', to: [6, 5] })).toThrow('That takes a climb.');
  });

  test('between two roofs lands, or falls short into the gap', () => {
    const alley = { areas: [...roof(6).areas, { kind: 'raised', outline: box(13, 20), height: 6 }] };
    const leap = (successes, then = []) =>
      alone('core', { ...climber, at: [9.5, 5] }, alley).do(
        jump({ to: [13.5, 5], runUp: 10, dice: { mark: [...faces(successes, 5), ...then] } }),
      );
    expect(stands(leap(3))).toEqual([[13.5, 5], 6]);
    expect([stands(leap(1, faces(0, 4)))[1], leap(1, faces(0, 4)).wounds('mark')]).toEqual([undefined, '2B']);
  });
});
