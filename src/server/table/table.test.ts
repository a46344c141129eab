import { expect, onTestFinished, test, vi } from 'vitest';
import { openTable } from '../../../test/support/table.ts';
import { LIMITS } from '../../engine/input/limits.ts';
import { Database } from '../../store/database.ts';
import { SERVER_LIMITS } from '../limits.ts';
import { newestEntries } from './seat-log.ts';

const GM = { role: 'gm' } as const;
const bruise = { do: 'damage', who: 'ada', amount: 1, type: 'bashing' };

test('a refused command does not spoil those that are committed with it', async () => {
  const { held, gm } = await openTable();
  const results = await Promise.allSettled(
    [bruise, { ...bruise, who: 'nobody' }, bruise].map((command) => held.send(GM, command)),
  );
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  await gm.sync();
  expect(gm.character('ada').vitals?.health.bashing).toBe(2);
});

test('a full disk refuses a command and those built on it, shows none of them, and play goes on when there is room', async () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const table = await openTable();
  const ada = await table.player('ada');
  const [before, links] = [table.state(), table.held.links()];
  const notes = 'x'.repeat(LIMITS.text);
  await table.tables.writer.save([['PRAGMA max_page_count = 1']]);

  const batch = [
    { do: 'set-campaign', notes },
    { do: 'add', entries: [{ name: 'Cy', player: true }] },
    bruise,
  ];
  const results = await Promise.allSettled(batch.map((command) => table.held.send(GM, command)));
  for (const { reason } of results) expect(reason.message).toMatch(/disk .* is full/);
  await expect(ada.send({ do: 'edit', who: 'ada', set: { notes } })).rejects.toThrow('Tell the GM');
  expect(printed).toHaveBeenCalledWith(expect.stringContaining(table.data));
  expect([table.state(), table.held.links()]).toEqual([before, links]);
  expect(ada.heard.filter((message) => message.includes('"patch"'))).toEqual([]);

  await table.tables.writer.save([['PRAGMA max_page_count = 100000']]);
  await table.gm.send(...batch);
  const after = table.state();
  await table.restart();
  expect(table.state()).toBe(after);
  expect(table.gm.character('ada').vitals?.health.bashing).toBe(1);
});

test('a command, its retry, an undo and a redo can follow one another before any is on disk', async () => {
  const table = await openTable();
  const { held } = table;
  const all = [
    held.send(GM, bruise, 'once'),
    held.send(GM, bruise, 'once').then(() => expect(held.position.seq).toBeGreaterThan(0)),
    held.send(GM, bruise),
    held.change('undo 1', (timeline) => timeline.undo()),
    held.change('undo 2', (timeline) => timeline.undo()),
    held.change('redo', (timeline) => timeline.redo()),
  ];
  await Promise.all(all);
  const screen = await table.gm.sync();
  expect(table.gm.character('ada').vitals?.health.bashing).toBe(1);
  expect(screen.log.map(({ undone }) => undone)).toEqual([false, true]);
  await table.restart();
  expect(table.gm.screen).toEqual(screen);
});

test('while the disk is stuck, pages are served the last saved game, and one that joins is then told the rest', async () => {
  const table = await openTable();
  const db = Database.beside(table.tables.store.db.file);
  onTestFinished(() => db.release());
  db.exec('BEGIN IMMEDIATE');
  const sent = table.gm.send(bruise);
  await table.gm.sync();
  const ada = await table.player('ada');
  expect([ada.screen.log, ada.character('ada').vitals?.health.bashing]).toEqual([[], 0]);

  db.exec('COMMIT');
  await sent;
  await ada.sync();
  expect([ada.screen.log.length, ada.character('ada').vitals?.health.bashing]).toEqual([1, 1]);
  expect(table.gm.linkOf('ada').online).toBe(true);
});

test('an answer that is on disk, but not yet shown, is not in the log that a page reads', async () => {
  const table = await openTable({ faces: { ada: [1, 2, 3, 4, 5, 6, 7, 1] } });
  const { held } = table;
  await held.send(GM, { do: 'attack', who: 'ada', target: 'raider' });
  const before = newestEntries(held, GM);
  const answered = held.send(GM, { do: 'answer', prompt: held.state.pending[0].prompt.id }, 'answer');
  // Without yielding, so that the table cannot hear of the commit.
  for (const until = Date.now() + 20_000; held.log.seqOf('answer') === undefined;)
    expect(Date.now()).toBeLessThan(until);
  expect(newestEntries(held, GM)).toEqual(before);
  await answered;
  expect(newestEntries(held, GM)).not.toEqual(before);
});

test('stopping the server saves the commands that it has taken', async () => {
  const table = await openTable();
  const sent = Array.from({ length: 40 }, () => table.held.send(GM, { do: 'wait', minutes: 1 }));
  await table.restart();
  await Promise.all(sent);
  expect(table.gm.view.seconds).toBe(40 * 60);
});

test('a retry is told of its own command, whatever becomes of a later one', async () => {
  const { held, tables } = await openTable();
  await held.send(GM, bruise, 'saved');
  await tables.writer.save([['PRAGMA max_page_count = 1']]);
  const tooLarge = held.send(GM, { do: 'set-campaign', notes: 'x'.repeat(LIMITS.text) }, 'lost');
  const results = await Promise.allSettled([
    tooLarge,
    held.send(GM, bruise, 'saved'),
    held.send(GM, bruise, 'lost'),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'rejected']);
});

test('only so many commands wait for the disk', async () => {
  const { held } = await openTable();
  const tick = () => held.send(GM, { do: 'wait', minutes: 1 });
  const waiting = Array.from({ length: SERVER_LIMITS.unsavedChanges }, tick);
  await expect(tick()).rejects.toThrow(`${SERVER_LIMITS.unsavedChanges} commands are waiting`);
  await Promise.all(waiting);
  await tick();
  expect(held.state.seconds).toBe(60 * (SERVER_LIMITS.unsavedChanges + 1));
});
