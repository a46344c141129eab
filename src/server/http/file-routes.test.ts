import { expect, test } from 'vitest';
import type { Client } from '../../../test/support/client.ts';
import { fixture } from '../../../test/support/imports.ts';
import { openTable } from '../../../test/support/table.ts';

const text = async (seat: Client, path: string) => (await seat.http(`/api/${path}`)).text();

test('a preview changes nothing, whether or not the file can be read', async () => {
  const table = await openTable();
  const before = table.state();
  const good = await table.gm.http('/api/import', Buffer.from(fixture('foundry.json')));
  expect(await good.json()).toMatchObject({ format: 'foundry', characters: [{ name: 'Zoë Marsh' }] });
  const bad = await table.gm.http('/api/import', Buffer.from('name,kind,dice\nMaul,blunt,lots'));
  expect([bad.status, await bad.json()]).toEqual([
    400,
    { message: 'Line 2, dice: "lots" should be a number.' },
  ]);
  expect(table.state()).toBe(before);
});

test('a player’s exports hold only what that seat knows', async () => {
  const table = await openTable();
  await table.gm.send(
    { do: 'set-campaign', schedule: '4th Saturday', notes: 'The lurker is the mayor' },
    { do: 'damage', who: 'lurker', amount: 1, type: 'bashing' },
    { do: 'damage', who: 'ada', amount: 1, type: 'bashing' },
  );
  const ada = await table.player('ada');
  const own = ['log', 'armory', 'calendar?today=2027-01-01', 'character?who=ada'];
  const files = await Promise.all(own.map((path) => text(ada, `export/${path}`)));
  expect(files.join()).not.toMatch(/lurker/i);
  expect(files[0]).toMatch(/^- Ada takes/im);
  expect(files[2]).toContain('BYDAY=4SA');
  expect(JSON.parse(files[3]!).character.wounds.bashing).toBe(1);
  expect(await text(table.gm, 'export/log')).toMatch(/lurker/i);

  // A hidden character is refused in the same words as one that does not exist.
  for (const who of ['bo', 'raider', 'lurker', 'nobody'])
    expect(await text(ada, `export/character?who=${who}`)).toBe('{"message":"You have no such character."}');
  expect((await ada.http('/api/export/scenario')).status).toBe(403);
  expect((await ada.http('/api/import', Buffer.from('Jo\nDex 2'))).status).toBe(403);
});

test('a name stays out of the header, but for its letters', async () => {
  const { gm } = await openTable();
  await gm.send({ do: 'edit', who: 'ada', set: { name: 'Zoë "Z"; <b>/..' } });
  const { headers } = await gm.http('/api/export/character?who=ada');
  expect(headers.get('content-disposition')).toBe('attachment; filename="zoe-z-b.json"');
});
