import { expect, test } from 'vitest';
import { writeEntry, writeLog } from './log.ts';

test('writes each action with its dice, and keeps names as text', () => {
  const lines = [
    { label: 'Dexterity', dice: 3 },
    { label: 'Range', dice: -1 },
    { label: 'Prone', dice: 0, off: -2 },
  ];
  const roll = {
    who: 'a',
    kind: 'attack',
    lines,
    pool: 2,
    again: 10,
    rote: false,
    faces: [8, 2],
    successes: 1,
    outcome: 'success',
  } as const;
  const entries = [
    {
      id: '1',
      undone: false,
      lines: [
        { kind: 'roll', text: '<b>Jo</b> *fires*', roll },
        { kind: 'damage', text: '1. A\nhit', secret: true },
      ],
    },
    { id: '2', undone: true, lines: [{ kind: 'move', text: '[Jo](x) moves' }] },
  ];
  expect(writeLog('#1', entries.map(writeEntry)).split('\n')).toEqual([
    '# \\#1: log',
    '',
    '- \\<b\\>Jo\\</b\\> \\*fires\\* (Dexterity +3, Range -1; pool 2: 8 2)',
    '  - 1\\. A hit *(secret)*',
    '- ~~\\[Jo\\](x) moves~~',
    '',
  ]);
});
