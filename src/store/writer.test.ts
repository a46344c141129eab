import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../test/support/table.ts';
import { Store } from './store.ts';
import { Writer } from './writer.ts';

function open(onIdle?: () => void) {
  const store = new Store(tempFolder());
  store.db.share();
  const writer = new Writer(store.db.file, onIdle);
  onTestFinished(() => writer.close().then(() => store.db.close()));
  return { store, writer, saved: () => store.campaigns().map(({ id }) => id) };
}

const add = (id: number) => ['INSERT INTO campaigns (id, name) VALUES (?, ?)', id, '"A"'] as const;

test('a change that fails leaves no part of itself, nor any of the many behind it', async () => {
  const { writer, saved } = open();
  await writer.save([add(1)]);
  const changes = [writer.save([add(2), add(1)])];
  // Long enough for the thread to meet the fault, which this one has not heard of yet.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
  for (let id = 3; id < 50; id++) changes.push(writer.save([add(id)]));
  for (const { reason } of await Promise.allSettled(changes)) expect(reason.message).toContain('UNIQUE');
  await writer.save([add(99)]);
  expect(saved()).toEqual([1, 99]);
});

test('it alone writes', async () => {
  const { store, writer, saved } = open();
  expect(() => store.db.run(...add(1))).toThrow('Cannot write');
  await writer.save([add(2)]);
  expect(saved()).toEqual([2]);
});

test('a lull is reported after the last of several changes is saved', async () => {
  const lulls = [];
  const { writer, saved } = open(() => lulls.push(saved().length));
  await Promise.all([1, 2, 3].map((id) => writer.save([add(id)])));
  await expect.poll(() => lulls.at(-1)).toBe(3);
});

test('once closed, it refuses', async () => {
  const { writer } = open();
  await writer.close();
  expect(() => writer.save([add(1)])).toThrow('stopping');
});
