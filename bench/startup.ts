// How long `reckon roll` and `reckon odds` take to start and finish, beside a bare node.
import { spawnSync } from 'node:child_process';
import { CLI } from '../test/support/process.ts';

const TRIES = 31;
const runs = {
  'node -e 0': ['-e', '0'],
  'reckon roll 5': [CLI, 'roll', '5'],
  'reckon odds 5': [CLI, 'odds', '5'],
};
const times = Object.keys(runs).map((): number[] => []);

for (let i = 0; i < TRIES; i++) {
  Object.values(runs).forEach((args, run) => {
    const start = performance.now();
    if (spawnSync(process.execPath, args).status !== 0) throw new Error(`${args.join(' ')} failed.`);
    times[run].push(performance.now() - start);
  });
}

const medians = times.map((tries) => tries.sort((a, b) => a - b)[TRIES >> 1]);
console.log(`Start-up: median of ${TRIES} tries, taken in turn. The target is at most 3 times a bare node.`);
console.table(
  Object.keys(runs).map((command, i) => ({
    command,
    ms: Math.round(medians[i]),
    times: Number((medians[i] / medians[0]).toFixed(2)),
  })),
);
