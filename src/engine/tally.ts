import type { Line } from './roll.ts';
import { signed } from './words.ts';

/** Whatever knows which house rule is speaking. */
export interface Speaker {
  readonly rule: string | undefined;
}

/** A number that travels with its reasons. */
export class Tally {
  lines: Line[] = [];
  total = 0;

  constructor(private readonly speaker: Speaker) {}

  /** An amount of 0 leaves no line. */
  add(dice: number, label: string, rule = this.speaker.rule): void {
    if (dice !== 0) this.push(rule === undefined ? { label, dice } : { label, dice, rule });
  }

  push(line: Line): void {
    this.lines.push(line);
    this.total += line.dice;
  }
}

export function reasons(lines: readonly Line[]): string {
  return lines.map((line) => `${line.label} ${signed(line.dice)}`).join(', ');
}
