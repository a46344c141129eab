import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { tempFolder } from '../../test/support/table.ts';
import { MIGRATIONS } from './format.ts';
import { DATABASE_FILE, Store } from './store.ts';

const NOW = MIGRATIONS.length;

function folderWithCampaign(name = 'Roadblock') {
  const folder = tempFolder();
  const store = new Store(folder);
  store.addCampaign({ id: 1, name, source: null, shelf: 'open' });
  store.db.close();
  return folder;
}

const read = (file, sql) => new Sqlite(file).prepare(sql).raw().get([]);

test('a closed store is one file, and a name comes back as it was typed', () => {
  const name = 'Zoë\'s "last"\0stand"; DROP TABLE log; --\ud800';
  const folder = folderWithCampaign(name);
  expect(readdirSync(folder)).toEqual([DATABASE_FILE]);
  expect(new Store(folder).campaigns()).toEqual([{ id: 1, name, source: null, shelf: 'open' }]);
});

test('a store that is used after it has closed refuses', () => {
  const store = new Store(tempFolder());
  store.db.close();
  expect(() => store.campaigns()).toThrow('stopping');
  expect(() => store.db.close()).not.toThrow();
});

test('each migration is run once, after a backup of the format before it', () => {
  const folder = folderWithCampaign();
  const later = [
    ...MIGRATIONS,
    { sql: `UPDATE campaigns SET source = 'a'` },
    { sql: `UPDATE campaigns SET source = source || 'b'` },
  ];
  new Store(folder, later).db.close();
  expect(new Store(folder, later).campaigns()[0].source).toBe('ab');
  const backup = (format) =>
    read(
      join(folder, `${DATABASE_FILE}.format-${format}.backup`),
      'SELECT user_version, source FROM pragma_user_version, campaigns',
    );
  expect([backup(NOW), backup(NOW + 1)]).toEqual([
    [NOW, null],
    [NOW + 1, 'a'],
  ]);
  for (const file of readdirSync(folder)) expect(statSync(join(folder, file)).mode & 0o777, file).toBe(0o600);
});

test('a migration that fails changes nothing, and a second try keeps the first backup', () => {
  const folder = folderWithCampaign();
  const broken = [...MIGRATIONS, { sql: 'DELETE FROM campaigns; DROP TABLE missing' }];
  for (let i = 0; i < 2; i++) {
    expect(() => new Store(folder, broken)).toThrow('missing');
  }
  expect(readdirSync(folder).filter((file) => file.includes('backup'))).toHaveLength(2);
  expect(new Store(folder).campaigns()).toHaveLength(1);
});

test("another program's database is left as it is", () => {
  const folder = tempFolder();
  const file = join(folder, DATABASE_FILE);
  new Sqlite(file).exec('CREATE TABLE recipes (name)');
  const before = readFileSync(file);
  expect(() => new Store(folder)).toThrow('not a Dead Reckoning database');
  expect(readFileSync(file).equals(before)).toBe(true);
});
