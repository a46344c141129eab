import { expect, test } from 'vitest';
import { scene } from '../../test/support/scene.ts';

test('a merit works while any rule that uses it is on', () => {
  const effects = ['boxing', 'fame'].map((merit) => ({ when: 'attack', for: { merit }, then: [{ add: 1 }] }));
  const table = scene({ cast: { a: {} } }).do({ do: 'save-rule', rule: { id: 'crowd-pleaser', effects } });
  const working = () =>
    table.ask({ ask: 'rulebook' }).merits.filter(({ id }) => id === 'boxing' || id === 'fame');
  expect(working()).toMatchObject([{ id: 'boxing' }, { id: 'fame' }]);

  table.do({ do: 'set-rules', with: ['merits'], without: ['crowd-pleaser'] });
  expect(working()).toMatchObject([{ id: 'boxing', aliases: ['fighting-style-boxing'] }]);
});
