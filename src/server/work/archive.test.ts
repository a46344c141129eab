import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { answer, openTable } from '../../../test/support/table.ts';
import { Refusal } from '../../engine/input/refusal.ts';
import { standardBook } from '../../rules/index.ts';
import { MIGRATIONS } from '../../store/format.ts';
import { readArchive } from './read-archive.ts';

async function exported() {
  const table = await openTable({ faces: { ada: [1, 2, 3, 4, 5, 6, 7, 1] } });
  const bytes = await sharp({ create: { width: 2, height: 2, channels: 3, background: 'red' } })
    .webp()
    .toBuffer();
  await table.held.addPicture('street', { type: 'image/webp', bytes });
  await table.gm.send({ do: 'set-campaign', name: 'Zoë\'s "<last>" stand' }, { do: 'go-prone', who: 'bo' });
  await table.gm.request({ type: 'undo' });
  await table.gm.send({ do: 'attack', who: 'ada', target: 'raider' });
  const response = await table.gm.http('/api/campaigns/export');
  return { table, response, file: Buffer.from(await response.arrayBuffer()) };
}

function repacked(file, name, change) {
  const files = unzipSync(file);
  return Buffer.from(zipSync({ ...files, [name]: strToU8(change(strFromU8(files[name]))) }));
}

test('a campaign stopped at a prompt restores on another server with its state, log, undo and pictures', async () => {
  const { table, response, file } = await exported();
  expect(response.headers.get('content-disposition')).toBe('attachment; filename="zoe-s-last-stand.reckon"');
  const text = Object.values(unzipSync(file))
    .map((bytes) => strFromU8(bytes))
    .join();
  for (const { token } of table.gm.screen.links) expect(text).not.toContain(token);

  const other = await openTable({ scenario: null });
  const { id, token } = await (await other.gm.http('/api/campaigns/restore', file)).json();
  await other.restart();
  const [gm, held] = [await other.join(token), other.tables.get(Number(id))];
  expect(JSON.stringify(held.state)).toBe(table.state());
  expect({ ...gm.screen, links: [] }).toEqual({ ...table.gm.screen, links: [] });
  expect(gm.screen.links).toHaveLength(3);
  expect(held.pictures.get('street')).toEqual(table.held.pictures.get('street'));
  const again = Buffer.from(await (await gm.http('/api/campaigns/export')).arrayBuffer());
  expect(unzipSync(again)).toEqual(unzipSync(file));

  await answer(gm, 'keep');
  for (const seat of [gm, table.gm]) await seat.request({ type: 'undo' });
  expect(JSON.stringify(held.state)).toBe(table.state());
});

test('a file that is foreign, cut short, altered or too new is refused, and adds no campaign', async () => {
  const { table, file } = await exported();
  const cases = [
    [Buffer.from('name,kind\nbat,blunt'), 'not an exported'],
    [Buffer.from(zipSync({ 'notes.txt': strToU8('hello') })), 'not an exported'],
    [file.subarray(0, file.length / 2), 'cut short'],
    [repacked(file, 'log/1.json', (text) => text.replace('go-prone', 'go-prune')), 'damaged'],
    [repacked(file, 'campaign.json', (text) => text.replace(/"records": \d+/, '"records": 9')), 'damaged'],
    [repacked(file, 'campaign.json', (text) => text.replace('"street"', '"blreet"')), 'damaged'],
    [repacked(file, 'campaign.json', (text) => text.replace(/"format": \d+/, '"format": 99')), 'Upgrade'],
  ];
  for (const [bad, message] of cases) {
    const response = await table.gm.http('/api/campaigns/restore', bad);
    expect([response.status, await response.json()]).toEqual([
      400,
      { message: expect.stringContaining(message) },
    ]);
  }
  const { store } = table.tables;
  expect([
    store.campaigns().length,
    store.lastId(),
    store.db.all('SELECT seq FROM log WHERE campaign > 1'),
  ]).toEqual([1, 1, []]);
});

test('a file with any one byte changed is refused, or restores the same campaign', async () => {
  const { table, file } = await exported();
  const whole = [...readArchive(standardBook, file, 2).rest];
  const restore = (at, flip) => {
    const bad = Buffer.from(file);
    bad[at] ^= flip;
    try {
      const { state, rest } = readArchive(standardBook, bad, 2);
      expect([JSON.stringify(state), [...rest]]).toEqual([table.state(), whole]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  };
  fc.assert(fc.property(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }), restore), {
    seed: 1,
    numRuns: 150,
  });
});

test('an export of an older format goes through the later migrations', async () => {
  const { table, file } = await exported();
  const exportedStep = {
    state: (old) => ({ ...old, seconds: 77 }),
    record: (old) => ({ ...old, id: `new-${old.seq}` }),
  };
  const { state, rest } = readArchive(standardBook, file, 2, [
    ...MIGRATIONS,
    { sql: '', exported: exportedStep },
  ]);
  for (const part of rest) await table.tables.writer.save(part);
  expect([state.seconds, table.tables.store.log(2).at(2).id]).toEqual([77, 'new-2']);
});
