import { expect, onTestFinished, test, vi } from 'vitest';
import { openTable } from '../../test/support/table.ts';
import { LIMITS } from '../engine/limits.ts';

const GM = { role: 'gm' } as const;
const bruise = { do: 'damage', who: 'ada', amount: 1, type: 'bashing' };

test('a refused command does not spoil those that are committed with it', async () => {
  const { held, gm } = await openTable();
  const results = await Promise.allSettled(
    [bruise, { ...bruise, who: 'nobody' }, bruise].map((command) => held.send(GM, command)),
  );
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  await gm.sync();
  expect(gm.character('ada').vitals?.health.bashing).toBe(2);
});

test('a full disk refuses the whole batch, shows none of it, and play goes on when there is room', async () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const table = await openTable();
  const ada = await table.player('ada');
  const [before, links] = [table.state(), table.held.links()];
  const notes = 'x'.repeat(LIMITS.text);
  await table.tables.writer.save([['PRAGMA max_page_count = 1']]);

  const batch = [
    bruise,
    { do: 'add', entries: [{ name: 'Cy', player: true }] },
    { do: 'set-campaign', notes },
  ];
  const results = await Promise.allSettled(batch.map((command) => table.held.send(GM, command)));
  for (const { reason } of results) expect(reason.message).toMatch(/disk .* is full/);
  await expect(ada.send({ do: 'edit', who: 'ada', set: { notes } })).rejects.toThrow('Tell the GM');
  expect(printed).toHaveBeenCalledWith(expect.stringContaining(table.data));
  expect([table.state(), table.held.links()]).toEqual([before, links]);
  expect(ada.heard.filter((message) => message.includes('"patch"'))).toEqual([]);

  await table.tables.writer.save([['PRAGMA max_page_count = 100000']]);
  await table.gm.send(...batch);
  const after = table.state();
  await table.restart();
  expect(table.state()).toBe(after);
  expect(table.gm.character('ada').vitals?.health.bashing).toBe(1);
});
