import { isSuccess } from '../dice/throw.ts';
import { signed } from '../engine/input/words.ts';
import type { Fact } from '../engine/knowledge/facts.ts';
import type { Roll } from '../engine/rolls/roll.ts';
import { colors } from './colors.ts';

/** Names come from files, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** `[10 4] + [8]` is a throw and then its added dice. */
export function showFaces({ faces, pool }: Pick<Roll, 'faces' | 'pool'>): string {
  const show = (face: number): string =>
    isSuccess(face, pool) ? colors.bold(colors.green(face)) : colors.dim(face);
  const first = Math.max(1, pool);
  const parts = [faces.slice(0, first), faces.slice(first)].filter((part) => part.length > 0);
  return parts.map((part) => `[${part.map(show).join(' ')}]`).join(' + ');
}

function showRoll(roll: Roll): string[] {
  const lines = roll.lines.map(({ label, dice, off, rule }) => {
    const words = printable(off === undefined ? `${label} ${signed(dice)}` : `${label} (off)`);
    return rule ? colors.cyan(words) : words;
  });
  const dice = roll.pool === 0 ? 'A chance die' : `${roll.pool} ${roll.pool === 1 ? 'die' : 'dice'}`;
  const quality = [roll.again === 10 ? [] : `${roll.again ?? 'no'}-again`, roll.rote ? 'rote' : []].flat();
  const before = roll.discarded ? `${showFaces({ ...roll, faces: roll.discarded })}, rerolled to ` : '';
  return [`${[dice, ...quality].join(', ')}: ${lines.join(', ')}`, before + showFaces(roll)];
}

const STYLES: Partial<Record<Fact['kind'], (text: string) => string>> = {
  round: (text) => `\n${colors.bold(text)}`,
  table: (text) => `\n${colors.bold(text)}`,
  turn: (text) => colors.underline(text),
  harm: (text) => `  ${colors.red(text)}`,
  condition: (text) => `  ${colors.yellow(text)}`,
};

/** A fight in plain sentences, each roll with its reasons and its dice. */
export function tell(facts: readonly Fact[]): string {
  const lines = facts.flatMap(({ kind, text, roll }) => [
    STYLES[kind]?.(printable(text)) ?? `  ${printable(text)}`,
    ...(roll ? showRoll(roll).map((line) => `      ${line}`) : []),
  ]);
  return lines.join('\n').replace(/^\n/, '');
}
