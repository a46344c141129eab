import { expect, test } from 'vitest';
import { openTable } from '../../../test/support/table.ts';

const knockdown = {
  id: 'knockdown',
  for: { weapon: 'light-pistol' },
  effects: [{ when: 'hit', then: [{ give: 'prone', to: 'other' }] }],
};

test("a table's own rule is tried, saved, undone, and kept through a restart and an export", async () => {
  const table = await openTable();
  const ada = await table.player('ada');
  const tried = await table.gm.request({ type: 'try-rule', rule: knockdown });
  expect(tried.changes).toBe(true);
  await expect(ada.request({ type: 'try-rule', rule: knockdown })).rejects.toThrow(/Only the GM/);
  await expect(ada.send({ do: 'save-rule', rule: knockdown })).rejects.toThrow(/Only the GM/);

  const knocksDown = async (seat) => {
    const { victims } = await seat.request({
      type: 'odds',
      command: { do: 'attack', who: 'ada', target: 'raider' },
    });
    return victims[0].conditions.some(({ id }) => id === 'prone');
  };
  await table.gm.send({ do: 'save-rule', rule: knockdown });
  expect(await knocksDown(ada)).toBe(true);
  await table.gm.request({ type: 'undo' });
  expect(await knocksDown(ada)).toBe(false);
  await table.gm.request({ type: 'redo' });
  await table.restart();

  const file = Buffer.from(await (await table.gm.http('/api/campaigns/export')).arrayBuffer());
  const { token } = await (await table.gm.http('/api/campaigns/restore', file)).json();
  expect(await knocksDown(await table.join(token))).toBe(true);
});
