import { expect, test } from 'vitest';
import { alone, derived, faces, roll } from '../../../test/support/moments.ts';

test.each([
  [50, 0],
  [50.5, -1],
  [75, -1],
  [76, -2],
  [125, -3],
])('Strength 2 under %d lb is %i to Physical pools and Speed, and nothing to the mind', (load, penalty) => {
  const fight = alone('core', { load });
  const pools = [
    ['dexterity', 'stamina'],
    ['wits', 'composure'],
  ].map((pool) => fight.pool(roll(pool)));
  expect([...pools, derived(fight, 'mark', 'speed')]).toEqual([4 + penalty, 4, 9 + penalty]);
});

test('unless it is given, the load is the weight of the gear', () => {
  const speed = (weapons) =>
    derived(
      alone('core', {
        attributes: { strength: 1 },
        weapons,
        armor: 'kevlar-vest',
        items: [{ id: 'frag-grenade', count: 12 }],
      }),
      'mark',
      'speed',
    );
  expect([speed(['rifle']), speed(['rifle', 'light-pistol'])]).toEqual([8, 7]);
});

const CHART = '40 100 250 400 650 800 900 1,000 1,200 1,500 2,000 3,000 4,000 5,000 6,000';

test.each(CHART.split(' ').map((pounds, i) => [i + 1, pounds]))(
  'lifting row %i is %s lb',
  (strength, pounds) => {
    const fight = alone('core', { attributes: { strength } }).do({
      do: 'lift',
      who: 'mark',
      dice: { mark: faces(0, strength + 2) },
    });
    expect(fight.said()).toContain(`row ${strength} of the lifting chart: ${pounds} lb`);
  },
);
