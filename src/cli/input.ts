import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Refusal, refuse } from '../engine/refusal.ts';
import type { Rule } from '../engine/rule.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import { roadblock } from '../formats/demo.ts';
import { readScenario } from '../formats/scenario/read.ts';
import { stage, type Scenario } from '../formats/scenario/stage.ts';
import { decodeText } from '../formats/text.ts';
import { rulebookWith, standardBook } from '../rules/index.ts';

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

/** The name `demo` stands for the table's own demo fight. */
export async function loadScenario(book: Rulebook, file: string): Promise<Scenario> {
  if (file === 'demo') return stage(book, roadblock);
  const bytes = await readBytes(file);
  return inFile(file, () => readScenario(book, decodeText(bytes)));
}

function isRule(value: unknown): value is Rule {
  const { id, summary } = (value ?? {}) as Partial<Rule>;
  return typeof id === 'string' && typeof summary === 'string';
}

async function rulesIn(file: string): Promise<Rule[]> {
  await readBytes(file);
  const module: unknown = await import(pathToFileURL(resolve(file)).href).catch((error: Error) =>
    refuse(`${file}: This rule file failed to load. ${error.message}`),
  );
  const rules = [...new Set(Object.values(module as object).flat())].filter(isRule);
  return rules.length > 0 ? rules : refuse(`${file}: It exports no rule. Export what defineRule returns.`);
}

/** Rule files are programs, so they come from the command line and nowhere else. */
export async function loadRulebook(files: readonly string[] = []): Promise<Rulebook> {
  if (files.length === 0) return standardBook;
  return rulebookWith((await Promise.all(files.map(rulesIn))).flat());
}
