// Freezes a campaign of today's format, as a database and as an export, stopped at a reroll in the middle of a move.
// Once a format is released its files are never made again: old files must go on opening.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { scriptedDice, seededDice } from '../../src/dice/port.ts';
import { readScenario } from '../../src/formats/scenario/read.ts';
import { standardBook } from '../../src/rules/index.ts';
import { Tables } from '../../src/server/table/tables.ts';
import { exportCampaign } from '../../src/server/work/archive.ts';
import { MIGRATIONS } from '../../src/store/format.ts';
import { Store } from '../../src/store/store.ts';
import { CROSSING } from '../support/crossing.ts';
import { freshFolder } from '../support/process.ts';

const folder = freshFolder();
const tables = new Tables(
  standardBook,
  new Store(folder),
  scriptedDice({ sentry: Array(6).fill(2) }, seededDice(1)),
);
const table = tables.get(tables.found(readScenario(standardBook, CROSSING).state));
tables.store.db.share();
for (const command of [
  { do: 'start-fight', order: ['sentry', 'nurse'] },
  { do: 'watch', who: 'sentry' },
  { do: 'end-turn' },
  { do: 'move', who: 'nurse', to: [0, 6] },
])
  await table.send({ role: 'gm' }, command);
const [shot] = table.state.pending;
if (shot?.prompt.kind === 'take-shot')
  await table.send({ role: 'gm' }, { do: 'answer', prompt: shot.prompt.id, choice: 'fire' });

const name = join(import.meta.dirname, `format-${MIGRATIONS.length}`);
writeFileSync(`${name}.reckon`, await buffer(exportCampaign(table)));
await tables.close();
writeFileSync(`${name}.db.gz`, gzipSync(readFileSync(tables.store.db.file)));
rmSync(folder, { recursive: true });
