import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { openTable } from '../../../test/support/table.ts';
import { Connection } from './connection.ts';

const bruise = { type: 'send', command: { do: 'damage', who: 'ada', amount: 1, type: 'bashing' } } as const;
const until = (read, value) => expect.poll(read, { timeout: 15_000 }).toEqual(value);

/** `line.deaf` drops all that the server sends, as a dead Wi-Fi link would. */
async function connect(table, token = table.gm.token) {
  const line = { deaf: false, socket: undefined };
  class Socket extends WebSocket {
    constructor(url) {
      super(url);
      line.socket = this.on('error', () => {});
    }
    emit(event, ...args) {
      return event === 'message' && line.deaf ? false : super.emit(event, ...args);
    }
  }
  const connection = new Connection(`${table.origin.replace('http', 'ws')}/ws`, token, Socket);
  onTestFinished(() => connection.close());
  connection.open();
  await until(() => connection.status !== 'connecting', true);
  return { connection, line };
}

const bruises = (table) => table.held.state.cast[0].track.bashing;

function fakeTimers(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

test('a command whose answer was lost is sent again, and applies once', async () => {
  const table = await openTable();
  const { connection, line } = await connect(table);
  line.deaf = true;
  const sent = connection.once(bruise);
  await until(() => bruises(table), 1);
  await table.restart(() => (line.deaf = false));
  await sent;
  expect(bruises(table)).toBe(1);
  expect(connection.screen).toEqual(await table.gm.sync());
});

test('a double tap is one command, and a later tap is another', async () => {
  const table = await openTable();
  const { connection } = await connect(table);
  await Promise.all([connection.once(bruise), connection.once(bruise)]);
  expect(bruises(table)).toBe(1);
  await connection.once(bruise);
  expect(bruises(table)).toBe(2);
});

test('it says when it is offline, and a tap that waits too long is never sent', async () => {
  const table = await openTable();
  const { connection } = await connect(table);
  await table.restart(async () => {
    await until(() => connection.status, 'offline');
    fakeTimers('setTimeout');
    const sent = connection.once(bruise);
    vi.runAllTimers();
    vi.useRealTimers();
    await expect(sent).rejects.toThrow('offline');
  });
  await until(() => connection.status, 'online');
  await connection.request({ type: 'host' });
  expect(bruises(table)).toBe(0);
});

test('a socket that looks open and is dead is replaced', async () => {
  const table = await openTable();
  fakeTimers('setInterval', 'clearInterval');
  const { connection, line } = await connect(table);
  line.deaf = true;
  await table.gm.request(bruise);
  vi.advanceTimersByTime(12_000);
  expect(connection.status).toBe('offline');
  line.deaf = false;
  await until(() => connection.screen, table.gm.screen);
});

test("the GM's preview of a player lasts through a restart", async () => {
  const table = await openTable();
  const { connection } = await connect(table);
  await connection.viewAs('ada');
  await table.restart(() => until(() => connection.status, 'offline'));
  await until(() => connection.status, 'online');
  expect([connection.viewingAs, connection.screen.view.seat.role]).toEqual(['ada', 'player']);
});

test('an unknown link is refused for good', async () => {
  const { connection } = await connect(await openTable(), 'f'.repeat(32));
  expect(connection.status).toBe('refused');
  await expect(connection.once(bruise)).rejects.toThrow('not valid');
});

test('a first screen is waited for, and a request that is never answered is given up', async () => {
  const table = await openTable();
  fakeTimers('setInterval', 'clearInterval');
  const { connection, line } = await connect(table);
  const first = line.socket;
  line.deaf = true;
  first.terminate();
  await until(() => line.socket !== first && line.socket.readyState, WebSocket.OPEN);
  const slow = line.socket;
  vi.advanceTimersByTime(28_000);
  expect(slow.readyState).toBe(WebSocket.OPEN);
  line.deaf = false;
  slow.terminate();
  await until(() => connection.status, 'online');

  const asked = connection.request({ type: 'host' });
  // Only the page's clock runs, on a line that stays alive.
  vi.spyOn(line.socket, 'terminate').mockImplementation(() => {});
  for (let beat = 0; beat < 20; beat++) {
    line.socket.emit('message', Buffer.from('{"type":"pong"}'), false);
    vi.advanceTimersByTime(4000);
  }
  await expect(asked).rejects.toThrow('did not answer');
});

test('a simulation goes on through a reconnect', async () => {
  const { connection, line } = await connect(await openTable());
  const done = [];
  const onProgress = (progress) => done.push(progress.done) === 3 && line.socket.terminate();
  const stop = new AbortController();
  const study = { fights: 10_000_000, seed: 1 };
  const running = connection.request({ type: 'simulate', study }, { onProgress, signal: stop.signal });
  await until(() => done.length > 5, true);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  stop.abort();
  await expect(running).rejects.toThrow('Cancelled');
});
