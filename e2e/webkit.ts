// A player's evening in WebKit, the engine of every iPhone. It needs Debian's webkit2gtk-driver, xvfb and xauth:
//   npm run build && xvfb-run -a npx tsx e2e/webkit.ts [screenshot.png]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { Client } from '../test/support/client.ts';
import { ServerProcess } from '../test/support/process.ts';

const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = probe.address() as AddressInfo;
probe.close();

const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
await once(driver, 'spawn');
const server = await new ServerProcess(['--seed', '1']).start();
const gm = await Client.join(server.origin, server.token);
const soon = (check: () => Promise<unknown>) => expect(check).toPass({ timeout: 20_000, intervals: [200] });

let base = `http://127.0.0.1:${port}`;
async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
  const response = await fetch(base + path, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}`);
  return value;
}
const find = async (xpath: string) =>
  `/element/${Object.values(await call('/element', { using: 'xpath', value: xpath }))[0]}`;
const named = (words: string) => `(//button | //a)[starts-with(normalize-space(), "${words}")]`;
const press = (words: string) => soon(async () => call(`${await find(named(words))}/click`, {}));
const see = (words: string) => soon(() => find(`//body[contains(., "${words}")]`));

try {
  await soon(() => call('/status'));
  const { sessionId, capabilities } = await call('/session', { capabilities: {} });
  base += `/session/${sessionId}`;
  await call('/window/rect', { width: 360, height: 780 });
  await call('/url', { url: `${server.origin}/#${gm.linkOf('Mara').token}` });

  await press('Raider');
  await see('Best Willpower');
  await press('Roll 7 dice');
  await press('Keep');
  await see('Heavy pistol 7/8');

  await press('Sheet');
  const notes = '//textarea[@aria-label="Notes"]';
  await soon(async () => call(`${await find(notes)}/value`, { text: 'Owes Doc' }));
  await call('/refresh', {});
  await soon(async () => expect(gm.character('Mara').dossier?.sheet.notes).toContain('Owes Doc'));

  await press('Map');
  const stood = gm.character('Mara').at;
  await soon(async () => {
    // This driver cannot aim at a part of an SVG by itself.
    const script = `const { x, y, width, height } = document.querySelector('[role=application] [aria-pressed=true]').getBoundingClientRect();
return [x + width / 2, y + height / 2].map(Math.round);`;
    const [x, y] = await call('/execute/sync', { script, args: [] });
    const actions = [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerMove', x: x - 30, y, duration: 100 },
      { type: 'pointerUp', button: 0 },
    ];
    await call('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  });
  await see('Mara: ');
  await press('Move');
  await soon(async () => expect(gm.character('Mara').at).not.toEqual(stood));

  await server.kill();
  await see('Offline');
  await server.start();
  await see('your turn');
  console.log(`Passed in WebKit ${capabilities.browserVersion}.`);
} finally {
  if (process.argv[2])
    await call('/screenshot').then((png) => writeFileSync(process.argv[2]!, png, 'base64'), console.error);
  await call('', undefined, 'DELETE').catch(() => undefined);
  driver.kill();
  await server.dispose();
}
