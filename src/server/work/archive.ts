import { createHash } from 'node:crypto';
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { z } from 'zod';
import { Refusal, refuse } from '../../engine/input/refusal.ts';
import type { State } from '../../engine/state/state.ts';
import { pictureType } from '../../formats/picture.ts';
import type { Seat } from '../../protocol/view.ts';
import { MIGRATIONS, tooNew, type Migration } from '../../store/format.ts';
import type { LogRecord } from '../../store/records.ts';
import { linesFor, viewFor } from '../../view/index.ts';
import { SERVER_LIMITS } from '../limits.ts';
import type { Table } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';

// A whole campaign as one zip file: its state, its log and its pictures, without its links.

const MANIFEST = 'campaign.json';
const KIND = 'dead-reckoning-campaign';
const RECORDS_A_PART = 500;
const NOT_OURS = 'That is not an exported Dead Reckoning campaign, or it was cut short.';
const DAMAGED = 'That exported campaign is damaged. Export it again, or try an older copy.';

const partSchema = z.object({ file: z.string(), sha256: z.string() });
const headerSchema = z.looseObject({ kind: z.literal(KIND), format: z.int().min(1) });
const manifestSchema = z.object({
  records: z.int().min(0),
  state: partSchema,
  log: z.array(partSchema),
  pictures: z.array(partSchema.extend({ id: z.string().max(200) })),
});
type Part = z.infer<typeof partSchema>;

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** Made a part at a time, so play goes on meanwhile. Records never change, so it is the campaign as it was at the start. */
export async function* exportCampaign(table: Table): AsyncGenerator<Uint8Array> {
  const { seq: records, state } = table.position;
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const add = (file: string, content: string | Uint8Array): Part => {
    const entry = typeof content === 'string' ? new ZipDeflate(file, { level: 3 }) : new ZipPassThrough(file);
    const bytes = typeof content === 'string' ? strToU8(content) : content;
    zip.add(entry);
    entry.push(bytes, true);
    return { file, sha256: sha256(bytes) };
  };

  const manifest: z.infer<typeof manifestSchema> = {
    records,
    state: add('state.json', JSON.stringify(state)),
    log: [],
    pictures: [],
  };
  for (let from = 1; from <= records; from += RECORDS_A_PART) {
    const length = Math.min(RECORDS_A_PART, records - from + 1);
    const part = Array.from({ length }, (_, i) => table.log.at(from + i));
    manifest.log.push(add(`log/${from}.json`, JSON.stringify(part)));
    yield* ready.splice(0);
    await new Promise(setImmediate);
  }
  for (const [i, id] of table.pictures.ids().entries()) {
    const picture = table.pictures.get(id);
    if (picture) manifest.pictures.push({ ...add(`pictures/${i + 1}`, picture.bytes), id });
    yield* ready.splice(0);
  }
  add(MANIFEST, JSON.stringify({ kind: KIND, format: MIGRATIONS.length, ...manifest }, null, 2));
  zip.end();
  yield* ready;
}

/** Unpacks one file at a time, each to no more than its stated size. */
function unpacker(archive: Uint8Array): (file: string) => Uint8Array {
  let room = SERVER_LIMITS.unpackedBytes;
  return (file) => {
    const files = unzipSync(archive, {
      filter: ({ name, originalSize }) => {
        if (name !== file) return false;
        if ((room -= originalSize) < 0)
          refuse(`That campaign unpacks to more than ${SERVER_LIMITS.unpackedBytes / 2 ** 30} GB.`);
        return true;
      },
    });
    return files[file] ?? refuse(file === MANIFEST ? NOT_OURS : DAMAGED);
  };
}

function orRefuse<T>(message: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(message);
  }
}

/** Adds the campaign beside the others, with new links, or else changes nothing. Returns its id. */
export function restoreCampaign(
  tables: Tables,
  archive: Uint8Array,
  migrations: readonly Migration[] = MIGRATIONS,
): number {
  const unpack = unpacker(archive);
  const header = orRefuse(NOT_OURS, () => headerSchema.parse(JSON.parse(strFromU8(unpack(MANIFEST)))));
  if (header.format > migrations.length) refuse(tooNew('That campaign', header.format, migrations.length));

  const bytesOf = (part: Part): Buffer => {
    const bytes = unpack(part.file);
    if (sha256(bytes) !== part.sha256) refuse(DAMAGED);
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  };
  const upgraded = (what: 'state' | 'record', old: unknown): unknown =>
    migrations.slice(header.format).reduce((value, { exported }) => exported?.[what](value) ?? value, old);

  return orRefuse(DAMAGED, () => {
    const manifest = manifestSchema.parse(header);
    const state = upgraded('state', JSON.parse(bytesOf(manifest.state).toString())) as State;
    // A campaign that cannot be shown is turned away now, not on game night.
    const gm: Seat = { role: 'gm' };
    viewFor(tables.book, state, gm);

    const fill = (id: number): void => {
      const log = tables.store.log(id);
      let seq = 0;
      for (const part of manifest.log)
        for (const old of JSON.parse(bytesOf(part).toString()) as unknown[]) {
          const record = upgraded('record', old) as LogRecord;
          if (record.seq !== ++seq || typeof record.id !== 'string' || !record.after.open) refuse(DAMAGED);
          if (record.kind === 'command') linesFor(record.facts, state, gm);
          if (!(record.kind === 'command' ? [record.opening] : record.commands).every(Number.isInteger))
            refuse(DAMAGED);
          log.append(record);
        }
      if (seq !== manifest.records) refuse(DAMAGED);
      for (const picture of manifest.pictures) {
        const bytes = bytesOf(picture);
        tables.store.pictures(id).put(picture.id, { type: pictureType(bytes) ?? refuse(DAMAGED), bytes });
      }
    };
    return tables.create(state, { seq: manifest.records, fill });
  });
}
