import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer, openTable, rollsOf } from '../../../test/support/table.ts';
import { SNAPSHOT_EVERY } from '../../store/log.ts';
import { viewFor } from '../../view/index.ts';
import { newestEntries } from './seat-log.ts';

const shot = { do: 'attack', who: 'ada', target: 'raider' };
const MISS = [1, 2, 3, 4, 5, 6, 7, 1];
const TWO_HITS = [8, 9, 1, 1, 1, 1, 1, 1];
const undo = { type: 'undo' } as const;
const redo = { type: 'redo' } as const;

test('undo takes back a shot with its reroll, and redo restores it, across a restart', async () => {
  const table = await openTable({ faces: { ada: [...MISS, ...TWO_HITS] } });
  const before = table.state();
  await table.gm.send(shot);
  await answer(table.gm, 'reroll');
  const after = table.state();
  expect(table.gm.character('raider').vitals?.health.lethal).toBe(2);

  await table.gm.request(undo);
  expect(table.state()).toBe(before);
  expect(table.gm.screen.log.map(({ undone }) => undone)).toEqual([true]);
  expect(rollsOf(table.gm).at(-1)?.faces).toEqual(TWO_HITS);
  await expect(table.gm.request(undo)).rejects.toThrow('nothing to undo');

  await table.restart();
  expect(table.gm.screen.history).toEqual({ undo: null, redo: expect.stringContaining('Ada') });
  await table.gm.request(redo);
  expect(table.state()).toBe(after);
  expect(table.gm.screen.log.map(({ undone }) => undone)).toEqual([false]);
  await expect(table.gm.request(redo)).rejects.toThrow('nothing to redo');
});

test('an action done while another waited is taken back with it, so that neither is left half done', async () => {
  const { gm, state } = await openTable({ faces: { ada: MISS } });
  const before = state();
  await gm.send(shot, { do: 'set-campaign', name: 'Meanwhile' });
  await answer(gm, 'keep');
  await expect(gm.request({ type: 'amend', change: { modifier: 1 } })).rejects.toThrow('Something else');
  await gm.request(undo);
  expect(state()).toBe(before);
  expect(gm.screen.log.every(({ undone }) => undone)).toBe(true);
});

test('a new command ends what could be redone', async () => {
  const { gm } = await openTable();
  await gm.send({ do: 'damage', who: 'ada', amount: 1, type: 'bashing' });
  await gm.request(undo);
  await gm.send({ do: 'damage', who: 'bo', amount: 1, type: 'bashing' });
  await expect(gm.request(redo)).rejects.toThrow('nothing to redo');
});

test('going back a turn and forward again ticks bleeding once', async () => {
  const { gm, state } = await openTable({ faces: { ada: TWO_HITS } });
  const backTurn = () => gm.request({ type: 'back-turn' });
  await expect(backTurn()).rejects.toThrow('no fight');
  await gm.send({ do: 'start-fight', order: ['ada', 'raider', 'bo', 'lurker'] }, shot);
  await answer(gm, 'keep');
  await expect(backTurn()).rejects.toThrow('first turn');

  const adasTurn = state();
  await gm.send({ do: 'end-turn' }, { do: 'end-turn' }, { do: 'go-prone', who: 'bo' });
  expect(gm.character('raider').vitals?.health).toMatchObject({ lethal: 2, bashing: 1 });
  await backTurn();
  expect(gm.view.fight?.current).toBe('raider');
  await backTurn();
  expect(state()).toBe(adasTurn);
  await gm.send({ do: 'end-turn' }, { do: 'end-turn' });
  expect(gm.character('raider').vitals?.health).toMatchObject({ lethal: 2, bashing: 1 });
});

test('fixing a modifier keeps the first throw, the added dice and the answers, and draws only what is missing', async () => {
  const first = [10, 1, 1, 1, 1, 1, 2, 9];
  const { gm } = await openTable({ faces: { ada: [...MISS, ...first, 8, /* drawn later */ 3, 4] } });
  const ammunition = () => gm.character('ada').dossier?.weapons[0];
  await gm.send(shot);
  await answer(gm, 'reroll');
  const spent = ammunition();
  expect(rollsOf(gm).at(-1)).toMatchObject({ faces: [...first, 8], successes: 3 });

  await gm.request({ type: 'amend', change: { add: [{ label: 'Smoke', dice: -2 }] } });
  expect(rollsOf(gm).at(-1)).toMatchObject({ pool: 6, faces: [10, 1, 1, 1, 1, 1, 8], successes: 2 });
  expect(gm.character('raider').vitals?.health.lethal).toBe(2);

  await gm.request({ type: 'amend', change: { modifier: 3 } });
  expect(rollsOf(gm).at(-1)).toMatchObject({ pool: 9, faces: [...first, 4, 8], discarded: [...MISS, 3] });
  expect(gm.character('ada').vitals?.willpower.left).toBe(3);
  expect(ammunition()).toEqual(spent);
  expect(gm.screen.log.map(({ undone }) => undone)).toEqual([true, true, false]);
});

test('real dice that no longer fit the pool are asked for again', async () => {
  const { gm } = await openTable();
  await gm.send({ ...shot, realDice: true });
  await gm.send({ do: 'answer', prompt: gm.view.prompts[0]?.id, faces: MISS });
  await gm.request({ type: 'amend', change: { modifier: 2 } });
  expect(gm.view.prompts).toMatchObject([{ takes: 'dice' }]);
});

test('a fix that is refused leaves the action standing', async () => {
  const { gm, state } = await openTable();
  await gm.send({ do: 'damage', who: 'ada', amount: 1, type: 'bashing' });
  const [before, screen] = [state(), gm.screen];
  await expect(gm.request({ type: 'amend', change: { modifier: 1 } })).rejects.toThrow('no dice');
  expect(state()).toBe(before);
  expect(gm.screen).toBe(screen);
});

test('after any play, a seat that joins matches one that stayed, and undo and redo walk the same states', async () => {
  const table = await openTable();
  const { gm } = table;
  const ada = await table.player('ada');
  const bo = await table.player('bo');
  const who = fc.constantFrom('ada', 'bo', 'raider', 'lurker');
  const command = fc.oneof(
    fc.record({
      do: fc.constant('attack'),
      who,
      target: who,
      force: fc.constant(true),
      modifier: fc.constant(-5),
    }),
    fc.record({ do: fc.constant('roll'), who, pool: fc.constant('dex'), secret: fc.boolean() }),
    fc.record({
      do: fc.constant('edit'),
      who,
      set: fc.constantFrom({ wounds: {} }, { side: 'raiders' }, { side: 'survivors' }, { hidden: true }),
    }),
    fc.constantFrom(
      { do: 'start-fight' },
      { do: 'end-turn' },
      { do: 'end-turn' },
      { do: 'answer' },
      { do: 'answer' },
    ),
  );
  const request = fc.oneof(
    { weight: 6, arbitrary: command.map((command) => ({ type: 'send', command })) },
    {
      weight: 1,
      arbitrary: fc.constantFrom(
        undo,
        redo,
        { type: 'back-turn' },
        { type: 'amend', change: { modifier: 1 } },
      ),
    },
  );
  const start = table.state();
  const play = async (made) => {
    const prompt = made.command?.do === 'answer' && gm.view.prompts[0];
    const sent = prompt
      ? { ...made, command: { do: 'answer', prompt: prompt.id, choice: prompt.options[0]?.id } }
      : made;
    await gm.request(sent).catch((error) => expect(error.message).not.toContain('went wrong'));
  };
  for (const [i, made] of fc.sample(request, { seed: 3, numRuns: 400 }).entries()) {
    await play(made);
    if (i % 5 > 0) continue;
    for (const client of [gm, ada, bo]) {
      const { view, log } = await client.sync();
      expect(view).toEqual(viewFor(table.held.book, table.held.state, view.seat));
      expect(log).toEqual(newestEntries(table.held, view.seat));
    }
    const late = await table.player('ada');
    expect(late.screen).toEqual(await ada.sync());
    await late.close();
  }
  expect(table.held.position.seq).toBeGreaterThan(SNAPSHOT_EVERY);

  const states = [];
  while (table.held.position.head.undo) {
    states.push(table.state());
    await table.held.change(`undo ${states.length}`, (timeline) => timeline.undo());
  }
  expect(table.state()).toBe(start);
  await table.restart();
  for (const [i, state] of states.reverse().entries()) {
    await table.held.change(`redo ${i}`, (timeline) => timeline.redo());
    expect(table.state()).toBe(state);
  }
});
