import { describe, expect, test } from 'vitest';
import { alone, duel, faces, wall } from '../../../test/support/moments.ts';

const yards = { units: 'yards' };
const blast = (dice, more) => ({
  do: 'explode',
  at: [0, 0],
  blast: 3,
  damage: 4,
  dice: { mark: dice },
  ...more,
});
const tough = { derived: { health: 20 }, at: [3, 0] };

test('everyone in the Blast Area takes its Damage and that many dice, as lethal and with no Defense', () => {
  expect(
    alone('core', tough, yards)
      .do({ do: 'dodge', who: 'mark' })
      .do(blast([10, 8, 2, 2, 8]))
      .wounds('mark'),
  ).toBe('7L');
});

test('general armor and the Durability of total cover come off the total', () => {
  expect(
    alone('core', { ...tough, armor: 'flak-jacket' }, yards)
      .do(blast(faces(1, 4)))
      .wounds('mark'),
  ).toBe('3L');
  const walls = [wall([2, -9], [2, 9], { durability: 3 })];
  expect(
    alone('core', tough, { ...yards, walls })
      .do(blast(faces(1, 4)))
      .wounds('mark'),
  ).toBe('2L');
});

test('without positions, the GM says who is how far off', () => {
  const fight = duel('core', {}, {}, yards).do(
    blast(faces(0, 4), { at: undefined, caught: { mark: 3, raider: 4 } }),
  );
  expect([fight.wounds('mark'), fight.wounds('raider')]).toEqual(['4L', '']);
});

describe('a grenade', () => {
  const armed = (item = 'frag-grenade') =>
    duel('core', { at: [-3, 0], skills: { athletics: 2 }, items: [item] }, tough, yards);
  const lob = (successes) => ({
    do: 'throw',
    who: 'raider',
    at: [3, 0],
    dice: { raider: faces(successes, 7), mark: faces(0, 4) },
  });

  test('is Dexterity + Athletics and its own bonus, and is used up', () => {
    const fight = armed().do(lob(1));
    expect([fight.roll().pool, fight.wounds('mark'), fight.wounds('raider')]).toEqual([7, '4L', '']);
    expect(() => fight.do(lob(1))).toThrow(/no explosive/);
  });

  test('has the ranges of anything thrown', () => {
    expect([4, 10, 22].map((x) => armed().pool({ do: 'throw', who: 'raider', at: [x, 0] }))).toEqual([
      5, 3, 0,
    ]);
  });

  test('that misses lands where the GM says', () => {
    const fight = armed().begin(lob(0));
    expect(fight.prompt()).toMatchObject({ kind: 'landing', who: null });
    fight.answer(undefined, { at: [-3, 0] });
    expect([fight.wounds('mark'), fight.rolls('blast').map(({ who }) => who)]).toEqual(['', ['raider']]);
  });

  test('of plastic explosive is set, and goes off where it was left', () => {
    const fight = armed('plastic-explosive')
      .do({ do: 'throw', who: 'raider' })
      .do({ do: 'move', who: 'raider', to: [-24, 0] });
    fight.do({ do: 'detonate', who: 'raider', dice: { mark: faces(0, 6) } });
    expect([fight.wounds('mark'), fight.wounds('raider')]).toEqual(['6L', '']);
  });
});

test('a missed throw shows the GM where each choice lands, and a wall stops a long one', () => {
  const fight = alone(
    'core',
    { at: [0, 5], items: ['frag-grenade'], standing: {} },
    { walls: [{ from: [9, 0], to: [9, 10] }] },
  );
  fight.begin({ do: 'throw', who: 'mark', at: [8, 5], dice: { mark: [2, 2, 2] } });
  const marks = Object.fromEntries(
    fight.prompt().marks.map(({ option, at }) => [option, Number(at[0].toFixed(2))]),
  );
  expect(marks).toEqual({ short: 5.26, long: 8.8, 'on-target': 8 });
  expect(fight.answer('long').view().map.blasts[0].at[0]).toBeCloseTo(8.8);
  expect(fight.do({ do: 'wait', rounds: 2 }).view().map.blasts).toEqual([]);
});
