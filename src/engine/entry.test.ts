import { expect, test } from 'vitest';
import { scene } from '../../test/support/scene.ts';

test("weapons given over a template's put the first of them in hand", () => {
  const fight = scene({ cast: { boss: { template: 'raider', weapons: ['shotgun', 'machete'] } } });
  expect(fight.view().cast[0].holding).toBe('Shotgun');
});
