import type { z } from 'zod';
import { refuse } from '../../engine/input/refusal.ts';
import type { Host } from '../../protocol/messages.ts';
import type { requestSchema, Result } from '../../protocol/requests.ts';
import type { Seat } from '../../protocol/view.ts';
import { answerQuery } from '../../view/index.ts';
import { pageFor } from '../table/seat-log.ts';
import type { Table } from '../table/table.ts';
import type { Viewer } from '../table/viewer.ts';
import { oddsFor, replayAtTable, simulateTable } from '../work/forecasts.ts';

type Request = z.output<typeof requestSchema>;

export interface Asker {
  readonly table: Table;
  readonly seat: Seat;
  readonly viewer: Viewer;
  /** The same when the request is sent again. */
  readonly id: string;
  /** Fires when the page cancels the request or goes away. */
  signal(): AbortSignal;
  progress(value: unknown): void;
  host(): Host;
}

interface Handler<R extends Request> {
  /** `gm` goes by the link, so it holds while the GM previews a player's screen. */
  readonly access: 'player' | 'gm';
  run(request: R, asker: Asker): Result<R['type']> | Promise<Result<R['type']>>;
}

export const HANDLERS: { readonly [R in Request as R['type']]: Handler<R> } = {
  send: { access: 'player', run: ({ command }, { table, seat, id }) => table.send(seat, command, id) },
  ask: {
    access: 'player',
    run: ({ query }, { table, seat }) => answerQuery(table.book, table.state, seat, query),
  },
  'older-log': {
    access: 'player',
    run: ({ before }, { table, seat }) =>
      pageFor(table, seat, table.log.seqOf(before) ?? refuse('That entry is not in the log.')),
  },
  undo: { access: 'gm', run: (_, { table, id }) => table.change(id, (timeline) => timeline.undo()) },
  redo: { access: 'gm', run: (_, { table, id }) => table.change(id, (timeline) => timeline.redo()) },
  'back-turn': {
    access: 'gm',
    run: (_, { table, id }) => table.change(id, (timeline) => timeline.backTurn()),
  },
  amend: {
    access: 'gm',
    run: ({ change }, { table, id }) => table.change(id, (timeline) => timeline.amend(change)),
  },
  'view-as': {
    access: 'gm',
    run: ({ who }, { table, viewer }) => {
      viewer.viewAs(who);
      table.audience.update();
    },
  },
  'revoke-link': {
    access: 'gm',
    run: async ({ link }, { table, viewer }) => {
      await table.revoke(link);
      return { token: link === viewer.link.id ? (table.links()[0]?.token ?? null) : null };
    },
  },
  host: { access: 'gm', run: (_, asker) => asker.host() },
  odds: { access: 'player', run: ({ command }, asker) => oddsFor(asker, command) },
  simulate: { access: 'gm', run: ({ study }, asker) => simulateTable(asker, study) },
  replay: { access: 'gm', run: ({ fight }, asker) => replayAtTable(asker, fight) },
};

export function handle(request: Request, asker: Asker): unknown {
  const handler = HANDLERS[request.type] as Handler<Request>;
  if (handler.access === 'gm' && asker.viewer.link.who !== null) refuse('Only the GM can do that.');
  return handler.run(request, asker);
}
