import { expect, test } from 'vitest';
import { derived, duel, roll, scene } from '../../../test/support/moments.ts';
import { lines, offered, said } from '../../../test/support/siege.ts';

const fallen = (rules = 'core', mark = {}) =>
  scene({
    rules,
    cast: {
      mark: { side: 'survivors', at: [0, 0], weapons: ['light-pistol'], ...mark },
      pal: { side: 'survivors', at: [1, 0], wounds: { lethal: 7 } },
    },
  });
const carry = (more = {}) => ({ do: 'carry', who: 'mark', target: 'pal', ...more });
const both = (fight) => ['mark', 'pal'].flatMap((id) => (fight.who(id) ? fight.conditions(id) : []));

test('a dying friend is dragged at half Speed, as a third of their weight, and stays where put down', () => {
  const fight = fallen().do(carry()).restart();
  expect([both(fight), derived(fight, 'mark', 'speed'), lines(fight, roll('dex'))['Carrying 52 lb']]).toEqual(
    [['carrying', 'carried'], 4, -1],
  );
  expect(fight.do({ do: 'move', who: 'mark', to: [0, 3.6] }).who('pal').at).toEqual([0, 3]);
  expect(said(fight.do({ do: 'put-down', who: 'mark' }))).toEqual(['Mark puts Pal down.']);
  expect([
    fight.do({ do: 'move', who: 'mark', to: [9, 9] }).who('pal').at,
    both(fight),
    derived(fight, 'mark', 'speed'),
  ]).toEqual([[0, 3], [], 9]);
});

test('lifted, they are all their weight, which the Firefight limit may forbid', () => {
  expect(lines(fallen().do(carry({ lift: true })), roll('dex'))['Carrying 152 lb']).toBe(-5);
  expect(
    derived(fallen('core', { attributes: { strength: 7 } }).do(carry({ lift: true })), 'mark', 'speed'),
  ).toBe(14);
  expect(() => fallen('firefight').do(carry({ lift: true }))).toThrow('cannot carry 152 lb');
});

test.each([
  ['the bearer goes down', { do: 'set-status', who: 'mark', status: 'unconscious' }],
  ['the bearer leaves the map', { do: 'place', who: 'mark', at: null }],
  ['the friend dies', { do: 'set-status', who: 'pal', status: 'dead' }],
  ['the friend leaves the game', { do: 'remove', who: 'pal' }],
  ['the GM places the friend', { do: 'place', who: 'pal', at: [9, 9] }],
  ["the GM takes the bearer's condition", { do: 'remove-condition', who: 'mark', index: 0 }],
  ["the GM takes the friend's condition", { do: 'remove-condition', who: 'pal', index: 0 }],
])('the two are parted when %s', (_, step) => {
  expect(both(fallen().do(carry()).do(step))).toEqual([]);
});

test('a friend who is stabilized, or faints, is still held, and goes where the GM places the bearer', () => {
  const fight = fallen()
    .do(carry())
    .do({ do: 'set-status', who: 'pal', status: 'unconscious' })
    .do({ do: 'place', who: 'mark', at: [9, 9] });
  expect([both(fight), fight.who('pal').at]).toEqual([
    ['carrying', 'carried'],
    [9, 9],
  ]);
});

test('it is listed only beside a fallen friend, and takes reach, free hands and no struggle', () => {
  const listed = (fight) => offered(fight).filter((id) => id === 'carry' || id === 'put-down');
  const apart = fallen('core', { at: [9, 0] });
  expect([listed(fallen()), listed(fallen().do(carry())), listed(apart)]).toEqual([
    ['carry'],
    ['put-down'],
    [],
  ]);
  expect(() => apart.do(carry())).toThrow('out of reach');
  expect(() => apart.do({ do: 'put-down', who: 'mark' })).toThrow('Mark carries nobody.');
  expect(() => fallen().do(carry()).do(carry())).toThrow('Mark has someone already.');
  expect(() => fallen().do(carry({ target: 'mark' }))).toThrow('Choose someone else.');
  expect(() => duel('core').do(carry({ target: 'raider' }))).toThrow('must be grappled');
});
