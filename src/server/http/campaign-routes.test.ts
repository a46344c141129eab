import { expect, test } from 'vitest';
import { openTable } from '../../../test/support/table.ts';
import { LINK_REFUSED } from '../../protocol/messages.ts';
import { changesTo } from '../../protocol/restock.ts';

const json = async (seat, path, body?) => (await seat.http(`/api/${path}`, body)).json();
const remove = (seat, id) =>
  fetch(`${seat.origin}/api/campaigns/${id}`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${seat.token}` },
  });

test("the first campaign is handed to another GM, who never learns or ends the host's link", async () => {
  const table = await openTable();
  const hostsId = table.gm.screen.links[0].id;
  await json(table.gm, 'campaigns', { name: 'Second' });
  const [{ token }, again] = await Promise.all([1, 2].map(() => json(table.gm, 'campaigns/1/hand-over', {})));
  expect(again.token).toBe(token);
  const guest = await table.join(token);
  await guest.send({ do: 'go-prone', who: 'ada' });
  const list = await json(guest, 'campaigns');
  expect(list).toMatchObject({ host: false, campaigns: [{ id: '1', token }] });
  await guest.request({ type: 'revoke-link', link: hostsId });
  expect(guest.heard.join()).not.toContain(table.gm.token);
  expect((await remove(guest, 2)).status).toBe(403);

  await table.restart();
  expect((await json(table.gm, 'campaigns')).campaigns).toHaveLength(2);
  await table.gm.request({ type: 'revoke-link', link: table.gm.screen.links[0].id });
  await expect(table.join(token)).rejects.toThrow(String(LINK_REFUSED));
  const fresh = await table.join((await json(table.gm, 'host/replace-link', {})).token);
  expect([await table.gm.closed, (await json(fresh, 'campaigns')).host]).toEqual([LINK_REFUSED, true]);
});

test("an archived campaign comes back; a deleted one leaves nothing, and the host's link opens another", async () => {
  const table = await openTable();
  const { gm } = table;
  const ada = await table.player('ada');
  await gm.send({ do: 'go-prone', who: 'ada' });
  expect(await (await remove(gm, 1)).json()).toEqual({ message: expect.stringContaining('only campaign') });
  await json(gm, 'campaigns', { name: 'Second' });
  for (const archived of [true, false]) {
    await json(gm, 'campaigns/2/archive', { archived });
    expect((await json(gm, 'campaigns')).campaigns[1].archived).toBe(archived);
  }

  const twice = await Promise.all([remove(gm, 1), remove(gm, 1)]);
  expect([twice.map(({ status }) => status).sort(), await ada.closed]).toEqual([[200, 400], LINK_REFUSED]);
  for (const rows of ['log', 'snapshots', 'links'])
    expect(table.tables.store.db.all(`SELECT * FROM ${rows} WHERE campaign = 1`), rows).toEqual([]);
  const host = await table.join(gm.token);
  expect(host.view.campaign.name).toBe('Second');
  expect(await json(host, 'campaigns')).toMatchObject({
    host: true,
    campaigns: [{ id: '2', current: true }],
  });
});

test('a restore that was cut off is never listed, and is swept away at the next start', async () => {
  const table = await openTable();
  void table.tables.createInParts(() => new Promise(() => {}));
  await expect.poll(() => table.tables.store.scraps()).toEqual([2]);
  expect((await json(table.gm, 'campaigns')).campaigns).toHaveLength(1);
  await table.restart();
  await expect.poll(() => table.tables.store.lastId()).toBe(1);
});

test('a game night keeps its place in a calendar as it changes, apart from a namesake, and counts no other command', async () => {
  const table = await openTable();
  const booking = async (seat) => {
    const file = await (await seat.http('/api/export/calendar?today=2027-01-01')).text();
    return [/UID:(.+)/.exec(file)[1], Number(/SEQUENCE:(\d+)/.exec(file)[1])];
  };
  const named = { do: 'set-campaign', name: 'Dead', schedule: '4th Saturday' };
  await table.gm.send(named);
  const [uid, first] = await booking(table.gm);
  await table.gm.send({ do: 'go-prone', who: 'lurker' }, { ...named, name: 'Deader', schedule: 'Fridays' });
  expect(await booking(table.gm)).toEqual([uid, first + 1]);
  await table.gm.request({ type: 'undo' });
  expect(await booking(table.gm)).toEqual([uid, first + 2]);
  const other = await table.join((await json(table.gm, 'campaigns', {})).token);
  await other.send(named);
  expect((await booking(other))[0]).not.toBe(uid);
});

test('no exported file holds a control character, and none hides a formula behind one', async () => {
  const { gm } = await openTable();
  const name = '\x07=Bell\x1b[2J\x9b\x7f\0';
  await gm.send(
    { do: 'set-campaign', name, gm: name, schedule: 'Fridays' },
    { do: 'edit', who: 'ada', set: { name } },
    { do: 'stock', weapons: [{ name, kind: 'blunt' }] },
  );
  for (const what of ['calendar?today=2027-01-01', 'character?who=ada', 'armory', 'log', 'scenario']) {
    const file = await (await gm.http(`/api/export/${what}`)).text();
    expect(file, what).toContain(what === 'armory' ? "'=Bell" : 'Bell');
    expect(file, what).not.toMatch(/[^\P{Cc}\r\n]|\\u00|\\[ae0x]/u);
  }
});

test('an armory table changes only the figures that it has columns for', async () => {
  const { gm } = await openTable();
  const pistol = () => gm.view.armory.weapons.find(({ id }) => id === 'light-pistol');
  await gm.send({ do: 'stock', weapons: [{ ...pistol(), again: 9, piercing: 1 }] });
  const before = pistol();
  const read = async (text) => (await json(gm, 'import', Buffer.from(text))).weapons[0];
  const stronger = await read(`name,dice,damage\n${before.name},${before.dice},9`);
  expect({ ...stronger, id: before.id }).toEqual({ ...before, damage: 9 });
  expect(changesTo(before, stronger)).toEqual([`damage ${before.damage} → 9`]);
  expect(changesTo(before, await read(`id,name,again\nlight-pistol,${before.name},`))).toEqual([
    'again 9 → none',
  ]);
  expect(await read('name,kind,id\nConstructor,blunt,constructor')).toMatchObject({ name: 'Constructor' });
});
