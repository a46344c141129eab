import type { Roll } from '../engine/rolls/roll.ts';
import { reasons } from '../engine/rulebook/tally.ts';
import { withoutControls } from '../protocol/plain-text.ts';
import type { LogEntry, LogLine } from '../protocol/view.ts';

/** Names and notes stay text in whatever shows the Markdown. */
function escaped(text: string): string {
  return withoutControls(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>&~|#$]/g, '\\$&')
    .replace(/^[+=-]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function workings({ lines, pool, faces }: Roll): string {
  const sum = reasons(lines.filter((line) => line.off === undefined));
  const dice = pool === 0 ? 'chance die' : `pool ${pool}`;
  return `${sum && `${sum}; `}${dice}${faces.length > 0 ? `: ${faces.join(' ')}` : ''}`;
}

function written(line: LogLine, undone: boolean): string {
  const text = escaped(line.roll ? `${line.text} (${workings(line.roll)})` : line.text);
  return `${undone ? `~~${text}~~` : text}${line.secret ? ' *(secret)*' : ''}`;
}

/** One item for an action, with what followed from it below. What was undone is struck out. */
export function writeEntry({ lines, undone }: LogEntry): string {
  const head = lines.find((line) => line.kind === 'summary') ?? lines[0];
  if (!head) return '';
  const rest = lines.filter((line) => line !== head).map((line) => `  - ${written(line, undone)}\n`);
  return `- ${written(head, undone)}\n${rest.join('')}`;
}

/** `entries` are from `writeEntry`, oldest first. */
export function writeLog(campaign: string, entries: readonly string[]): string {
  return `# ${escaped(campaign || 'Campaign')}: log\n\n${entries.join('')}`;
}
