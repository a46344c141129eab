import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { Client } from '../../test/support/client.ts';
import { freshFolder, ServerProcess } from '../../test/support/process.ts';
import { countdown, type Subject } from './drive.ts';
import { nthCommand, PLAYERS, SKIRMISH } from './skirmish.ts';

/** A bare socket, as the peer has: it parses each message, and keeps nothing. */
function sit(origin: string, token: string, updated: () => void) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/ws`);
  socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token })));
  return new Promise<WebSocket>((resolve) =>
    socket.on('message', (data) => {
      const message = JSON.parse(data.toString());
      if (message.type === 'screen') resolve(socket);
      if (message.type === 'patch') updated();
      if (message.type === 'refused') throw new Error(message.message);
    }),
  );
}

export async function startOurs(count: number): Promise<Subject> {
  const data = freshFolder();
  const scenario = join(data, 'skirmish.json');
  writeFileSync(scenario, SKIRMISH);
  const runner = [process.execPath, ...(process.env.SERVER_FLAGS?.split(' ') ?? [])];
  const server = await new ServerProcess(['--scenario', scenario], data, runner).start();
  const host = await Client.join(server.origin, server.token);
  const campaign = Buffer.from(await (await host.http('/api/campaigns/export')).arrayBuffer());

  const tables = [];
  for (let table = 0; table < count; table++) {
    const { token } = await (await host.http('/api/campaigns/restore', campaign)).json();
    const gm = await Client.join(server.origin, token);
    await gm.close();
    const { updated, wait } = countdown();
    const players = await Promise.all(
      PLAYERS.map((who) => sit(server.origin, gm.linkOf(who).token, updated)),
    );
    const seats = [await sit(server.origin, token, updated), ...players];
    const idOf = (name: string) => gm.character(name.replace('-', ' ')).id;
    let sent = 0;
    tables.push(() => {
      const { by, command } = nthCommand(table + sent++, idOf);
      seats[by]!.send(
        JSON.stringify({ type: 'request', id: String(sent), request: { type: 'send', command } }),
      );
      return wait();
    });
  }
  const stop = async () => {
    await server.kill('SIGTERM');
    await server.dispose();
  };
  return { name: 'Dead Reckoning, on disk', pid: server.child.pid!, tables, stop };
}
