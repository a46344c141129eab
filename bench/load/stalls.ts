import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Client } from '../../test/support/client.ts';
import { freshFolder, ServerProcess } from '../../test/support/process.ts';
import { nthAttack, SKIRMISH } from './skirmish.ts';

const ROOM = 6;
const ROOMS = 70;
const SIDE = ROOM * ROOMS;
const COMMANDS = 5000;

/** 19,600 walls: square rooms with a doorway in every side. */
function building() {
  const walls = [];
  for (let room = 0; room < ROOMS ** 2; room++) {
    const [x, y] = [(room % ROOMS) * ROOM, Math.floor(room / ROOMS) * ROOM];
    for (const [turn, along] of [(m: number) => [x + m, y], (m: number) => [x, y + m]].entries()) {
      const doorway = 0.5 + ((room * 7 + turn * 3) % 11) / 3.2;
      walls.push({ from: along(0), to: along(doorway) }, { from: along(doorway + 1.5), to: along(ROOM) });
    }
  }
  return { width: SIDE, height: SIDE, walls };
}

const fetched = async (seat: Client, path: string, body?: Buffer | object) => {
  const response = await seat.http(`/api/${path}`, body);
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
};

/** The slow things that one table can ask for, each with the way to do it. */
async function slowWork(host: Client) {
  const seat = async (path: string, body: Buffer | object) =>
    Client.join(host.origin, JSON.parse(String(await fetched(host, path, body))).token);
  const hero = {
    name: 'Ada',
    side: 'survivors',
    player: true,
    at: [3, 3],
    weapons: ['light-pistol'],
    items: ['frag-grenade'],
  };

  const crowd = await seat('campaigns', {});
  const zombies = (group: string, count: number, at: (i: number) => number[]) =>
    Array.from({ length: count }, (_, i) => ({ template: 'zombie', side: 'dead', group, at: at(i) }));
  await crowd.send(
    { do: 'add', entries: [hero, ...zombies('horde', 180, (i) => [3 + Math.cos(i), 3 + Math.sin(i)])] },
    { do: 'add', entries: zombies('stragglers', 20, (i) => [6 + i / 10, 3]) },
  );
  const ada = await Client.join(host.origin, crowd.linkOf('ada').token);
  const horde = { do: 'horde', who: crowd.view.cast[1].id };
  const order = crowd.view.cast.slice(1).map(({ id }) => id);
  const grenade = { do: 'throw', who: crowd.character('ada').id, item: 'frag-grenade', at: [6, 3] };

  const maze = await seat('campaigns', {});
  await maze.send({ do: 'add', entries: [hero] });
  const map = building();
  const move = { do: 'move', who: maze.character('ada').id, to: [SIDE - 3, SIDE - 3], force: true };
  const corner = ([x, y]: number[]) => ({ x, y });
  const uvtt = {
    resolution: { map_size: { x: SIDE, y: SIDE } },
    line_of_sight: map.walls.map(({ from, to }) => [corner(from), corner(to)]),
  };

  const long = await seat('campaigns/restore', await fetched(host, 'campaigns/export'));
  const idOf = (name: string) => long.character(name.replace('-', ' ')).id;
  // Over several sockets, since each may send only so much a second.
  for (let n = 0; n < COMMANDS;) {
    const gm = await Client.join(host.origin, long.token);
    const commands = Array.from({ length: 280 }, () => nthAttack(n++, idOf)).flatMap(({ before, attack }) => [
      ...before,
      attack,
    ]);
    await Promise.all(commands.map((command) => gm.send(command)));
    await gm.close();
  }
  let archive = Buffer.alloc(0);
  let restored = '';

  return {
    nothing: () => sleep(1000),
    "a player's grenade odds among 200": () => ada.request({ type: 'odds', command: grenade }),
    'starting a fight among them': () => crowd.send({ do: 'start-fight', order }),
    'odds of a horde of 180': () => crowd.request({ type: 'odds', command: horde }),
    'that horde attacks': () => crowd.send(horde),
    'reading a map of 19,600 walls': () => fetched(maze, 'maps', Buffer.from(JSON.stringify(uvtt))),
    'opening that map': () => maze.send({ do: 'set-map', map }, { do: 'place', who: move.who, at: [3, 3] }),
    'a phone joining there': () => Client.join(host.origin, maze.linkOf('ada').token),
    'a scenario export there': () => fetched(maze, 'export/scenario'),
    "a far move's preview there": () =>
      maze.request({ type: 'ask', query: { ask: 'preview', command: move } }),
    'that move': () => maze.send(move),
    'exporting 5,000 commands': async () => (archive = await fetched(long, 'campaigns/export')),
    'their log as Markdown': () => fetched(long, 'export/log'),
    'restoring them': async () =>
      (restored = JSON.parse(String(await fetched(host, 'campaigns/restore', archive))).id),
    'deleting them': () =>
      fetch(`${host.origin}/api/campaigns/${restored}`, {
        method: 'DELETE',
        headers: { authorization: `Bearer ${host.token}` },
      }),
  };
}

/** How long another table waits, at worst, for a command to be saved and answered during each piece of slow work. */
export async function stalls() {
  const data = freshFolder();
  const scenario = join(data, 'skirmish.json');
  writeFileSync(scenario, SKIRMISH);
  const server = await new ServerProcess(['--scenario', scenario], data, [
    process.execPath,
    ...(process.env.SERVER_FLAGS?.split(' ') ?? []),
  ]).start();
  process.once('exit', () => server.child.kill());
  const work = await slowWork(await Client.join(server.origin, server.token));
  const neighbour = new Worker(new URL('neighbour.js', import.meta.url), {
    workerData: [server.origin, server.token],
  });
  const longestWait = async () => {
    neighbour.postMessage(null);
    return (await once(neighbour, 'message'))[0] as number;
  };
  await once(neighbour, 'message');

  const rows = [];
  for (const [name, run] of Object.entries(work)) {
    await longestWait();
    const start = performance.now();
    await run();
    const took = performance.now() - start;
    rows.push({ name, took, waited: await longestWait() });
  }
  await neighbour.terminate();
  await server.kill('SIGTERM');
  await server.dispose();
  return rows;
}
