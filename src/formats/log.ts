import type { Roll } from '../engine/rolls/roll.ts';
import { reasons } from '../engine/rulebook/tally.ts';
import type { LogEntry, LogLine } from '../protocol/view.ts';

/** Names and notes stay text in whatever shows the Markdown. */
function escaped(text: string): string {
  return text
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

/** One item for each action, with what followed from it below. What was undone is struck out. */
export function writeLog(campaign: string, entries: Iterable<LogEntry>): string {
  const out = [`# ${escaped(campaign || 'Campaign')}: log`, ''];
  for (const { lines, undone } of entries) {
    const head = lines.find((line) => line.kind === 'summary') ?? lines[0];
    if (!head) continue;
    out.push(`- ${written(head, undone)}`);
    for (const line of lines) if (line !== head) out.push(`  - ${written(line, undone)}`);
  }
  return `${out.join('\n')}\n`;
}
