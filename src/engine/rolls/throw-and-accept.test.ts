import { expect, test } from 'vitest';
import { scene, shooter } from '../../../test/support/scene.ts';

const table = (rules = 'core') =>
  scene({ rules, cast: { ace: shooter({ realDice: true }), mark: { side: 'survivors' } } });
const pick = { do: 'roll', who: 'ace', pool: 'dex' };

test('real dice are typed as faces, with 0 for 10, and a missing added die is asked for', () => {
  const fight = table().begin(pick);
  expect(fight.prompt().question).toBe('Throw 3 dice, 10-again.');
  expect(() => fight.answer(undefined, { faces: [0, 8, 2] })).toThrow('Throw 1 more die');
  expect(() => fight.answer(undefined, { faces: [1, 8, 2, 3] })).toThrow(
    'That is 4 faces, and this roll has 3.',
  );
  expect(
    fight
      .restart()
      .answer(undefined, { faces: [0, 8, 2, 9] })
      .roll(),
  ).toMatchObject({ faces: [10, 8, 2, 9], successes: 3 });
});

test('with only successes typed, a late 8-again asks for the successes that it adds', () => {
  const fight = table('firefight').begin(pick).answer(undefined, { successes: 2 }).answer('8-again');
  expect(fight.answer(undefined, { successes: 1 }).roll()).toMatchObject({
    faces: [],
    successes: 3,
    willpower: '8-again',
  });
});

test('a line can be switched off or added, and the roll says so', () => {
  const fight = table().attack('ace', 'mark', {
    realDice: false,
    concealment: 'total',
    off: ['Firearms', 'Total concealment'],
    add: [{ label: 'High ground', dice: 1 }],
  });
  expect(fight.roll().pool).toBe(6);
  expect(fight.roll().lines).toContainEqual({ label: 'Firearms', dice: 0, off: 3 });
  expect(fight.roll().lines).toContainEqual({ label: 'High ground', dice: 1 });
});

test("an open prompt holds up the turn, but not someone else's free roll or the GM", () => {
  const fight = table().start('ace').begin({ do: 'attack', who: 'ace', target: 'mark' });
  const { id } = fight.prompt();
  expect(() => fight.send({ do: 'end-turn' })).toThrow('A prompt is still open');
  fight
    .send({ do: 'roll', who: 'mark', pool: 'wits' })
    .send({ do: 'damage', who: 'mark', amount: 1, type: 'bashing' });
  expect(fight.prompt().id).toBe(id);
  fight.answer(undefined, { successes: 1 });
  expect(fight.wounds('mark')).toBe('1L+1B');
  expect(() => fight.send({ do: 'answer', prompt: id })).toThrow('That prompt has closed.');
});

test('a prompt whose reason has gone closes by itself, and the action goes on', () => {
  const fight = table('firefight').begin({ ...pick, realDice: false });
  expect(fight.prompt().kind).toBe('after-roll');
  fight.send({ do: 'edit', who: 'ace', set: { willpowerLeft: 0 } });
  expect(fight.prompt()).toBeUndefined();
  expect(fight.rolls()).toHaveLength(1);
});

test('a standing answer is given without asking', () => {
  const fight = table('firefight').do({
    do: 'edit',
    who: 'ace',
    set: { realDice: false, standing: { 'after-roll': 'keep' } },
  });
  expect(fight.begin(pick).prompt()).toBeUndefined();
  expect(fight.rolls()).toHaveLength(1);
});

test('the GM can force what the rules forbid, and the log says so', () => {
  const fight = table().start('mark');
  expect(() => fight.attack('ace', 'mark')).toThrow("It is not Ace's turn.");
  expect(fight.attack('ace', 'mark', { force: true }).said()).toContain('The GM lets Ace act all the same.');
});

test('Willpower promised to a charge, and spent on the way, leaves the attack without it', () => {
  const cast = { ace: shooter({ at: [0, 0] }), brute: { side: 'survivors', at: [9, 0], weapons: ['club'] } };
  const fight = scene({ cast }).start('ace', 'brute').do({ do: 'watch', who: 'ace' }).endTurn();
  const dice = { ace: [1, 1, 1, 1], brute: [1, 1, 1, 1] };
  fight.attack('brute', 'ace', { charge: true, willpower: 'dice', dice });
  expect(fight.willpower('brute')).toBe(3);
  expect(fight.rolls('attack')[1]).toMatchObject({ who: 'brute', willpower: undefined });
});

test('a step that the GM has made impossible is dropped, and its prompt still closes', () => {
  const fight = scene({
    rules: 'core',
    cast: { ace: { realDice: true, specialties: { crafts: ['Cars'] } } },
  });
  fight.begin({ do: 'roll', who: 'ace', pool: 'int + crafts', specialty: 'Cars', extended: 9 });
  fight.send({ do: 'edit', who: 'ace', set: { specialties: {} } }).answer(undefined, { successes: 1 });
  expect(fight.prompt()).toBeUndefined();
  expect(fight.said()).toContain('could no longer be done');
});

test('a line that was added by hand can be switched off like any other', () => {
  const fight = scene({ cast: { ada: shooter() } });
  const roll = {
    do: 'roll',
    who: 'ada',
    pool: ['dexterity', 'firearms'],
    modifier: 2,
    add: [{ label: 'Rain', dice: -1 }],
  };
  expect(fight.pool(roll)).toBe(7);
  expect(fight.pool({ ...roll, off: ['Rain'] })).toBe(8);
  expect(fight.pool({ ...roll, off: ['Rain', 'Modifier'] })).toBe(6);
});
