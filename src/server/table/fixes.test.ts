import { expect, test } from 'vitest';
import { answer, openTable, rollsOf, STANDOFF } from '../../../test/support/table.ts';

const MISS = Array(8).fill(2);
const shot = { do: 'attack', who: 'ada', target: 'raider' };
const fix = async (gm, place, change) => {
  const { action, rolls } = await gm.request({ type: 'last-rolls' });
  await gm.request({ type: 'amend', change: { ...change, action, roll: rolls.at(place).key } });
};
const modifiers = ({ lines }) => lines.filter(({ label }) => label === 'Modifier').map(({ dice }) => dice);

test('a reaction shot shows its pool and odds, takes a modifier, and is fixed afterwards on one line', async () => {
  const scenario = { ...STANDOFF, rules: { preset: 'core', with: ['reaction-fire'] } };
  const table = await openTable({ scenario, faces: { ada: [2, 2, 2, 2, 2, 2, 2, 8, 2] } });
  const { gm } = table;
  const [ada, bo] = [await table.player('ada'), await table.player('bo')];
  await gm.send(
    { do: 'start-fight', order: ['ada', 'raider'] },
    { do: 'watch', who: 'ada' },
    { do: 'end-turn' },
  );
  await gm.send({ do: 'move', who: 'raider', to: [10, 3] });
  const command = { do: 'answer', prompt: gm.view.prompts[0].id, modifier: 1 };
  expect(await ada.request({ type: 'ask', query: { ask: 'preview', command } })).toMatchObject({
    pool: { pool: 7 },
  });
  expect((await ada.request({ type: 'odds', command })).success).toBeCloseTo(1 - 0.7 ** 7);
  await expect(bo.request({ type: 'odds', command })).rejects.toThrow('closed');

  await ada.send(command);
  await gm.sync();
  await fix(gm, 0, { modifier: 2, off: [] });
  await table.restart();
  await fix(table.gm, 0, { modifier: -1 });
  const [roll] = rollsOf(table.gm);
  expect([roll.pool, modifiers(roll), roll.successes]).toEqual([8, [2], 1]);
  await table.gm.request({ type: 'amend', change: { off: ['Modifier'] } });
  expect(rollsOf(table.gm)).toMatchObject([{ pool: 6, successes: 0 }]);
});

test("one roll of a horde's is fixed, and the others stand", async () => {
  const cast = {
    ada: { side: 'survivors', at: [0, 0], derived: { health: 30 } },
    walker: { template: 'zombie', side: 'dead', count: 3, at: [1, 0] },
  };
  const { gm } = await openTable({ scenario: { rules: 'core', cast } });
  await gm.send({ do: 'start-fight', order: ['walker-1'] }, { do: 'horde', who: 'walker-1', claws: true });
  const { action, rolls } = await gm.request({ type: 'last-rolls' });
  const last = rolls.findLastIndex(({ roll }) => roll.who.startsWith('walker'));
  expect(last).toBeGreaterThan(0);
  await fix(gm, last, { add: [{ label: 'Frenzy', dice: 5 }], off: [] });
  expect(rollsOf(gm).slice(0, last)).toEqual(rolls.slice(0, last).map(({ roll }) => roll));
  expect(rollsOf(gm)[last].lines).toContainEqual({ label: 'Frenzy', dice: 5 });
  await expect(gm.request({ type: 'amend', change: { action, modifier: 1 } })).rejects.toThrow(
    'since that roll',
  );
});

test('a roll is fixed while Keep or Reroll is open, and after "Always keep it"', async () => {
  const { gm } = await openTable({ faces: { ada: [...MISS, 3] } });
  await gm.send(shot);
  await fix(gm, 0, { modifier: 1 });
  expect(gm.view.prompts).toMatchObject([{ kind: 'after-roll', roll: { faces: [...MISS, 3] } }]);
  await gm.send({ do: 'answer', prompt: gm.view.prompts[0].id, choice: 'keep', always: true });
  await fix(gm, 0, { modifier: -3 });
  expect([rollsOf(gm)[0].pool, gm.character('ada').dossier.standing]).toEqual([6, { 'after-roll': 'keep' }]);
});

test('dice undone at Keep or Reroll are struck out for their owner, and are told once after a redo', async () => {
  const table = await openTable({ faces: { ada: MISS } });
  const { gm } = table;
  const ada = await table.player('ada');
  await gm.send(shot);
  await gm.request({ type: 'undo' });
  await ada.sync();
  for (const seat of [gm, ada])
    expect([seat.screen.log.at(-1).undone, rollsOf(seat)[0].faces]).toEqual([true, MISS]);
  await gm.request({ type: 'redo' });
  await answer(gm, 'keep');
  await gm.request({ type: 'undo' });
  expect(rollsOf(gm)).toHaveLength(1);
});

test('with real dice for the table, initiative, nerve and its reroll are typed, and a secret roll is not', async () => {
  const scenario = {
    ...STANDOFF,
    rules: { preset: 'core', with: ['freezing-under-fire', 'willpower-options'] },
  };
  const table = await openTable({ scenario });
  const type = (thrown) => table.gm.send({ do: 'answer', prompt: table.gm.view.prompts[0].id, ...thrown });
  const asked = () => table.gm.view.prompts.map(({ kind, who, roll }) => [kind, who, roll?.kind]);
  await table.gm.send({ do: 'real-dice', on: true }, { do: 'start-fight' });
  await expect(type({ successes: 3 })).rejects.toThrow('one face');
  for (const face of [1, 5]) await type({ faces: [face] });
  await table.restart();
  for (const face of [0, 3]) await type({ faces: [face] });
  const { gm } = table;
  expect(table.held.state.fight.order.map(({ id, initiative }) => `${id} ${initiative}`)).toEqual([
    'raider 15',
    'bo 10',
    'lurker 8',
    'ada 6',
  ]);

  await gm.send({ do: 'attack', who: 'raider', target: 'ada' });
  await type({ successes: 1 });
  if (gm.view.prompts[0].who === 'raider') await answer(gm, 'keep');
  expect(asked()).toEqual([['dice', 'ada', 'nerve']]);
  await type({ successes: 0 });
  await answer(gm, 'reroll');
  expect(asked()).toEqual([['dice', 'ada', 'nerve']]);
  while (gm.view.prompts.length > 0) await type({ successes: 1 });
  await gm.send({ do: 'roll', who: 'ada', pool: 'wits + composure', secret: true });
  expect(asked()).toEqual([]);
});
