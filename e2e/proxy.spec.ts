import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { expect, test } from './support/index.ts';

const PATH = '/games/table';

/** Serves the table under a path, and keeps what an access log would. */
async function proxyTo(port: number) {
  const logged: string[] = [];
  const proxy = createServer(({ url = '', method, headers }, response) => {
    logged.push(`${url} ${headers.referer ?? ''}`);
    if (!url.startsWith(`${PATH}/`)) return response.writeHead(404).end();
    request({ host: '127.0.0.1', port, path: url.slice(PATH.length), method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    ).end();
  });
  proxy.on('upgrade', ({ url = '', headers }, socket) => {
    logged.push(url);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(port, '127.0.0.1');
    upstream.write(`GET ${url.slice(PATH.length)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.on('error', () => upstream.destroy());
    upstream.on('error', () => socket.destroy());
    socket.pipe(upstream).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { logged, proxy, base: `http://table.test:${(proxy.address() as AddressInfo).port}${PATH}/` };
}

test("behind a proxy the table works, players' links go through it, and its log holds no token", async ({
  serve,
  page,
}) => {
  const { server } = await serve();
  const { logged, proxy, base } = await proxyTo(server.port);
  await page.goto(`${base}?page=campaign#${server.token}`);
  await page.getByRole('tab', { name: 'Campaigns' }).click();
  await expect.poll(() => logged.join()).toContain(`${PATH}/api/campaigns`);

  await page.goto(`${base}?page=join#${server.token}`);
  const link = await page.locator(`a[href^="${base}#"]`).first().getAttribute('href');
  await page.goto(link!);
  await expect(page.getByText('your turn')).toBeVisible();

  proxy.close();
  expect(logged.filter((line) => !line.startsWith(`${PATH}/`) || /[0-9a-f]{32}/.test(line))).toEqual([]);
});
