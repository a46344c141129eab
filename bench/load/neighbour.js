// A table that plays on while another does slow work. It has a thread of its own, so that the other's client cannot delay it.
import { once } from 'node:events';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { WebSocket } from 'ws';

const [origin, token] = workerData;
const socket = new WebSocket(`${origin.replace('http', 'ws')}/ws`);
await once(socket, 'open');
socket.send(JSON.stringify({ type: 'hello', token }));
let answered;
socket.on('message', (data) => {
  const { type, message } = JSON.parse(data);
  if (type === 'refused') throw new Error(message);
  if (type === 'done') answered();
});

let longest = 0;
let asked = true;
parentPort.on('message', () => (asked = true));
for (let id = 1; ; id++) {
  const start = performance.now();
  socket.send(
    JSON.stringify({
      type: 'request',
      id: `n${id}`,
      request: { type: 'send', command: { do: 'gm-roll', pool: 5 } },
    }),
  );
  await new Promise((resolve) => (answered = resolve));
  longest = Math.max(longest, performance.now() - start);
  if (asked) {
    parentPort.postMessage(longest);
    [longest, asked] = [0, false];
  }
  await sleep(5);
}
