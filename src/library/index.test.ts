import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';
import * as library from './index.ts';

const cast = {
  deputy: { side: 'survivors', player: true, skills: { firearms: 3 }, weapons: ['rifle'] },
  walker: { template: 'zombie' },
};
const shot = { do: 'attack', who: 'deputy', target: 'walker' };

// Taking one of these names away breaks a released program.
test('the surface is what has been released', async () => {
  const source = ['index.ts', '../engine/surface.ts'].map((file) =>
    readFileSync(new URL(file, import.meta.url), 'utf8'),
  );
  const types = [...source.join('').matchAll(/export type \{([^]*?)\}|type (\w+)/g)];
  const names = {
    values: Object.keys(library),
    types: types.flatMap(([, list, one]) => (list ?? one).match(/\w+/g)),
    session: Object.keys(library.createGame({ cast })),
  };
  const lines = Object.entries(names).flatMap(([kind, all]) => all.sort().map((name) => `${kind} ${name}\n`));
  await expect(lines.join('')).toMatchFileSnapshot('../../test/fixtures/library-names.txt');
});

test('a refused command changes nothing', () => {
  const game = library.createGame({ cast });
  const before = game.save();
  expect(() => game.send({ ...shot, burst: 'long' })).toThrow(library.Refusal);
  expect(() =>
    game.send({ do: 'remove', who: 'walker' }, { role: 'player', characters: ['deputy'] }),
  ).toThrow('Only the GM');
  expect(game.save()).toBe(before);
});

test('a game saved in format 1, at an open prompt, goes on', () => {
  const game = library.loadGame(readFileSync('test/fixtures/saved-game-1.json', 'utf8'));
  const [prompt] = game.view().prompts;
  game.answer(prompt, 'keep');
  expect(game.view().cast[1].vitals.health.lethal).toBe(prompt.roll.successes + 4);
});

test.each([
  ['not JSON', /not JSON/],
  ['{"format": 1}', /missing/],
  ['{"format": 99, "state": {"cast": [], "pending": []}}', /newer Dead Reckoning/],
])('loading %j is refused', (text, cause) => {
  expect(() => library.loadGame(text)).toThrow(cause);
});

test('a browser bundle gives the same fight, with nothing of Node in reach', async () => {
  const lib = { entry: 'src/library/index.ts', name: 'reckoning', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false, minify: false },
  });
  const bundled = runInNewContext(`${output[0].code}; reckoning`, {
    TextEncoder,
    TextDecoder,
    crypto,
    structuredClone,
  });
  const fight = ({ createGame, simulate }) => {
    const game = createGame(readFileSync('examples/doorway.yaml', 'utf8'), { seed: 3 });
    game.send({ do: 'end-turn' });
    return JSON.stringify([game.view(), simulate(JSON.stringify({ cast }), { fights: 20 })]);
  };
  expect(fight(bundled)).toBe(fight(library));
  expect(bundled.roll(8).faces.length).toBeGreaterThanOrEqual(8);
});
