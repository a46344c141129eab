import { readFile } from 'node:fs/promises';
import { Refusal, refuse } from '../engine/input/refusal.ts';
import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import { DEMOS, isDemo } from '../formats/demos/index.ts';
import { readScenario } from '../formats/scenario/read.ts';
import { stage, type Scenario } from '../formats/scenario/stage.ts';
import { decodeText } from '../formats/text.ts';

export { loadRulebook } from '../sim/workers/rule-files.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'There is no permission to read it.',
};

export async function readBytes(file: string): Promise<Uint8Array> {
  return readFile(file).catch((error: NodeJS.ErrnoException) =>
    refuse(`${file}: ${CAUSES[error.code ?? ''] ?? error.message}`),
  );
}

/** Puts the file's name before any refusal. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${file}: ${error.message}`, error.path) : error;
  }
}

/** The names `demo` and `siege` stand for the table's own demo fights. */
export async function loadScenario(book: Rulebook, file: string): Promise<Scenario> {
  if (isDemo(file)) return stage(book, DEMOS[file]);
  const bytes = await readBytes(file);
  return inFile(file, () => readScenario(book, decodeText(bytes)));
}
