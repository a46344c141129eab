import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'libsql';
import { explain, stopping } from './errors.ts';

/** No boolean: libsql aborts the process when one is bound. Text ends at a NUL, so users' text goes in as JSON. */
type Value = string | number | Uint8Array | null;

export type Statement = readonly [sql: string, ...values: Value[]];

/** A Buffer reaches another thread as plain bytes, which libsql does not bind. */
const bindable = (value: Value): Value =>
  value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length) : value;

const READ = 'SELECT count(*) FROM sqlite_schema';
const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';
const SHARED = 'PRAGMA journal_size_limit = 8000000; PRAGMA busy_timeout = 10000';

/** `unix-excl` shares the file among this process's threads, and with no other program. Windows has no such mode. */
const addressOf = (file: string): string =>
  process.platform === 'win32' ? file : `${pathToFileURL(file).href}?vfs=unix-excl`;

/** A connection to one SQLite file. Every commit is on disk before it returns. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #noted: Statement[] | undefined;

  private constructor(readonly file: string) {
    this.#sqlite = this.guard(() => {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      accessSync(dirname(file), constants.W_OK);
      // Closing a descriptor drops this process's locks on the file, so an existing one is not opened here.
      if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
      else closeSync(openSync(file, 'a', 0o600));
      return new Sqlite(addressOf(file));
    });
  }

  /**
   * Fails while any other server has the file open. The system drops a lock with its process, so a killed server
   * leaves none behind.
   */
  static alone(file: string): Database {
    const db = new Database(file);
    // The read comes first: a killed server's log could never be shared if it were opened under the exclusive lock.
    db.exec(`${READ}; PRAGMA locking_mode = EXCLUSIVE; ${DURABLE}`);
    return db;
  }

  /** A second connection, once the first has called `share`. */
  static beside(file: string): Database {
    const db = new Database(file);
    db.exec(`${SHARED}; ${DURABLE}`);
    return db;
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
    if (this.#noted) this.#noted.push([sql, ...values]);
    else this.#use(sql, (statement) => statement.run(values.map(bindable)));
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
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      if (this.#sqlite.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  /** Gives the statements that `work` would run, and runs none. */
  note(work: () => void): Statement[] {
    const noted = (this.#noted = []);
    try {
      work();
      return noted;
    } finally {
      this.#noted = undefined;
    }
  }

  /**
   * Lets the writer's thread in, through a write-ahead log. That marks the file, so it waits until the file is known
   * to be sound. A reader of such a log holds a shared lock for life, which keeps other servers out.
   * From here on this connection only reads: the SQLite in libsql can lose commits when two connections write to one log.
   */
  share(): void {
    this.exec(`PRAGMA locking_mode = NORMAL; PRAGMA journal_mode = WAL; ${READ}; ${SHARED}`);
    this.exec('PRAGMA query_only = ON');
  }

  /** Moves the write-ahead log into the file now, so that SQLite does not do it in the middle of a commit. */
  checkpoint(): void {
    try {
      this.exec('PRAGMA wal_checkpoint(PASSIVE)');
    } catch {
      // Nothing is lost, and the next commit reports a disk that is full.
    }
  }

  /** Folds the write-ahead log into the file, which libsql alone would leave to the garbage collector. */
  close(): void {
    try {
      this.exec('PRAGMA query_only = OFF; PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE');
    } catch {
      // The disk is full, or another program is reading. The log stays beside the file until the next start.
    }
    this.release();
  }

  /** Lets go of the file without writing to it. */
  release(): void {
    if (!this.#sqlite.open) return;
    try {
      this.#sqlite.exec(`PRAGMA locking_mode = NORMAL; ${READ}`);
    } catch {
      // A file that cannot be read holds no lock.
    }
    this.#sqlite.close();
  }

  /** libsql aborts the process when a closed database is used. */
  #requireOpen(): void {
    if (!this.#sqlite.open) throw stopping();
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
