import { availableParallelism } from 'node:os';
import { Refusal, refuse } from '../../engine/input/refusal.ts';
import type { State } from '../../engine/state/state.ts';
import { actionOdds } from '../../odds/action.ts';
import type { ActionOdds } from '../../protocol/odds.ts';
import type { Command } from '../../protocol/queries.ts';
import type { Replay, Report, Study } from '../../protocol/sim.ts';
import { replay } from '../../sim/study.ts';
import { simulateOnWorkers } from '../../sim/workers/pool.ts';
import { requireAllowed } from '../../view/authorize.ts';
import { knownState, linesFor } from '../../view/index.ts';
import { rollForPlayer } from '../../view/log.ts';
import type { Asker } from '../http/requests.ts';
import type { Table } from '../table/table.ts';

const PROGRESS_MS = 100;

/** A player's odds are worked out on what their side knows, and on nothing else. */
export function oddsFor({ table: { book, state }, seat }: Asker, command: Command): ActionOdds {
  const known = knownState(book, state, seat);
  requireAllowed(book, known, seat, command);
  if (!book.actions.has(command.do)) refuse("Only a character's action has odds.");
  const odds = actionOdds(book, known, command);
  return seat.role === 'gm' || !odds.pool ? odds : { ...odds, pool: rollForPlayer(odds.pool) };
}

interface Run {
  readonly state: State;
  readonly study: Study;
  readonly controller: AbortController;
}

/** Each table's latest run. Its copy of the game is kept, so that a replay matches it however play has moved on. */
const runs = new WeakMap<Table, Run>();

/** A new run takes the place of the table's last. One core is left for the table. */
export async function simulateTable(asker: Asker, study: Study): Promise<Report> {
  const { table } = asker;
  const { book, state } = table;
  const controller = new AbortController();
  runs.get(table)?.controller.abort(new Refusal('Another page began a simulation of this table.'));
  runs.set(table, { state, study, controller });
  asker.signal().addEventListener('abort', () => controller.abort());
  let told = 0;
  return simulateOnWorkers(book, state, study, {
    workers: Math.max(1, availableParallelism() - 1),
    signal: controller.signal,
    onProgress(progress) {
      if (performance.now() - told < PROGRESS_MS) return;
      told = performance.now();
      asker.progress(progress);
    },
  });
}

export function replayAtTable({ table }: Asker, number: number): Replay {
  const { state, study } =
    runs.get(table) ?? refuse('Run the simulation again: the server no longer has it.');
  const { facts, ...fight } = replay(table.book, state, study, number);
  return { ...fight, lines: linesFor(facts, state, { role: 'gm' }).map(({ secret, ...line }) => line) };
}
