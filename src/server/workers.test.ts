import { expect, onTestFinished, test, vi } from 'vitest';
import { openTable, STANDOFF } from '../../test/support/table.ts';
import { answerQuery } from '../view/index.ts';

const CROWD = { ...STANDOFF, cast: { ...STANDOFF.cast, walker: { side: 'dead', count: 50, at: [30, 30] } } };

test('a large table plays on a worker: in order, once each, refusing as ever, and with undo and a restart', async () => {
  const table = await openTable({ scenario: CROWD, secureDice: true });
  const run = vi.spyOn(table.tables.workers, 'run');
  const { gm } = table;
  const ada = await table.player('ada');
  const again = await table.join(gm.token);
  const before = table.state();
  const bruise = { type: 'send', command: { do: 'damage', who: 'ada', amount: 1, type: 'bashing' } } as const;
  await Promise.all([
    gm.request(bruise, 'a'),
    again.request(bruise, 'a'),
    gm.request(bruise),
    gm.request({ type: 'undo' }),
  ]);
  expect(gm.screen.log.map(({ undone }) => undone)).toEqual([false, true]);
  await expect(ada.send({ do: 'attack', who: 'ada', target: 'lurker' })).rejects.toThrow('Unknown character');

  await ada.send({ do: 'move', who: 'ada', to: [2, 0] });
  const query = { ask: 'preview', command: { do: 'attack', who: 'ada', target: 'raider' } } as const;
  expect(await ada.request({ type: 'ask', query })).toEqual(
    answerQuery(table.held.book, table.held.state, ada.view.seat, query),
  );
  expect(run.mock.calls.map(([, , job]) => job)).toEqual(['play', 'play', 'play', 'play', 'ask']);

  const played = table.state();
  await table.restart();
  expect(table.state()).toBe(played);
  for (let i = 0; i < 2; i++) await table.gm.request({ type: 'undo' });
  expect(table.state()).toBe(before);
});

test('a large map is opened on a worker, even at a small table', async () => {
  const { gm, tables } = await openTable({ secureDice: true });
  const run = vi.spyOn(tables.workers, 'run');
  const walls = Array.from({ length: 501 }, (_, i) => ({ from: [i, 1], to: [i, 2] }));
  await gm.send({ do: 'go-prone', who: 'ada' }, { do: 'set-map', map: { width: 600, height: 9, walls } });
  expect([run.mock.calls.length, gm.view.map.walls.length]).toEqual([1, 501]);
});

test('a job past its time is stopped with a reason, and the next has a new thread', async () => {
  const { held } = await openTable();
  const scenario = () => held.workers.run(held, 'slow', 'scenario', null);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const stopped = held.workers.hold(held.id, 'slow', (thread) => {
    const job = thread.run('scenario', null, held);
    vi.advanceTimersByTime(60_000);
    return job;
  });
  await expect(stopped).rejects.toThrow('more than 60 seconds');
  expect(await scenario()).toContain('lurker');
});
