import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch.ts';

// Few keys and values, so that two samples often overlap.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a', true),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.record({ id: fc.constantFrom('x', 'y', 'z'), held: tie('value') }), { maxLength: 4 }),
    fc
      .array(
        fc.tuple(
          fc.constantFrom('id', 'b', '7', 'constructor', '__proto__'),
          fc.option(tie('value'), { nil: undefined }),
        ),
        { maxLength: 4 },
      )
      .map((entries) => Object.fromEntries(entries)),
  ),
}));
const wire = (sent) => (sent === undefined ? undefined : JSON.parse(JSON.stringify(sent)));

test('a patch sent as JSON turns one value into the other, key order included, and changes neither', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const [was, is] = [JSON.stringify(before), JSON.stringify(after)];
      const patch = wire(diff(before, after));
      expect(JSON.stringify(applyPatch(before, patch))).toBe(is);
      expect(JSON.stringify(applyPatch(wire(before), patch))).toBe(is);
      expect(JSON.stringify(before)).toBe(was);
      expect(diff(before, wire(before))).toBeUndefined();
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('a list that slides by one costs one item', () => {
  const entries = Array.from({ length: 51 }, (_, i) => ({ id: `e${i}` }));
  expect(diff(entries.slice(0, 50), entries.slice(1))).toEqual({ items: [[1, 49], { is: { id: 'e50' } }] });
});

test('untouched parts keep their identity', () => {
  const before = {
    map: { walls: [1] },
    cast: [
      { id: 'a', hurt: 0 },
      { id: 'b', hurt: 0 },
    ],
  };
  const patched = applyPatch(
    before,
    diff(before, {
      ...wire(before),
      cast: [
        { id: 'b', hurt: 0 },
        { id: 'a', hurt: 1 },
      ],
    }),
  );
  expect(patched.map).toBe(before.map);
  expect(patched.cast[0]).toBe(before.cast[1]);
});

// Seats of one side share a patch, though each has its own view of its own character.
test('an unchanged item with an id is never sent anew, wherever it moves', () => {
  const items = ['a', 'b', 'c', 'd', 'e'].map((id) => ({ id }));
  fc.assert(
    fc.property(fc.shuffledSubarray(items), fc.shuffledSubarray(items), (before, after) => {
      const own = (item) => (before.includes(item) ? { ...item, own: true } : item);
      expect(applyPatch(before.map(own), diff(before, after))).toEqual(after.map(own));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
