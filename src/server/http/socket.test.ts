import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../../../test/support/client.ts';
import { answer, openTable } from '../../../test/support/table.ts';
import { LIMITS } from '../../engine/input/limits.ts';
import { LINK_REFUSED, MESSAGE_BYTES } from '../../protocol/messages.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { LOOK_BACK, PAGE } from '../table/seat-log.ts';

const shot = { do: 'attack', who: 'ada', target: 'raider' };
const MISS = [1, 2, 3, 4, 5, 6, 7, 1];
const bruise = { do: 'damage', who: 'ada', amount: 1, type: 'bashing' };
const secretRoll = { do: 'gm-roll', pool: 3, secret: true };

test('a request that is sent again applies once: at once, from another socket, and after a restart', async () => {
  const table = await openTable();
  const request = { type: 'send', command: bruise } as const;
  const other = await table.join(table.gm.token);
  await Promise.all([table.gm.request(request, 'same'), other.request(request, 'same')]);
  await table.restart();
  await table.gm.request(request, 'same');
  expect(table.gm.character('ada').vitals?.health.bashing).toBe(1);

  await table.gm.send(bruise);
  for (let i = 0; i < 2; i++) await table.gm.request({ type: 'undo' }, 'one undo');
  expect(table.gm.character('ada').vitals?.health.bashing).toBe(1);
});

test('two seats that pick the same request id both act', async () => {
  const table = await openTable();
  for (const who of ['ada', 'bo'])
    await (await table.player(who)).request({ type: 'send', command: { do: 'go-prone', who } }, '1');
  expect((await table.gm.sync()).log).toHaveLength(2);
});

test('when the player and the GM answer together, or end a turn together, one of them is refused', async () => {
  const table = await openTable({ faces: { ada: [...MISS, ...MISS] } });
  const ada = await table.player('ada');
  await table.gm.send({ do: 'start-fight', order: ['ada', 'bo', 'raider', 'lurker'] }, shot);
  await ada.sync();
  const both = async (act) =>
    (await Promise.allSettled([ada, table.gm].map(act))).map(({ status }) => status).sort();

  expect(await both((seat) => answer(seat, 'reroll'))).toEqual(['fulfilled', 'rejected']);
  expect(await both((seat) => seat.send({ do: 'end-turn', who: 'ada' }))).toEqual(['fulfilled', 'rejected']);
  expect(ada.character('ada').vitals?.willpower.left).toBe(3);
  expect(ada.view.fight?.current).toBe('bo');
});

test('a phone that joins in mid-action has the screen of one that never left', async () => {
  const table = await openTable({ faces: { ada: MISS } });
  const stayed = await table.player('ada');
  await stayed.send(shot);
  expect(stayed.view.prompts).toHaveLength(1);
  expect((await table.player('ada')).screen).toEqual(stayed.screen);
  await table.restart();
  expect((await table.player('ada')).screen).toEqual(stayed.screen);
});

test('a player is sent nothing at all for hidden commands, however many, nor for their undoing', async () => {
  const table = await openTable();
  await table.gm.send(bruise);
  const ada = await table.player('ada');
  for (let i = 0; i < 2 * PAGE; i++) await table.gm.send(secretRoll);
  await table.gm.send({ do: 'place', who: 'lurker', at: [14, 6] }, { do: 'set-campaign', notes: 'A trap.' });
  await table.gm.request({ type: 'undo' });
  await table.gm.request({ type: 'redo' });
  await table.player('bo');
  await ada.sync();
  expect(ada.heard).toHaveLength(1);
  expect((await table.player('ada')).heard).toEqual(ada.heard);
  expect(ada.heard[0]).not.toMatch(/lurker|trap/i);
  expect(ada.screen).toMatchObject({ history: null, links: [] });
});

test('older pages of the log hold each entry that the seat was told of, once and in order', async () => {
  const table = await openTable();
  const ada = await table.player('ada');
  const told = [];
  for (let i = 0; i < 2 * PAGE + 5; i++) {
    await table.gm.send({ do: 'gm-roll', pool: 1 }, secretRoll);
    told.push((await ada.sync()).log.at(-1));
  }
  let [entries, more] = [ada.screen.log, true];
  while (more) {
    const page = await ada.request({ type: 'older-log', before: entries[0].id });
    [entries, more] = [[...page.entries, ...entries], page.more];
  }
  expect(entries).toEqual(told);
});

test('a new page looks back only so far, and what is older can be asked for', async () => {
  const table = await openTable();
  const open = { do: 'gm-roll', pool: 1 };
  const commands = [open, ...Array(LOOK_BACK).fill(secretRoll), open];
  while (commands.length > 0)
    await Promise.all(commands.splice(0, 500).map((command) => table.held.send({ role: 'gm' }, command)));
  const ada = await table.player('ada');
  expect(ada.screen.log).toHaveLength(1);
  expect((await ada.request({ type: 'older-log', before: ada.screen.log[0].id })).entries).toHaveLength(1);
});

test("the GM previews exactly a player's screen, and comes back", async () => {
  const table = await openTable();
  const ada = await table.player('ada');
  await table.gm.send(bruise, secretRoll);
  const own = table.gm.screen;
  await table.gm.request({ type: 'view-as', who: 'ada' });
  expect(table.gm.screen).toEqual(await ada.sync());
  await table.gm.request({ type: 'view-as', who: null });
  expect(table.gm.screen).toEqual(own);
  await expect(table.gm.request({ type: 'view-as', who: 'raider' })).rejects.toThrow("not a player's");
});

test('each player has a link that outlives a restart, until it is revoked', async () => {
  const table = await openTable();
  await table.gm.send({ do: 'add', entries: [{ name: 'Cy', side: 'survivors', player: true }] });
  const tokens = table.gm.screen.links.map(({ token }) => token);
  expect(new Set(tokens).size).toBe(4);
  for (const token of tokens) expect(Buffer.from(token, 'hex')).toHaveLength(16);
  await table.restart();
  expect(table.gm.screen.links.map(({ token }) => token)).toEqual(tokens);

  const cy = await table.player('Cy');
  await table.gm.sync();
  expect(table.gm.linkOf('Cy').online).toBe(true);
  await table.gm.request({ type: 'revoke-link', link: table.gm.linkOf('Cy').id });
  expect(await cy.closed).toBe(LINK_REFUSED);
  await table.restart();
  await expect(table.join(cy.token)).rejects.toThrow(String(LINK_REFUSED));
  expect((await table.player('Cy')).view.seat.role).toBe('player');
});

test('a GM who revokes their own link is given the new one', async () => {
  const { gm, join } = await openTable();
  const { token } = await gm.request({ type: 'revoke-link', link: gm.screen.links[0].id });
  expect(await gm.closed).toBe(LINK_REFUSED);
  expect((await join(token)).view.seat.role).toBe('gm');
});

test('a character that the GM takes over no longer answers to its link', async () => {
  const table = await openTable();
  const ada = await table.player('ada');
  await table.gm.send({ do: 'edit', who: 'ada', set: { player: false } });
  await expect(ada.send({ do: 'go-prone', who: 'ada' })).rejects.toThrow();
  await table.gm.request({ type: 'undo' });
  await ada.send({ do: 'go-prone', who: 'ada' });
});

test('a phone that stops reading holds nobody up, is buffered little, and catches up', async () => {
  const table = await openTable();
  const slow = await table.join(table.gm.token);
  slow.socket.pause();
  const notes = (i) => String(i).padEnd(LIMITS.text, '.');
  // 30 MB of changes, which is more than the system's own buffers take.
  for (let i = 0; i < 1500; i++)
    await table.held.send({ role: 'gm' }, { do: 'set-campaign', notes: notes(i) });
  expect((await table.gm.sync()).view.campaign.notes).toBe(notes(1499));

  slow.socket.resume();
  await expect.poll(() => slow.screen, { timeout: 20_000 }).toEqual(table.gm.screen);
  expect(slow.heard.length).toBeLessThan(1000);
});

test('requests past the rate limit are refused, and a flood is cut off', async () => {
  const { gm } = await openTable();
  const flood = Array.from({ length: 20 * SERVER_LIMITS.messagesPerSecond }, () =>
    gm.request({ type: 'host' }),
  );
  const results = await Promise.allSettled(flood);
  expect(results[2 * SERVER_LIMITS.messagesPerSecond - 2].status).toBe('fulfilled');
  expect(results.find(({ status }) => status === 'rejected')?.reason.message).toContain('Too many requests');
  expect(await gm.closed).toBe(1008);
});

test('a link is open in only so many pages', async () => {
  const { gm, join } = await openTable();
  for (let i = 1; i < SERVER_LIMITS.socketsPerLink; i++) await join(gm.token);
  await expect(join(gm.token)).rejects.toThrow('1008');
});

const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const wall = { from: [0, 0], to: [1, 1] };
test.each([
  ['a pool', { do: 'gm-roll', pool: LIMITS.pool + 1 }, LIMITS.pool],
  ['fighters', { do: 'add', entries: [{ template: 'zombie', count: LIMITS.fighters }] }, LIMITS.fighters],
  [
    'walls',
    { do: 'set-map', map: { width: 9, height: 9, walls: Array(LIMITS.walls + 1).fill(wall) } },
    LIMITS.walls,
  ],
  ['text', { do: 'set-campaign', notes: 'x'.repeat(LIMITS.text + 1) }, LIMITS.text],
  ['nesting', { do: 'edit', who: nested(2000) }, SERVER_LIMITS.nesting],
])('%s past the limit: the refusal names it, and nothing changes', async (_, command, limit) => {
  const { gm, state } = await openTable();
  const before = state();
  const message = await gm.send(command).catch((error) => error.message);
  expect(message?.replaceAll(',', '')).toContain(String(limit));
  expect(state()).toBe(before);
});

test.each([
  ['not JSON', 'hello', 1008],
  ['null', 'null', 1008],
  ['a request before the hello', '{"type":"request","id":"1","request":{"type":"undo"}}', 1008],
  ['too large', 'x'.repeat(MESSAGE_BYTES + 1), 1009],
])('a message that is %s closes that socket alone', async (_, text, code) => {
  const { gm, origin } = await openTable();
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/ws`).on('error', () => {});
  await once(socket, 'open');
  socket.send(text);
  expect(await new Promise((resolve) => socket.on('close', resolve))).toBe(code);
  await gm.send(bruise);
});

test.each([
  ['its own page', (own) => ({ origin: own }), true],
  ['a proxy that passes on Host', () => ({ origin: 'https://table.test', host: 'table.test' }), true],
  [
    'a proxy that forwards it',
    () => ({ origin: 'https://table.test:8443', 'x-forwarded-host': 'table.test:8443' }),
    true,
  ],
  ['another site', () => ({ origin: 'https://other.test' }), false],
  ['another port', () => ({ origin: 'http://127.0.0.1:1' }), false],
  ['a sandboxed frame', () => ({ origin: 'null' }), false],
])('a socket from %s', async (_, headers, admitted) => {
  const { gm, origin } = await openTable();
  const joining = Client.join(origin, gm.token, { headers: headers(origin) });
  if (admitted) expect((await joining).view.seat.role).toBe('gm');
  else await expect(joining).rejects.toThrow('403');
});
