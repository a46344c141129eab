import { expect, test } from 'vitest';
import { alone, duel, status } from '../../../test/support/moments.ts';

test('the mildest box heals first: 15 minutes for bashing, 2 days for lethal, a week for aggravated', () => {
  const fight = alone('core', { wounds: { bashing: 2, lethal: 1, aggravated: 1 } });
  const after = (span) => fight.do({ do: 'wait', ...span }).wounds('mark');
  expect([after({ minutes: 14 }), after({ minutes: 1 }), after({ minutes: 15 })]).toEqual([
    '1A+1L+2B',
    '1A+1L+1B',
    '1A+1L',
  ]);
  expect([after({ hours: 47 }), after({ hours: 1 }), after({ days: 6 }), after({ days: 1 })]).toEqual([
    '1A+1L',
    '1A',
    '1A',
    '',
  ]);
});

test('one long wait heals as much as many short ones', () => {
  const fight = alone('core', { wounds: { bashing: 2, lethal: 2, aggravated: 1 } });
  expect(fight.do({ do: 'wait', days: 4, minutes: 29 }).wounds('mark')).toBe('1A+1L');
});

test('someone who has passed out comes to with the first box', () => {
  const fight = alone('core', { wounds: { bashing: 7 } }).do({
    do: 'wait',
    rounds: 1,
    dice: { mark: [2, 2] },
  });
  expect(status(fight)).toBe('unconscious');
  expect([fight.do({ do: 'wait', minutes: 15 }).wounds('mark'), status(fight)]).toEqual(['6B', 'up']);
});

test('a round is 3 seconds', () => {
  expect(duel('core').start('raider', 'mark').endTurn().endTurn().state.seconds).toBe(3);
});

test('days are not skipped past the dying without a ruling', () => {
  const dying = () => alone('core', { wounds: { lethal: 7 } });
  expect(() => dying().do({ do: 'wait', days: 2 })).toThrow(/first aid/);
  expect(status(dying().do({ do: 'wait', days: 2, untreated: 'play-out' }))).toBe('dead');
  expect(dying().do({ do: 'wait', days: 2, untreated: 'stabilize' }).wounds('mark')).toBe('6L');
});

test('a wound heals only with rest taken after it, and older rest is kept for the older wound', () => {
  const fight = alone('core', { wounds: { lethal: 3 } }).do({ do: 'wait', hours: 47 });
  fight.do({ do: 'damage', who: 'mark', amount: 3, type: 'bashing' }).restart();
  expect(fight.do({ do: 'wait', minutes: 1 }).wounds('mark')).toBe('3L+3B');
  expect(fight.do({ do: 'wait', minutes: 43 }).wounds('mark')).toBe('3L+1B');
  expect(fight.do({ do: 'wait', minutes: 60 }).wounds('mark')).toBe('3L');
  expect(fight.do({ do: 'wait', minutes: 1 }).wounds('mark')).toBe('2L');
});

test('six days toward an aggravated box do nothing for a cut that the GM marks by hand', () => {
  const fight = alone('core', { wounds: { aggravated: 1 } }).do({ do: 'wait', days: 6 });
  fight.do({ do: 'edit', who: 'mark', set: { wounds: { aggravated: 1, lethal: 2 } } });
  expect(fight.do({ do: 'wait', days: 1 }).wounds('mark')).toBe('1A+2L');
});

test.each([
  [7, 0],
  [8, 1],
  [24, 1],
  [31, 1],
  [32, 2],
])('a skip of %i hours gives %i Willpower, whatever the clock says', (hours, points) => {
  const fight = alone('core')
    .do({ do: 'wait', hours: 23 })
    .do({ do: 'edit', who: 'mark', set: { willpowerLeft: 0 } });
  expect(fight.do({ do: 'wait', hours }).willpower('mark')).toBe(points);
});
