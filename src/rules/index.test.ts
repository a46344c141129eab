import { describe, expect, test } from 'vitest';
import { derived, duel, faces, give, roll, shot } from '../../test/support/moments.ts';
import { entryOf } from '../engine/character/create.ts';
import { newCampaign, newGame, standardBook } from './index.ts';

const RULES = standardBook.houseRules.map(({ rule }) => rule.id);

test.each([
  ['core', 0, 8],
  ['war-of-the-dead', 8, 8],
  ['firefight', 13, 6],
  ['combined', 21, 6],
  [undefined, 21, 6],
])('the preset %s has %i rules on, and a pistol shot of %i dice', (preset, count, dice) => {
  const fight = duel(preset);
  expect([fight.state.rules.on.length, fight.pool(shot())]).toEqual([count, dice]);
});

describe('in the middle of a campaign', () => {
  const BURDENS = [
    'bleeding',
    'broken-arm',
    'broken-leg',
    'broken-skull',
    'patched-up',
    'patch-up-used',
    'rattled',
    'frozen',
    'pinned',
  ];
  const veteran = {
    attributes: { dexterity: 5, wits: 4, strength: 3 },
    skills: { larceny: 2, stealth: 3, academics: 1, perspicacious: 2, firearms: 3 },
    specialties: { stealth: ['Larceny'], streetwise: ['Docks'] },
    merits: { combatant: 2 },
    weapons: ['light-pistol'],
    wounds: { lethal: 5 },
    willpowerLeft: 2,
    load: 90,
  };
  const scarred = () => BURDENS.reduce((fight, id) => fight.do(give(id)), duel('combined', {}, veteran));
  const figures = (fight) => [
    ...[
      ['dexterity', 'larceny'],
      ['wits', 'streetwise'],
      ['dexterity', 'firearms'],
    ].map((pool) => fight.pool(roll(pool, { arms: 'main' }))),
    derived(fight, 'mark', 'speed'),
  ];
  const record = (fight) => [entryOf(fight.who('mark')), fight.who('mark').conditions, figures(fight)];

  test.each(RULES)('switching %s off and on again loses nothing', (id) => {
    const fight = scarred()
      .do({ do: 'set-rules', without: [id] })
      .restart()
      .do({ do: 'set-rules', with: [id] });
    expect(record(fight)).toEqual(record(scarred()));
  });

  test('nor does a spell under the base game (where no house rule bites) with an edit to the sheet', () => {
    const fight = scarred().do({ do: 'set-rules', preset: 'core' });
    expect(figures(fight)).toEqual([5, 5, 6, 11]);
    const { side, wounds, ...sheet } = entryOf(fight.who('mark'));
    fight.do({ do: 'edit', who: 'mark', set: sheet }).do({ do: 'set-rules', preset: 'combined' });
    expect(record(fight)).toEqual(record(scarred()));
  });

  test('a roll that waits on a rule is kept as it lies when that rule goes', () => {
    const fight = duel('combined').begin(shot({ dice: { raider: faces(1, 6) } }));
    fight.send({ do: 'set-rules', without: ['willpower-options'] });
    expect([fight.wounds('mark'), fight.prompt()]).toEqual(['3L', undefined]);
  });
});

test('a new campaign starts with the merits and the newer readings, and keeps what it was given', () => {
  const start = newGame();
  const { rules } = newCampaign(standardBook, {
    ...start,
    rules: { ...start.rules, rulings: { 'fog.prone': 'nothing' } },
  });
  expect(rules.on).toEqual([...start.rules.on, 'merits'].sort());
  expect(rules.rulings).toEqual({
    'bodies.block': true,
    'cover.corners': true,
    'head-shots.eye': 'harder',
    'fog.prone': 'nothing',
  });
});
