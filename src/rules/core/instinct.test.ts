import { describe, expect, test } from 'vitest';
import { duel, scene, shot } from '../../../test/support/moments.ts';
import { seatOf } from '../../../test/support/scene.ts';
import { cabin, said, solid, zombie } from '../../../test/support/siege.ts';
import { authorize } from '../../view/index.ts';

const BODIES = { preset: 'core', rulings: { 'bodies.block': true } };
const at = (fight, id = 'z') => fight.who(id).at.map((metres) => Math.round(metres * 10) / 10);
const ids = (fight, group = 'z') => fight.state.cast.flatMap(({ id }) => (id.startsWith(group) ? [id] : []));
const begun = (fight) => fight.start(...ids(fight), 'mark');
/** The horde takes its turn, and the survivor passes. `told` is the log of the horde's part. */
function round(fight, step = {}) {
  fight.do({ do: 'horde', who: fight.state.fight.current, ...step });
  const [told, rolls] = [fight.said(), fight.rolls()];
  fight.endTurn();
  return { told, rolls };
}

test('an idle horde stays, and says why', () => {
  const fight = begun(cabin({ cast: { z: zombie([20, 5], { count: 2 }) } }));
  expect(round(fight).told).toContain(
    'A horde of 2 takes its turn. Idle: 2, each of which sees nobody and has heard nothing.',
  );
  expect(at(fight, 'z-1')).toEqual([20, 5]);
});

test('it goes to a noise, finds nobody, and stops', () => {
  const fight = begun(cabin({ cast: { z: zombie([20, 5]) } })).do({ do: 'noise', at: [20, 11] });
  expect([1, 2].map(() => round(fight) && at(fight))).toEqual([
    [20, 8.7],
    [20, 10.1],
  ]);
  expect(round(fight).told).toContain('Idle: 1, which found nobody at the place.');
  expect(fight.who('z').lead).toBeUndefined();
});

test('it goes to where it last saw its prey, and not to where they are', () => {
  const fight = scene({
    rules: 'core',
    cast: { mark: { side: 'x', at: [10, 5] }, z: zombie([0, 5]) },
    walls: [{ from: [5, 6], to: [5, 30] }],
  });
  begun(fight.do({ do: 'move', who: 'mark', to: [10, 25] }));
  for (let i = 0; i < 4; i++) {
    fight.do({ do: 'edit', who: 'mark', set: { hidden: true } });
    round(fight);
  }
  expect(at(fight)[1]).toBeLessThan(7);
  expect(at(fight)[0]).toBeGreaterThan(8);
});

test('it batters the barricade in its way, several at once, and pours through the breach', () => {
  const fight = cabin({
    rules: BODIES,
    door: { barricade: 1 },
    mark: { at: [3, 2], attributes: { stamina: 20 } },
    cast: { z: zombie([14, 5], { count: 8 }) },
  });
  begun(fight).do({ do: 'noise', at: [3, 2] });
  const rounds = Array.from({ length: 10 }, () => round(fight, { claws: true }));
  const batterers = rounds.map(({ rolls }) => rolls.filter(({ kind }) => kind === 'force').length);
  expect(Math.max(...batterers)).toBeGreaterThan(2);
  expect(solid(fight).structure).toBe(0);
  expect(rounds.map(({ told }) => told).join()).toContain('The door is battered, and is broken down.');
  expect(ids(fight).filter((id) => fight.who(id).at[0] < 10)).toHaveLength(8);
  expect(fight.wounds('mark')).not.toBe('');
});

test('it takes an open door nearby before it breaks a window', () => {
  const walls = [
    { id: 'pane', from: [5, 0], to: [5, 4], kind: 'window' },
    { from: [5, -30], to: [5, 0] },
    { from: [5, 6], to: [5, 30] },
  ];
  const through = (gap) => {
    const fight = begun(
      scene({
        rules: 'core',
        cast: { mark: { side: 'x', at: [8, 2] }, z: zombie([4, 2]) },
        walls: [...walls, { from: [5, 4], to: [5, 6], kind: 'door', open: gap }],
      }),
    );
    return round(fight).rolls.map(({ kind }) => kind);
  };
  expect([through(true), through(false)]).toEqual([[], ['force']]);
});

test('whoever has a mind opens the door, unless it is locked', () => {
  const tried = (door) => {
    const fight = begun(cabin({ door, cast: { z: { side: 'raiders', at: [13, 5] } } })).do({
      do: 'send',
      who: 'z',
      to: [5, 5],
    });
    return round(fight).told;
  };
  expect(tried({})).toContain('Z opens a door.');
  expect(tried({ locked: true })).toContain('Z batters the door.');
});

test('it stands under a roof that it cannot climb', () => {
  const areas = [
    {
      kind: 'raised',
      outline: [
        [5, 0],
        [9, 0],
        [9, 9],
        [5, 9],
      ],
      height: 3,
    },
  ];
  const fight = begun(
    scene({ rules: 'core', areas, cast: { mark: { side: 'x', at: [5.2, 5] }, z: zombie([2, 5]) } }),
  );
  round(fight);
  expect([
    round(fight).told.includes('Idle: 1, which can find no way there.'),
    at(fight),
    fight.wounds('mark'),
  ]).toEqual([true, [4.3, 5], '']);
});

test('in the dark it sets upon whoever it walks into', () => {
  const fight = begun(
    scene({ rules: 'core', light: 'dark', cast: { mark: { side: 'x', at: [4, 0] }, z: zombie([0, 0]) } }),
  ).do({ do: 'noise', at: [9, 0] });
  expect(round(fight).rolls).toMatchObject([{ kind: 'grapple', pool: 0 }]);
});

describe('the GM', () => {
  const field = () => begun(cabin({ cast: { z: zombie([20, 5], { count: 2 }) } }));

  test.each(['z', 'z-2'])('sends a group, named as %s, and no noise turns it', (who) => {
    const fight = field()
      .do({ do: 'send', who, to: [40, 5] })
      .do({ do: 'noise', at: [20, 20] })
      .restart();
    round(fight);
    expect(ids(fight).map((id) => at(fight, id))).toEqual([
      [23.7, 5],
      [23.7, 5],
    ]);
    expect(round(fight.do({ do: 'send', who })).told).toContain('heard nothing');
  });

  test('lets it wander, by a die, until it hears something', () => {
    const fight = field().do({ do: 'send', who: 'z', wander: true });
    round(fight, { dice: { 'z-1': [1], 'z-2': [6] } });
    expect(ids(fight).map((id) => at(fight, id))).toEqual([
      [23.7, 5],
      [16.3, 5],
    ]);
    expect(fight.do({ do: 'noise', at: [20, 20] }).who('z-1').lead.why).toBe('heard');
    expect(() => fight.do({ do: 'send', who: 'z', wander: true, to: [1, 1] })).toThrow('not both');
  });
});

describe('bodies', () => {
  const mobbed = (rules, place) => {
    const fight = begun(
      scene({
        rules,
        cast: {
          mark: { side: 'x', at: place?.([0, 0]), attributes: { stamina: 20 } },
          z: zombie(place?.([3, 0]), { count: 12 }),
        },
      }),
    );
    const most = Math.max(...[1, 2, 3].map(() => round(fight, { claws: true }).rolls.length));
    return { fight, most };
  };

  test('six reach one victim in the open, with or without positions, and twelve if the ruling is off', () => {
    const same = (point) => point;
    expect([mobbed(BODIES, same).most, mobbed(BODIES).most, mobbed('core', same).most]).toEqual([6, 6, 12]);
  });

  test('nobody ends on another', () => {
    const places = mobbed(BODIES, (point) => point).fight.state.cast.map((who) => who.at);
    const gaps = places.flatMap((a, i) =>
      places.slice(i + 1).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.6 - 1e-6);
  });

  test('an enemy blocks a doorway, a friend or a corpse does not, and in the open they are walked round', () => {
    const doorway = (rules, side) =>
      cabin({ rules, door: { open: true }, mark: { at: [5, 5] }, cast: { guard: { side, at: [10.1, 5] } } });
    const out = { do: 'move', who: 'mark', to: [14, 5] };
    expect(() => doorway(BODIES, 'x').do(out)).toThrow('An enemy is in the way.');
    const corpse = doorway(BODIES, 'x').do({ do: 'set-status', who: 'guard', status: 'dead' });
    for (const fight of [doorway('core', 'x'), doorway(BODIES, 'survivors'), corpse])
      expect(fight.do(out).who('mark').at).toEqual([14, 5]);
    const { cost } = duel(BODIES, { at: [5, 0] }, { at: [0, 0] }).preview({ ...out, to: [10, 0] }).move;
    expect(cost).toBeGreaterThan(10.1);
  });

  test('a player who walks into someone in the dark is stopped, and one who aims at a friend stops beside them', () => {
    const fight = scene({
      rules: BODIES,
      light: 'dark',
      cast: {
        mark: { side: 'x', player: true, at: [0, 0] },
        pal: { side: 'x', at: [0, 5] },
        z: zombie([6, 0]),
      },
    });
    const walk = (to) =>
      fight.begin(authorize(fight.book, fight.state, seatOf('mark'), { do: 'move', who: 'mark', to }));
    expect([said(walk([9, 0]), seatOf('mark')).at(-1), at(fight, 'mark')]).toEqual([
      'Mark stops short: someone is in the way.',
      [5, 0],
    ]);
    const [x, y] = walk([0, 5]).who('mark').at;
    expect(Math.hypot(x, y - 5)).toBeCloseTo(0.72);
  });

  test("a wall's corner gives cover 2 to someone who leans round it, under that ruling", () => {
    const cover = (corners, y) =>
      duel(
        { preset: 'core', rulings: { 'cover.corners': corners } },
        { at: [0, 5] },
        { at: [10.5, y] },
        { walls: [{ from: [10, -9], to: [10, 4.8] }] },
      ).preview(shot()).attack.cover?.level;
    expect([cover(true, 5), cover(false, 5), cover(true, 6), cover(true, 4)]).toEqual([
      2,
      undefined,
      undefined,
      'total',
    ]);
  });
});

test("someone on the other side of a wall is in nobody's way", () => {
  const fight = cabin({ rules: BODIES, mark: { at: [9.8, 1] }, cast: { z: zombie([10.2, 2.5]) } });
  expect(fight.preview({ do: 'move', who: 'mark', to: [9.8, 4] }).move.cost).toBeCloseTo(3);
});
