import { expect, test } from 'vitest';
import { gun, scene } from '../../../test/support/scene.ts';

test.each([
  ['reordered', ['knife', gun()], 'Gun'],
  ['renamed', [gun(2, { name: 'Old Faithful' }), 'knife'], 'Old Faithful'],
  ['dropped', ['knife'], null],
])('what is in hand after the gun is %s', (_, weapons, holding) => {
  const fight = scene({ cast: { ace: { weapons: [gun(), 'knife'] } } }).do({
    do: 'edit',
    who: 'ace',
    set: { weapons },
  });
  expect(fight.view().cast[0].holding).toBe(holding);
});
