import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooser } from '../../../test/support/random-play.ts';
import { scene } from '../../../test/support/scene.ts';

const three = () => scene({ cast: { a: {}, b: {}, c: {} } }).start('a', 'b', 'c');
const turn = ({ state: { fight } }) => `${fight.round}:${fight.current}`;

test('removing the last fighter on their own turn starts the next round once', () => {
  const fight = three().endTurn().endTurn().do({ do: 'remove', who: 'c' });
  expect(turn(fight)).toBe('2:a');
  expect(turn(fight.endTurn())).toBe('2:b');
});

test('a fight with nobody left waits, and goes on when someone is added', () => {
  const fight = three();
  for (const who of ['a', 'b', 'c']) fight.do({ do: 'remove', who });
  expect(fight.state.fight.current).toBeNull();
  fight.do({ do: 'add', entries: [{ template: 'raider' }] });
  expect(fight.state.fight.current).toBe(fight.state.cast[0].id);
});

test('ending a named turn twice ends one turn', () => {
  const fight = three().endTurn({ who: 'a' });
  expect(() => fight.endTurn({ who: 'a' })).toThrow("It is not A's turn.");
});

test('the table can pass over those who cannot act, and they still bleed', () => {
  const fight = three()
    .do({ do: 'add-condition', who: 'b', id: 'bleeding' })
    .do({ do: 'set-status', who: 'b', status: 'unconscious' });
  expect(turn(fight.endTurn({ skipIdle: true }))).toBe('1:c');
  expect(fight.wounds('b')).toBe('1B');
});

test('however the order is changed in mid-round, everyone in it has exactly one turn', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { below, pick } = chooser(seed);
      const fight = scene({ cast: { crowd: { count: 5 } }, seed }).start();
      const had = [fight.state.fight.current];
      let present = [];
      while (fight.state.fight.round === 1 && fight.state.cast.length > 1) {
        const ids = fight.state.cast.map(({ id }) => id);
        const command = pick([
          { do: 'end-turn' },
          { do: 'end-turn' },
          { do: 'remove', who: pick(ids) },
          { do: 'add', entries: [{ template: 'raider' }] },
          { do: 'reorder', order: [pick(ids), pick(ids)] },
          { do: 'set-initiative', who: pick(ids), initiative: below(20) },
        ]);
        fight.do(command);
        present = fight.state.cast.map(({ id }) => id);
        if (fight.state.fight.round === 1 && fight.facts.some(({ kind }) => kind === 'turn'))
          had.push(fight.state.fight.current);
      }
      expect(new Set(had).size).toBe(had.length);
      if (fight.state.fight.round === 2) expect(had).toEqual(expect.arrayContaining(present));
    }),
    { seed: 4, numRuns: 100 },
  );
});
