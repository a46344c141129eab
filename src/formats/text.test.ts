import { expect, test } from 'vitest';
import { decodeText } from './text.ts';

const text = 'Andrés “Andy” – 5 €';

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16 LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('Andr\xe9s \x93Andy\x94 \x96 5 \x80', 'latin1')],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});
