import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { freshFolder } from './support/process.ts';
import { reckon } from './support/reckon.ts';

const folder = freshFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const doorway = readFileSync('examples/doorway.yaml', 'utf8');
const saved = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};
const json = async (...args) => JSON.parse((await reckon([...args, '--json'])).out);

test('play tells the fight with its dice and reasons, in colour only on a terminal', async () => {
  const { out } = await reckon(['play', 'examples/doorway.yaml']);
  expect(out).toContain(
    '4 dice: Dexterity +3, Firearms +3, Reaction fire -2\n      [1 4 5 7], rerolled to [9 2 3 6]',
  );
  expect(out).not.toContain('\u001b');
  const piped = await reckon(['play', 'examples/doorway.yaml'], { env: { NO_COLOR: undefined, CI: 'true' } });
  expect(piped.out).not.toContain('\u001b');
  const coloured = await reckon(['play', 'examples/doorway.yaml'], {
    env: { NO_COLOR: undefined, FORCE_COLOR: '1' },
  });
  expect(coloured.out).toContain('\u001b[31m');
});

test('play --json gives the rolls and the cast', async () => {
  const { rolls, cast } = await json('play', 'examples/doorway.yaml');
  expect(rolls[0].lines).toContainEqual({ label: 'Reaction fire', dice: -2, rule: 'reaction-fire' });
  expect(cast.runner).toMatchObject({ status: 'up', conditions: [{ id: 'rattled' }] });
});

test.each([
  ['skill.yaml', doorway.replace('firearms', 'firarms'), /skill\.yaml: line 9, .*Did you mean "firearms"/],
  [
    'target.yaml',
    doorway.replace('target: runner', 'target: nobody'),
    /target\.yaml: line 33, .*Unknown character "nobody"/,
  ],
  ['face.yaml', doorway.replace('[8, 3,', '[11, 3,'), /face\.yaml: line 33, .*11 is out of range/],
  ['empty.yaml', '', /empty\.yaml: line 1: The file is empty/],
])('%s is refused with its place and cause, and status 2', async (name, text, message) => {
  const { status, out, err } = await reckon(['play', saved(name, text), '--json']);
  expect({ status, out, err }).toEqual({ status: 2, out: '', err: expect.stringMatching(message) });
  expect(err).not.toMatch(/^\s+at /m);
});

test.each([
  [['play', 'nowhere.yaml'], /nowhere\.yaml: There is no such file/],
  [['plya'], /Did you mean play/],
  [['rules', '--preset', 'firefite'], /Did you mean "firefight"/],
  [['roll', '5', '--seed', 'x'], /whole number/],
  [['rules', '--rules', 'package.json'], /package\.json: line 3, version: Unknown field/],
  [['rules', '--rules', 'README.md'], /README\.md: This rule file failed to load/],
])('%j is refused with status 2', async (args, message) => {
  expect(await reckon(args)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
});

test('a name cannot drive the terminal', async () => {
  const { out } = await reckon(['play', saved('name.yaml', 'cast: {a: {name: "Evil\\e[2J"}}')]);
  expect(out).toContain('Evil\ufffd[2J');
});

test('a seeded roll is the same each time', async () => {
  const [first, second] = await Promise.all([1, 2].map(() => json('roll', '5 9-again rote', '--seed', '7')));
  expect(first).toEqual(second);
  expect(first).toMatchObject({
    pool: 5,
    again: 9,
    rote: true,
    successes: first.faces.filter((face) => face >= 8).length,
  });
});

test('rules lists all 21, with those of the preset on', async () => {
  const rules = await json('rules', '--preset', 'war-of-the-dead');
  expect(rules.filter(({ set }) => set !== 'packs')).toHaveLength(21);
  expect(rules.filter(({ enabled }) => enabled).map(({ set }) => set)).toEqual(
    Array(8).fill('war-of-the-dead'),
  );
});

test("a table's own rule loads from any folder, and adds an action, a condition and a line", async () => {
  const rule = join(folder, 'my-rule.js');
  copyFileSync('examples/steady-hands.js', rule);
  const { rolls, cast } = await json('play', 'examples/steady-hands.yaml', '--rules', rule);
  expect(rolls[0].lines).toContainEqual({ label: 'Gun rested', dice: 2, rule: 'steady-hands' });
  expect(cast.hunter.conditions).toEqual([]);
  expect((await reckon(['play', 'examples/steady-hands.yaml'])).err).toContain('Unknown command "rest-gun"');
});

test.each([
  ['docs/rules.md', ['rules', '--markdown']],
  ['scenario.schema.json', ['schema']],
])('%s is up to date (npm run generate)', async (file, args) => {
  expect(readFileSync(file, 'utf8')).toBe((await reckon(args)).out);
});
