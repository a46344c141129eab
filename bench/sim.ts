// The simulator on the demo fight: actions on one core beside boardgame.io's reducer, then the built program.
//   npm run build && npx tsx bench/sim.ts [fights]
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { demoGame } from '../src/formats/demos/index.ts';
import { standardBook as book } from '../src/rules/index.ts';
import { planOf } from '../src/sim/study.ts';
import { fightBatch } from '../src/sim/tally.ts';

const FIGHTS = Number(process.argv[2] ?? 10_000);
const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)('boardgame.io/internal');

/** Runs `work` once to warm it, and again against the clock. It returns how many things it did. */
function perSecond(work: () => number): number {
  work();
  const start = performance.now();
  return (1000 * work()) / (performance.now() - start);
}

function peerMoves(): number {
  const game = { setup: () => ({ count: 0 }), disableUndo: true, moves: { add: ({ G }) => void G.count++ } };
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: 2 });
  const move = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID: '0' } };
  for (let i = 0; i < 2 * FIGHTS; i++) state = reduce(state, move);
  return state.G.count;
}

/** The whole command, start-up included. Peak memory is that of the process, workers and all. */
function command(fights: number, workers: number) {
  const peak = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const args = ['sim', 'demo', '--json', '--fights', String(fights), '--workers', String(workers)];
  const start = performance.now();
  const lines = execFileSync(process.execPath, ['--import', peak, CLI, ...args], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const report = lines.find((line) => line.startsWith('{'));
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(lines.at(-1)) / 1024, report };
}

const whole = (value: number) => Math.round(value).toLocaleString('en');
const verdict = (met: boolean) => (met ? 'met' : 'MISSED');
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);

const plan = planOf(book, demoGame(book), { fights: FIGHTS, seed: 1 });
const peer = perSecond(peerMoves);
const ours = perSecond(() => fightBatch(book, plan, 1, Math.ceil(FIGHTS / 5))[0]!.actions);
console.log(
  `Turns played on one core: ${whole(ours)} a second; boardgame.io ${whole(peer)} moves. ${(ours / peer).toFixed(1)} times the peer, target 10: ${verdict(ours >= 10 * peer)}`,
);

const [one, two] = [command(FIGHTS, 1), command(FIGHTS, 2)];
if (one.report !== two.report) throw new Error('One worker and two gave different results.');
const gain = one.seconds / two.seconds;
console.log(`${whole(FIGHTS)} fights on two workers: ${two.seconds.toFixed(1)} s, target 5 for 10,000: ${verdict(two.seconds <= FIGHTS / 2000)}
  ${gain.toFixed(2)} times one worker (${one.seconds.toFixed(1)} s), target 1.7: ${verdict(gain >= 1.7)}
  ${whole(two.megabytes)} MB, target 300: ${verdict(two.megabytes < 300)}`);

const long = command(10 * FIGHTS, 2);
console.log(
  `${whole(10 * FIGHTS)} fights: ${long.seconds.toFixed(1)} s and ${whole(long.megabytes)} MB, target within a fifth of the above: ${verdict(long.megabytes <= 1.2 * two.megabytes)}`,
);
