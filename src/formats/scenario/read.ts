import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import { refuse, type FieldPath } from '../../engine/input/refusal.ts';
import { digest } from '../../engine/input/words.ts';
import type { Rulebook } from '../../engine/rulebook/rulebook.ts';
import type { State } from '../../engine/state/state.ts';
import { placing, playScenario } from './play.ts';
import type { ScriptStep } from './schema.ts';
import { fieldName, stage, type Scenario } from './stage.ts';

export const MOST_SCENARIO_CHARACTERS = 4_000_000;

/** Where the deepest part of a path that the document has begins. */
function offsetOf(document: Document, path: FieldPath): number | undefined {
  let node: unknown = document.contents;
  let offset: number | undefined;
  for (const part of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part))
      : undefined;
    const marker = pair ? pair.key : isSeq(node) && typeof part === 'number' ? node.items[part] : undefined;
    if (!isNode(marker)) break;
    offset = marker.range?.[0];
    node = pair ? pair.value : marker;
  }
  return offset;
}

function readYaml(text: string): { data: unknown; place: Scenario['place'] } {
  if (text.length > MOST_SCENARIO_CHARACTERS)
    refuse(`A scenario is at most ${MOST_SCENARIO_CHARACTERS} characters long.`);
  const lineCounter = new LineCounter();
  // Text pasted from a page or a word processor has no-break spaces where YAML needs plain ones.
  const plain = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ');
  const document = parseDocument(plain, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const lineOf = (offset: number): string => `line ${lineCounter.linePos(offset).line}`;
  const [fault] = document.errors;
  if (fault) refuse(`${lineOf(fault.pos[0])}: This is not YAML or JSON. ${fault.message}.`);
  if (!document.contents || document.contents.toString() === 'null')
    refuse('line 1: The file is empty. A scenario needs at least a `cast`.');
  if (!isMap(document.contents))
    refuse('line 1: A scenario is a set of named fields, such as `cast` and `script`.');
  const place = (path: FieldPath): string => `${lineOf(offsetOf(document, path) ?? 0)}, ${fieldName(path)}`;
  try {
    return { data: document.toJS(), place };
  } catch (error) {
    return refuse(`This cannot be read. ${(error as Error).message}.`);
  }
}

/** Reads YAML or JSON. A refusal names the line and the field. */
export function readScenario(book: Rulebook, text: string): Scenario {
  const { data, place } = readYaml(text);
  return { ...placing(place, () => stage(book, data)), place };
}

const NAMING = ['who', 'target', 'targets', 'after', 'order', 'surprised', 'seenBy', 'helpers'];
const KEYED = ['dice', 'answers', 'caught'];

function renamed(step: object, idOf: (id: string) => string): object {
  const rename = (field: string, value: unknown): unknown => {
    if (NAMING.includes(field)) return Array.isArray(value) ? value.map(idOf) : idOf(String(value));
    if (KEYED.includes(field))
      return Object.fromEntries(
        Object.entries(value as object).map(([id, v]) => [id === 'gm' ? id : idOf(id), v]),
      );
    return field === 'against' ? renamed(value as object, idOf) : value;
  };
  return Object.fromEntries(Object.entries(step).map(([field, value]) => [field, rename(field, value)]));
}

/** Plays a scenario through for a table, with ids that tell a player's page nothing. */
export function tableFrom(book: Rulebook, data: unknown, salt: string): State {
  const idOf = (id: string): string => digest(`${salt}/${id}`);
  const scenario = stage(book, data, idOf);
  const keys = new Set(scenario.state.cast.map(({ id }) => id));
  const groups = new Set(scenario.state.cast.map(({ group }) => group));
  return playScenario(book, {
    ...scenario,
    script: scenario.script.map(
      (step) => renamed(step, (id) => (groups.has(id) && !keys.has(idOf(id)) ? id : idOf(id))) as ScriptStep,
    ),
  }).state;
}

export function gameFromScenario(book: Rulebook, text: string): State {
  // Played once as written, so that any refusal speaks of the file's own names.
  playScenario(book, readScenario(book, text));
  return tableFrom(book, readYaml(text).data, digest(text));
}
