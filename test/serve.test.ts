import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../src/store/format.ts';
import { DATABASE_FILE, Store } from '../src/store/store.ts';
import { Client } from './support/client.ts';
import { ServerProcess } from './support/process.ts';
import { openTable, STANDOFF, tempFolder } from './support/table.ts';

function server(...args: ConstructorParameters<typeof ServerProcess>) {
  const made = new ServerProcess(...args);
  onTestFinished(() => made.dispose());
  return made;
}

async function expectRefusal(refused: ServerProcess, message: RegExp) {
  await expect(refused.start()).rejects.toMatchObject({ status: 2, message: expect.stringMatching(message) });
  expect(refused.output).not.toMatch(/^\s+at /m);
}

/** The database of a server that has run and been stopped. */
async function savedFile() {
  const table = await openTable();
  let saved;
  await table.restart(() => (saved = readFileSync(join(table.data, DATABASE_FILE))));
  return saved;
}

test('it starts on the demo, keeps its link, prints no other, and leaves one file when stopped', async () => {
  const running = await server().start();
  const { link } = running;
  expect((await fetch(`${running.origin}/healthz`)).status).toBe(200);
  const page = await fetch(link);
  expect(await page.text()).toContain('<title>');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(page.headers.get('referrer-policy')).toBe('no-referrer');

  const gm = await Client.join(running.origin, running.token);
  expect(gm.view.fight?.round).toBe(1);
  expect(await gm.request({ type: 'host' })).toEqual({ loopbackOnly: true, addresses: [] });
  const player = await Client.join(running.origin, gm.screen.links[1].token);
  await player.http('/api/campaigns');
  await expect(player.send({ do: 'end-fight' })).rejects.toThrow();

  await running.kill('SIGTERM');
  expect([running.child.exitCode, readdirSync(running.data)]).toEqual([0, [DATABASE_FILE]]);
  expect(running.output.match(/[0-9a-f]{32}/g)).toEqual([running.token]);
  expect((await running.start()).link).toBe(link);
});

test('a scenario begins a campaign once, and a second server gives way to the first', async () => {
  const data = tempFolder();
  const file = join(data, 'standoff.json');
  writeFileSync(file, JSON.stringify(STANDOFF));
  const first = await server(['--scenario', file], data).start();
  const { link } = first;
  const before = await Client.join(first.origin, first.token);
  await before.send({ do: 'remove', who: before.character('lurker').id });

  await expectRefusal(server([], data), /Another server is using .* --data/);
  await expectRefusal(Object.assign(server(), { port: first.port }), /Port \d+ is in use.* --port/);

  await first.kill();
  expect((await first.start()).link).toBe(link);
  const gm = await Client.join(first.origin, first.token);
  expect(gm.view.cast.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Raider']);
});

test.each([
  ['not a database', async () => Buffer.from('Dear diary,\n'.repeat(500))],
  ['cut short', async () => (await savedFile()).subarray(0, 20_000)],
  ['overwritten in the middle', async () => (await savedFile()).fill(0xff, 4096, 40_960)],
])('a file that is %s is named, and left as it is', async (_, make) => {
  const refused = server();
  const [file, bytes] = [join(refused.data, DATABASE_FILE), await make()];
  writeFileSync(file, bytes);
  await expectRefusal(refused, /dead-reckoning\.db is damaged.* backup/);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test('a file from a newer version is left as it is', async () => {
  const newer = tempFolder();
  new Store(newer, [...MIGRATIONS, { sql: 'CREATE TABLE later (id)' }]).db.close();
  const refused = server();
  const [file, bytes] = [join(refused.data, DATABASE_FILE), readFileSync(join(newer, DATABASE_FILE))];
  writeFileSync(file, bytes);
  await expectRefusal(refused, /newer Dead Reckoning.* Upgrade/);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test('a read-only folder is named', async () => {
  // Root may write anywhere, unless it gives up the capability.
  const drop = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  const refused = server([], undefined, [...drop, process.execPath]);
  chmodSync(refused.data, 0o555);
  await expectRefusal(refused, /Cannot write to .* --data/);
  expect(readdirSync(refused.data)).toEqual([]);
});

test('when its files can grow no more, it refuses clearly and keeps all that it acknowledged', async () => {
  const limited = (blocks: number) => ['sh', '-c', `ulimit -f ${blocks} && exec "$0" "$@"`, process.execPath];
  const cramped = await server([], undefined, limited(2000)).start();
  const gm = await Client.join(cramped.origin, cramped.token);
  const fill = async () => {
    for (let i = 0; i < 200; i++) await gm.send({ do: 'set-campaign', notes: String(i).padEnd(15_000, '.') });
  };
  await expect(fill()).rejects.toThrow(/disk .* is full or failing, so nothing was changed/);
  expect((await fetch(`${cramped.origin}/healthz`)).status).toBe(200);
  await cramped.kill();

  const stillCramped = await server([], cramped.data, limited(10)).start();
  expect((await Client.join(stillCramped.origin, stillCramped.token)).screen).toEqual(gm.screen);
  await stillCramped.kill();

  const roomy = await server([], cramped.data).start();
  expect((await Client.join(roomy.origin, roomy.token)).screen).toEqual(gm.screen);
  await roomy.kill('SIGTERM');
  await expectRefusal(server([], cramped.data, limited(1)), /disk .* is full or failing/);
});

test('no other program can write to the file in play, whatever its folder is called', async () => {
  const running = await server([], join(tempFolder(), 'Zoë #1 ?a=b %41')).start();
  const meddle = `new (require('libsql'))(process.argv[1]).exec('BEGIN IMMEDIATE')`;
  const { stderr } = spawnSync(process.execPath, ['-e', meddle, join(running.data, DATABASE_FILE)]);
  expect(String(stderr)).toContain('database is locked');
  await (await Client.join(running.origin, running.token)).send({ do: 'gm-roll', pool: 1 });
});
