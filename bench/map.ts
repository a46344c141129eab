// What a move costs on a large map, from the command to the text of each seat's update. Storage is left out.
//   npx tsx bench/map.ts [moves]
import { cpus } from 'node:os';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { seededDice } from '../src/dice/port.ts';
import type { WallEntry } from '../src/engine/ground/battle-map.ts';
import { findRoute, inSight } from '../src/engine/ground/terrain.ts';
import { send } from '../src/engine/play/send.ts';
import type { State } from '../src/engine/state/state.ts';
import type { Point } from '../src/geometry/point.ts';
import { crossing, MISS } from '../src/geometry/segment.ts';
import { diff } from '../src/protocol/patch.ts';
import type { Command } from '../src/protocol/queries.ts';
import type { Seat } from '../src/protocol/view.ts';
import { newCampaign, newGame, standardBook as book } from '../src/rules/index.ts';
import { authorize, linesFor, viewFor } from '../src/view/index.ts';
import { commonView, ownView, seatedView } from '../src/view/view.ts';

const MOVES = Number(process.argv[2] ?? 1000);
const WARM_UP = 100;
const HORDE_ROUNDS = 20;
const PLAYERS = 5;
const TARGET_MS = 16;
const ROOM = 6;
const GM: Seat = { role: 'gm' };

const generator = xoroshiro128plus(0x5eed);
const random = () => uniformFloat64(generator);

/** Square rooms with a doorway in every side, and a window in one side in four. */
function building(segments: number) {
  const walls: WallEntry[] = [];
  const across = Math.ceil(Math.sqrt(segments / 4));
  for (let room = 0; walls.length < segments; room++) {
    const [x, y] = [(room % across) * ROOM, Math.floor(room / across) * ROOM];
    for (const along of [(m: number): Point => [x + m, y], (m: number): Point => [x, y + m]]) {
      const doorway = 0.5 + random() * 3.5;
      walls.push({ from: along(0), to: along(doorway) });
      walls.push({ from: along(doorway + 1.5), to: along(ROOM), kind: random() < 0.25 ? 'window' : 'wall' });
    }
  }
  return { width: across * ROOM, height: across * ROOM, walls };
}

function percentile(samples: number[], share: number) {
  return Number(samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]!.toFixed(2));
}

function measure(segments: number, tokens: number, lights = 0) {
  const map = building(segments);
  const spot = (): Point => [random() * map.width, random() * map.height];
  const dice = seededDice(1);
  let state: State = lights > 0 ? newCampaign(book) : newGame(book);
  let count = 0;
  const play = (seat: Seat, command: Command) => {
    const sent = send(book, state, authorize(book, state, seat, command), { dice, id: `command-${count++}` });
    state = sent.state;
    return sent.facts;
  };
  const entries = Array.from({ length: tokens }, (_, i) =>
    i < PLAYERS
      ? {
          name: `Survivor ${i}`,
          side: 'survivors',
          player: true,
          weapons: ['light-pistol'],
          items: lights > 0 ? ['flashlight'] : [],
          at: spot(),
        }
      : { template: 'zombie', side: 'dead', group: 'horde', at: spot() },
  );
  const lamps = Array.from({ length: Math.max(0, lights - PLAYERS) }, () => ({ at: spot(), radius: 8 }));
  play(GM, { do: 'set-map', map: { ...map, light: lights > 0 ? 'dark' : 'day', lights: lamps } });
  play(GM, { do: 'add', entries });
  play(GM, { do: 'start-fight' });
  const party = state.cast.filter(({ player }) => player).map(({ id }) => id);
  const seats = [GM, ...party.map((id): Seat => ({ role: 'player', characters: [id] }))];
  const views = seats.map((seat) => viewFor(book, state, seat));

  // Always a player's fighter, whose move is the dear one: it uncovers ground and changes every view.
  const times: number[] = [];
  const cpuTimes: number[] = [];
  for (let move = -WARM_UP; move < MOVES; move++) {
    const who = party[(move + WARM_UP) % PLAYERS]!;
    const at = state.cast.find(({ id }) => id === who)!.at!;
    let to = spot();
    while (!findRoute(state.map!, at, to, 16)) to = spot();
    const cpu = process.cpuUsage();
    const start = performance.now();
    // Forced, so that it need not wait for its turn.
    const facts = play(GM, { do: 'move', who, to, force: true });
    // As on the server, the seats of one side share all of a view but their own part.
    const [forGm, forParty] = seats.slice(0, 2).map((seat) => commonView(book, state, seat));
    seats.forEach((seat, i) => {
      const view = seatedView(i === 0 ? forGm! : forParty!, ownView(book, state, seat));
      JSON.stringify([diff(views[i], view), linesFor(facts, state, seat)]);
      views[i] = view;
    });
    if (move < 0) continue;
    times.push(performance.now() - start);
    const { user, system } = process.cpuUsage(cpu);
    cpuTimes.push((user + system) / 1000);
  }

  const lines = Array.from({ length: 20_000 }, () => [spot(), spot()] as const);
  const sightCost = (sees: (a: Point, b: Point) => boolean) => {
    const start = performance.now();
    const seen = lines.filter(([a, b]) => sees(a, b)).length;
    return { seen, microseconds: Number((((performance.now() - start) * 1000) / lines.length).toFixed(2)) };
  };
  const opaque = state.map!.walls.filter(({ clear }) => !clear);
  const indexed = sightCost((a, b) => inSight(state.map!, a, b));
  const plain = sightCost((a, b) => opaque.every(({ from, to }) => crossing(a, b, from, to) === MISS));
  if (indexed.seen !== plain.seen) throw new Error('The index and the plain loop disagree on sight.');

  return {
    walls: state.map!.walls.length,
    tokens: state.cast.length,
    lights,
    seats: seats.length,
    'median ms': percentile(times, 0.5),
    'p95 ms': percentile(times, 0.95),
    'worst ms': percentile(times, 1),
    'p95 CPU ms': percentile(cpuTimes, 0.95),
    'sight µs': indexed.microseconds,
    'sight µs, no index': plain.microseconds,
  };
}

/** A hundred zombies, all sent to the middle, take their turns in one command. A doorway in four has a shut door. */
function hordeTurns() {
  const map = building(1780);
  const doorways = map.walls
    .filter((_, i) => i % 8 === 0)
    .map(({ to }, i) => ({ from: to, to: map.walls[i * 8 + 1]!.from, kind: 'door' }));
  const spot = (): Point => [random() * map.width, random() * map.height];
  const dice = seededDice(2);
  let state = newCampaign(book);
  let count = 0;
  const play = (command: Command) =>
    (state = send(book, state, command, { dice, id: `command-${count++}` }).state);
  const lights = Array.from({ length: 20 - PLAYERS }, () => ({ at: spot(), radius: 8 }));
  const centre: Point = [map.width / 2 + 1, map.height / 2 + 1];
  const survivor = { side: 'survivors', player: true, items: ['flashlight'], attributes: { stamina: 20 } };
  play({ do: 'set-map', map: { ...map, walls: [...map.walls, ...doorways], light: 'dark', lights } });
  play({ do: 'add', entries: [{ ...survivor, count: PLAYERS, at: centre }] });
  play({
    do: 'add',
    entries: Array.from({ length: 100 }, () => ({ template: 'zombie', group: 'horde', at: spot() })),
  });
  play({ do: 'start-fight', order: state.cast.map(({ id }) => id) });
  const times: number[] = [];
  for (let round = 0; round < HORDE_ROUNDS; round++) {
    while (state.cast.find(({ id }) => id === state.fight!.current)!.player || state.pending.length > 0)
      play(state.pending[0] ? { do: 'answer', prompt: state.pending[0].prompt.id } : { do: 'end-turn' });
    play({ do: 'send', who: 'horde', to: [centre[0] + random(), centre[1] + random()] });
    const start = performance.now();
    play({ do: 'horde', who: state.fight!.current });
    times.push(performance.now() - start);
  }
  return {
    walls: state.map!.walls.length,
    zombies: 100,
    'first ms': percentile(times.slice(0, 1), 1),
    'median ms': percentile(times, 0.5),
    'worst ms': percentile(times, 1),
  };
}

console.log(`${MOVES} moves of up to 16 m. Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}.`);
console.table([measure(2000, 100), measure(2000, 100, 20), measure(200, 10)]);
console.log(`The target is ${TARGET_MS} ms at the 95th percentile, on the larger map.`);
console.table({ cold: hordeTurns(), warm: hordeTurns() });
console.log(`The target for a horde's turn is 200 ms.`);
