import { describe, expect, test } from 'vitest';
import { alone, scene, shooter } from '../../../test/support/moments.ts';
import { seatOf } from '../../../test/support/scene.ts';
import { cabin, offered, said, zombie } from '../../../test/support/siege.ts';

const MARK = seatOf('mark');
const lead = (fight, id = 'z') => fight.who(id).lead;
const gunman = (more) => shooter({ side: 'survivors', at: [5, 5], ...more });
const fire = { do: 'smash', who: 'mark', durability: 9 };

test.each(['core', 'combined'])(
  'under %s, a shot indoors draws a zombie that sees nothing, to the place',
  (rules) => {
    const fight = cabin({ rules, mark: gunman(), cast: { z: zombie([25, 5]) } }).do(fire);
    expect(lead(fight).at).toEqual([5, 5]);
  },
);

test('a wall halves how far a noise carries, and an open door does not', () => {
  const heard = (radius, door) =>
    lead(
      cabin({ door, mark: { at: [1, 1] }, cast: { z: zombie([25, 5]) } }).do({
        do: 'noise',
        at: [5, 5],
        radius,
      }),
    ) !== undefined;
  expect([heard(40), heard(39), heard(20, { open: true }), heard(19, { open: true })]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('a suppressed shot carries 30 m, and is heard on Perception less 2, but not from a revolver', () => {
  const heard = (x, weapon, thrown) => {
    const fight = scene({
      rules: 'combined',
      light: 'dark',
      cast: {
        mark: gunman({ at: [0, 0], weapons: [weapon], items: ['suppressor'] }),
        z: zombie([x, 0], { attributes: { wits: 3 } }),
      },
    });
    return lead(fight.do({ ...fire, dice: { z: thrown } })) !== undefined;
  };
  expect([
    heard(20, 'rifle', [8, 2]),
    heard(20, 'rifle', [2, 2]),
    heard(5, 'rifle', []),
    heard(31, 'rifle', []),
    heard(99, 'light-revolver', []),
  ]).toEqual([true, false, true, false, true]);
});

test('a player hears which way a noise was, and nothing of who made it or how far off', () => {
  const heard = (at, name) => {
    const fight = cabin({ map: { width: 20, height: 70 }, cast: { lurker: shooter({ name, at }) } }).do({
      ...fire,
      who: 'lurker',
    });
    return [said(fight, MARK), fight.view(MARK)];
  };
  expect(heard([9, 30], 'Ghoul')).toEqual(heard([14, 60], 'Hunter'));
  const [told, view] = heard([9, 30], 'Ghoul');
  expect([told, view.map.noises]).toEqual([
    ['Mark hears a gunshot, to the south.'],
    [{ kind: 'gunshot', from: [9, 5], bearing: 180, seconds: 0 }],
  ]);
});

test('a player is told once a round, and not of what they can see', () => {
  const fight = cabin().do({ do: 'noise', at: [20, 5] });
  expect(fight.said(MARK)).toBe('Mark hears a noise, to the east.');
  expect([
    fight.do({ do: 'noise', at: [22, 5] }).said(MARK),
    fight.do({ do: 'noise', at: [2, 2] }).said(MARK),
  ]).toEqual(['', '']);
  expect(fight.do({ do: 'wait', rounds: 2 }).view(MARK).map.noises).toEqual([]);
});

test('a shout is heard where it is made, and something tossed where it lands', () => {
  const made = (more) =>
    lead(cabin({ cast: { z: zombie([20, 5]) } }).do({ do: 'noise', who: 'mark', ...more }));
  expect([made({}).at, made({ at: [8, 1] }).at, made({ at: [15, 5] }).at, made({ radius: 5 })]).toEqual([
    [9, 5],
    [8, 1],
    [9.8, 5],
    undefined,
  ]);
  expect(() => made({ at: [30, 5] })).toThrow('too far to throw');
  expect(() => made({ radius: 51 })).toThrow('A voice carries 50 m.');
  expect(offered(alone('core'))).not.toContain('noise');
});

describe('reinforcements', () => {
  const waiting = (arrives, at = [30, 5]) =>
    cabin({
      door: { open: true },
      mark: gunman(),
      cast: { z: zombie(at, { count: 2, arrives }), thug: { side: 'dead', at: [2, 2] } },
    });
  const here = (fight) => fight.view(MARK).cast.length - 2;

  test('wait unseen and take no turn until their round', () => {
    const fight = waiting({ round: 2 }).start('mark', 'z-1', 'z-2', 'thug').restart();
    expect([here(fight), fight.endTurn().state.fight.current]).toEqual([0, 'thug']);
    expect(() => fight.do({ do: 'roll', who: 'z-1', pool: 'dex' })).toThrow('has yet to arrive');
    expect(said(fight.endTurn())).toContain('Reinforcements arrive: Z 1 and 1 more.');
    expect([
      here(fight),
      fight.said(MARK).includes('Reinforcements'),
      fight.endTurn().state.fight.current,
    ]).toEqual([2, false, 'z-1']);
  });

  test("come for enough noise that reaches them, other than their own side's, and make for the last of it", () => {
    const fight = waiting({ noise: 2 })
      .do(fire)
      .do({ do: 'noise', who: 'thug' })
      .do({ do: 'noise', at: [5, 5], radius: 3 });
    expect(here(fight)).toBe(0);
    expect([here(fight.do(fire)), fight.who('z-2').lead]).toEqual([2, { why: 'heard', at: [5, 5] }]);
  });

  test('come at once if the GM places them, and are kept in an encounter', () => {
    const fight = waiting({ round: 9 }).do({ do: 'save-encounter', name: 'Night' });
    expect(here(fight.do({ do: 'place', who: 'z-1', at: [6, 6] }))).toBe(1);
    expect(here(fight.do({ do: 'bring-on', who: 'z' }))).toBe(2);
    expect(() => fight.do({ do: 'bring-on', who: 'z' })).toThrow('They are here already.');
    fight.do({ do: 'load-encounter', id: fight.state.encounters[0].id });
    expect(fight.state.cast[1]).toMatchObject({ at: null, arrival: { round: 9, at: [30, 5] } });
  });
});
