import { expect, test } from 'vitest';
import { openTable } from '../../../test/support/table.ts';

test('a player gets odds only for their own character, against those they know of', async () => {
  const table = await openTable();
  const ada = await table.player('ada');
  const odds = (who, target) => ada.request({ type: 'odds', command: { do: 'attack', who, target } });
  expect((await odds('ada', 'raider')).victims).toHaveLength(1);
  await expect(odds('bo', 'raider')).rejects.toThrow(/your own/);
  await expect(odds('ada', 'lurker')).rejects.toThrow(/Unknown character/);
});

test('a new simulation ends the last, and a replay is of the copy that was fought', async () => {
  const { gm, state } = await openTable();
  const simulate = (fights) => gm.request({ type: 'simulate', study: { fights, seed: 1 } });
  const before = state();
  const first = expect(simulate(1_000_000)).rejects.toThrow(/Another page/);
  const { examples } = await simulate(5);
  await first;
  expect(state()).toBe(before);
  const replay = () => gm.request({ type: 'replay', fight: examples[0].fight });
  const told = await replay();
  expect(told.ending).toBe(examples[0].ending);
  await gm.send({ do: 'remove', who: 'raider' });
  expect(await replay()).toEqual(told);
});
