import { stripVTControlCharacters } from 'node:util';
import { distance } from 'fastest-levenshtein';

/** Undoes what word processors and PDFs do to spaces, dashes and ligatures. */
export function plainSpaces(text: string): string {
  return stripVTControlCharacters(text)
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029\f\v\x85]/g, '\n')
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]|(?![\t\n])\p{Cc}/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));
}

export function plainQuotes(text: string): string {
  return text.replace(/[‘’‚]/g, "'").replace(/[“”„]/g, '"');
}

export function plainDashes(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, '-');
}

/** "Animal Ken", "animal_ken" and "ANIMALKEN" all become "animalken". */
export function squash(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

/** A piece of the user's text, short enough for a message. */
export function quoted(text: string): string {
  const line = text.trim().replace(/[\s\p{Cc}]+/gu, ' ');
  return `"${line.length > 60 ? `${line.slice(0, 57)}...` : line}"`;
}

/** Words as people type them, and what each one means. */
export class Vocabulary<Meaning> {
  private readonly meanings = new Map<string, Meaning>();

  constructor(entries: Iterable<readonly [string, Meaning]>) {
    for (const [word, meaning] of entries) this.meanings.set(squash(word), meaning);
  }

  /** Each key means itself, and so do the words listed under it. */
  static of<Key extends string>(synonyms: Readonly<Record<Key, readonly string[]>>): Vocabulary<Key> {
    const keys = Object.keys(synonyms) as Key[];
    return new Vocabulary(keys.flatMap((key) => [key, ...synonyms[key]].map((word) => [word, key] as const)));
  }

  exact(typed: string): Meaning | undefined {
    return this.meanings.get(squash(typed));
  }

  /** What a misspelt or shortened word could mean. More than one is ambiguous. */
  near(typed: string): Meaning[] {
    const word = squash(typed);
    if (word.length < 3 || word.length > 40) return [];
    const letters = (text: string): string => [...text].sort().join('');
    let best = word.length < 7 ? 1 : 2;
    let found = new Set<Meaning>();
    for (const [known, meaning] of this.meanings) {
      if (known.length < 4) continue;
      const edits = distance(word, known);
      // Two letters swapped are one slip of the hand.
      const slips = known.startsWith(word) || (edits === 2 && letters(word) === letters(known)) ? 1 : edits;
      if (slips < best) [best, found] = [slips, new Set()];
      if (slips === best) found.add(meaning);
    }
    return [...found];
  }
}
