import { describe, expect, test } from 'vitest';
import { alone, duel, give, shot } from '../../../test/support/moments.ts';
import { seatOf } from '../../../test/support/scene.ts';
import { cabin, lines, offered, said, solid } from '../../../test/support/siege.ts';

const bonfire = (more = {}) => ({ do: 'fire', at: [0, 0], radius: 2, size: 2, heat: 1, ...more });
const tough = { attributes: { stamina: 20 }, at: [0, 0] };
const round = { do: 'wait', rounds: 1 };

test('the worked example: a bonfire at torch heat against armor 2 does 1, 1, then 3 lethal a turn', () => {
  const fight = alone('combined', { ...tough, armor: { general: 2 } }).do(bonfire());
  expect([1, 2, 3, 4].map(() => fight.do(round).wounds('mark'))).toEqual(['1L', '2L', '5L', '8L']);
  expect(said(fight)).toContain('Mark takes 3 lethal (Size of the fire +2, Heat +1).');
  expect(fight.conditions('mark')).toEqual(['burning']);
});

test('one turn in a fire does not ignite, and a second does, for full damage even after leaving', () => {
  const out = { do: 'place', who: 'mark', at: [9, 9] };
  const back = { ...out, at: [0, 0] };
  const fight = alone('core', tough).do(bonfire()).do(round).do(out).do(round).do(back).do(round);
  expect([fight.wounds('mark'), fight.conditions('mark')]).toEqual(['6L', []]);
  expect(fight.do(round).do(out).do(round).wounds('mark')).toBe('12L');
});

test('rolling takes 1 off the size each turn, and water ends it', () => {
  const alight = () => duel('core', { at: [1, 0] }, tough).do(give('burning', { data: { size: 2 } }));
  const fight = alight().do({ do: 'put-out', who: 'mark' });
  expect(fight.do(round).wounds('mark')).toBe('2L');
  expect(said(fight.do({ do: 'put-out', who: 'raider', target: 'mark' }))).toEqual([
    'Raider fights the flames on Mark.',
    'Mark is no longer burning.',
  ]);
  expect(offered(fight)).not.toContain('put-out');
  expect(() => fight.do({ do: 'put-out', who: 'mark' })).toThrow('Nothing there is burning.');
  expect(alight().do({ do: 'put-out', who: 'mark', immerse: true }).conditions('mark')).toEqual([]);
  expect(() =>
    alight()
      .do({ do: 'place', who: 'raider', at: [9, 0] })
      .do({ do: 'put-out', who: 'raider', target: 'mark' }),
  ).toThrow('out of reach');
});

test('burning ground is beaten back from beside it', () => {
  const fight = alone('core', { at: [3.5, 0] })
    .do(bonfire())
    .do(bonfire({ at: [20, 0] }));
  const sizes = () => fight.do({ do: 'put-out', who: 'mark' }).state.fires.map(({ size }) => size);
  expect([offered(fight).includes('put-out'), sizes(), sizes(), offered(fight).includes('put-out')]).toEqual([
    true,
    [1, 2],
    [2],
    false,
  ]);
});

test('someone alight burns out after a minute', () => {
  const fight = alone('core', { traits: ['head-only'] })
    .do(give('burning'))
    .do({ do: 'wait', rounds: 19 });
  expect([fight.conditions('mark'), fight.do(round).conditions('mark')]).toEqual([['burning'], []]);
});

describe('a molotov', () => {
  const thrown = (mark = {}, more = {}) =>
    duel('core', { at: [0, 0], items: ['molotov'] }, { ...tough, at: [4, 0], ...mark }, more).do({
      do: 'throw',
      who: 'raider',
      at: [4, 0],
      dice: { raider: [8], mark: [2, 2] },
    });

  test('ignites whom it hurts, and burns on the ground for ten rounds', () => {
    const fight = thrown().restart();
    expect([fight.wounds('mark'), fight.conditions('mark')]).toEqual(['2L', ['burning']]);
    expect(fight.do({ do: 'wait', rounds: 9 }).wounds('mark')).toBe('20L');
    expect([
      fight.state.fires.length,
      said(fight.do(round)).includes('The fire burns out.'),
      fight.state.fires,
    ]).toEqual([1, true, undefined]);
  });

  test('does not ignite someone whose armor takes it all', () => {
    const fight = thrown({ armor: { general: 2 } });
    expect(fight.conditions('mark')).toEqual([]);
    expect(said(fight.do(round))).toContain(
      'The fire does not get through to Mark (Size of the fire +1, Heat +1, Armor -2).',
    );
  });

  test('gives light, and smoke that conceals', () => {
    const fight = duel('core', { at: [-15, 0] }, { at: [3, 0] }, { light: 'dark' }).do(bonfire({ size: 1 }));
    expect([fight.pool(shot()), lines(fight, shot()).Concealment]).toEqual([7, -1]);
    expect(fight.do({ do: 'place', who: 'mark', at: [0, 7] }).pool(shot())).toBe(8);
  });
});

test('walking through a fire is a turn in it, and the preview warns of it', () => {
  const fight = alone('core', { ...tough, at: [-4, 0] }).do(bonfire());
  const through = { do: 'move', who: 'mark', to: [4, 0] };
  expect(fight.preview(through).notes).toEqual(['The way leads through fire.']);
  expect([fight.do(through).wounds('mark'), fight.conditions('mark')]).toEqual(['3L', []]);
  expect(fight.do({ ...through, to: [0, 0] }).conditions('mark')).toEqual(['burning']);
});

test('fire eats a wooden door with its barricade, and does not reach whoever is behind it', () => {
  const fight = cabin({ door: { barricade: 1 }, mark: { at: [9.5, 5] } }).do(bonfire({ at: [11, 5] }));
  expect([solid(fight.do({ do: 'wait', rounds: 2 })).structure, fight.wounds('mark')]).toEqual([3, '']);
  expect(said(fight.do(round), seatOf('mark'))).toContain('The barricaded door breaks.');
  expect(fight.state.map.walls[1].structure).toBe(17);
});

test('on a steel door it eats only the barricade, a layer a round', () => {
  const fight = cabin({ door: { material: 'steel', barricade: 2 } }).do(bonfire({ at: [11, 5] }));
  expect(said(fight.do(round))).toContain('The barricade on the door burns.');
  expect(said(fight.do(round))).toContain('The barricade on the door burns away.');
  expect(solid(fight.do(round))).toMatchObject({ durability: 3, structure: 13 });
});

test('a player is shown no fire behind a wall, and the GM can erase it', () => {
  const fight = cabin().do(bonfire({ at: [20, 5] }));
  expect([fight.said(seatOf('mark')), fight.view(seatOf('mark')).map.fires]).toEqual(['', []]);
  expect(fight.do({ do: 'edit-map', erase: [fight.view().map.fires[0].id] }).view().map.fires).toEqual([]);
});
