import { signed } from '../input/words.ts';

/** One reason for a number. */
export interface Line {
  readonly label: string;
  readonly dice: number;
  /** The house rule behind it. */
  readonly rule?: string;
  /** Switched off by hand: `dice` is 0, and this is what it would have been. */
  readonly off?: number;
  /** Players see the amount but not the label. */
  readonly secret?: boolean;
}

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

export function reasons(lines: readonly Line[], forPlayer = false): string {
  return lines
    .map((line) => `${forPlayer && line.secret ? HIDDEN_LABEL : line.label} ${signed(line.dice)}`)
    .join(', ');
}

/** What a player reads in place of a secret line's label. */
export const HIDDEN_LABEL = 'Something unseen';
