import { accessSync, closeSync, constants, mkdirSync, openSync, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'libsql';
import { refuse } from '../engine/refusal.ts';
import { explain } from './errors.ts';

/** No boolean: libsql aborts the process when one is bound. Text ends at a NUL, so users' text goes in as JSON. */
type Value = string | number | Buffer | null;

/** One SQLite file, held by this process alone. Every commit is on disk before it returns. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(readonly file: string) {
    this.#sqlite = this.guard(() => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      accessSync(dirname(file), constants.W_OK);
      // Closing a descriptor drops this process's locks on the file, so an existing one is not opened here.
      if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
      else closeSync(openSync(file, 'a', 0o600));
      return new Sqlite(file);
    });
    // The system drops the lock with the process, so a killed server leaves none behind.
    this.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
  }

  guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explain(error, this.file);
    }
  }

  exec(sql: string): void {
    this.#requireOpen();
    this.guard(() => this.#sqlite.exec(sql));
  }

  run(sql: string, ...values: Value[]): void {
    this.#use(sql, (statement) => statement.run(values));
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#use(sql, (statement) => statement.get(values) as Row | undefined);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#use(sql, (statement) => statement.all(values) as Row[]);
  }

  parse<T>(json: string): T {
    return this.guard(() => JSON.parse(json) as T);
  }

  transaction<T>(work: () => T): T {
    this.run('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      if (this.#sqlite.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  /** Makes a commit one write to the disk. It marks the file, so it waits until the file is known to be sound. */
  writeAhead(): void {
    this.exec('PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8000000');
  }

  /** Moves the write-ahead log into the file now, so that SQLite does not do it in the middle of a commit. */
  checkpoint(): void {
    try {
      this.exec('PRAGMA wal_checkpoint(PASSIVE)');
    } catch {
      // Nothing is lost, and the next commit reports a disk that is full.
    }
  }

  /** Folds the write-ahead log into the file and unlocks it. libsql alone would wait for the garbage collector. */
  close(): void {
    this.exec('PRAGMA journal_mode = DELETE');
    this.release();
  }

  /** Lets go of the file without writing to it. */
  release(): void {
    try {
      this.#sqlite.exec('PRAGMA locking_mode = NORMAL; SELECT count(*) FROM sqlite_schema');
    } catch {
      // A file that cannot be read holds no lock.
    }
    this.#sqlite.close();
  }

  /** libsql aborts the process when a closed database is used. */
  #requireOpen(): void {
    if (!this.#sqlite.open) refuse('The server is stopping. Try again when it is back.');
  }

  #use<T>(sql: string, use: (statement: Sqlite.Statement) => T): T {
    this.#requireOpen();
    try {
      let statement = this.#statements.get(sql);
      if (!statement) this.#statements.set(sql, (statement = this.#sqlite.prepare(sql)));
      return use(statement);
    } catch (error) {
      // libsql does not reset a statement that has failed.
      this.#statements.delete(sql);
      throw explain(error, this.file);
    }
  }
}
