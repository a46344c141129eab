import { expect, test } from 'vitest';
import { scene } from '../../../test/support/scene.ts';
import { hordeOf } from './cast.ts';

test('a horde counts those who will act before anyone else does', () => {
  const fight = scene({ cast: { ada: { player: true }, z: { template: 'zombie', count: 8 } } });
  const [ada, ...pack] = fight.view().cast.map(({ id }) => id);
  fight.do({ do: 'start-fight', order: [...pack, ada] });
  expect(hordeOf(fight.view())).toHaveLength(8);
  for (let turn = 0; turn < 5; turn++) fight.do({ do: 'end-turn' });
  expect(hordeOf(fight.view())).toHaveLength(3);
  fight.do({ do: 'reorder', order: [...pack.slice(0, 7), ada, pack[7]] });
  expect(hordeOf(fight.view())).toHaveLength(2);
});
