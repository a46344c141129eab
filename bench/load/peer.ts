import { fork } from 'node:child_process';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { countdown, SEATS, type Subject } from './drive.ts';

/** Bare sockets stand in for boardgame.io's client, which would also run each move itself. */
export async function startPeer(count: number): Promise<Subject> {
  const env = { ...process.env, NODE_ENV: 'production' };
  const child = fork(new URL('peer-server.js', import.meta.url), { env, execArgv: [] });
  process.once('exit', () => child.kill());
  const [port] = await once(child, 'message');
  const sockets = [];
  const tables = [];
  for (let table = 0; table < count; table++) {
    const { updated, wait } = countdown();
    const seats = [];
    for (let seat = 0; seat < SEATS; seat++) {
      const socket = io(`http://127.0.0.1:${port}/skirmish`, { transports: ['websocket'], forceNew: true });
      socket.emit('sync', `table-${table}`, String(seat), undefined, SEATS);
      await new Promise((resolve) => socket.once('sync', resolve));
      seats.push(socket.on('update', updated));
    }
    sockets.push(...seats);
    let moves = 0;
    tables.push(() => {
      const seat = moves % SEATS;
      const payload = { type: 'attack', args: [seat, SEATS + seat], playerID: String(seat) };
      seats[seat].emit('update', { type: 'MAKE_MOVE', payload }, moves++, `table-${table}`, String(seat));
      return wait();
    });
  }
  const stop = async () => {
    for (const socket of sockets) socket.close();
    child.kill();
    await once(child, 'exit');
  };
  return { name: 'boardgame.io, in memory', pid: child.pid!, tables, others: () => 0, stop };
}
