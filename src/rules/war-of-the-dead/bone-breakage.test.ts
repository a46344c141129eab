import { describe, expect, test } from 'vitest';
import {
  bat,
  blade,
  brawler,
  derived,
  duel,
  faces,
  kinds,
  roll,
  shot,
  turnOf,
} from '../../../test/support/moments.ts';

const W = 'war-of-the-dead';
const athlete = {
  attributes: { strength: 3, stamina: 3, intelligence: 3, resolve: 3 },
  skills: { athletics: 2, brawl: 2, medicine: 2 },
  derived: { health: 20 },
};
const blow = (bone) => shot({ dice: { raider: faces(5, 5) }, answers: { raider: { bone } } });
const broken = (...bones) =>
  bones.reduce((fight, bone) => fight.do(blow(bone)), duel(W, brawler(bat), athlete));

describe('what breaks a bone', () => {
  const swing = (weapon, dice, rules = 'combined', mark = {}) =>
    duel(rules, brawler(weapon), mark).do(shot({ modifier: 1, dice: { raider: dice } }));

  test('five damage from four successes does not', () => {
    const fight = swing(bat, [8, 8, 9, 9, 2]);
    expect([fight.wounds('mark'), fight.conditions('mark')]).toEqual(['5B', []]);
  });

  test('five successes with a bat do, and draw no blood', () => {
    const fight = swing(bat, [8, 8, 9, 9, 10, 2]);
    expect([fight.wounds('mark'), fight.conditions('mark')]).toEqual(['6B', ['broken-arm']]);
  });

  test('the same dice with a blade draw blood instead', () => {
    expect(swing(blade, [8, 8, 9, 9, 10, 2]).conditions('mark')).toEqual(['bleeding']);
  });

  test('a fist does', () => {
    const fight = duel(W, brawler()).do(shot({ dice: { raider: [8, 8, 8, 10, 8] } }));
    expect(fight.conditions('mark')).toEqual(['broken-arm']);
  });

  test('nothing does with the rule off', () => {
    expect(swing(bat, faces(5, 5), { without: ['bone-breakage'] }).conditions('mark')).toEqual([]);
  });

  test('the attacker picks, even after a restart', () => {
    const fight = duel(W, brawler(bat))
      .begin(shot({ dice: { raider: faces(5, 5) } }))
      .restart();
    expect(fight.prompt()).toMatchObject({ kind: 'bone', who: 'raider' });
    expect(fight.answer('rib').conditions('mark')).toEqual(['broken-rib']);
  });
});

test('a leg slows its owner, and hinders running, jumping and swimming but not a throw', () => {
  const fight = broken('leg');
  const athletics = (purpose) => fight.pool(roll(['strength', 'athletics'], { purpose }));
  expect(derived(fight, 'mark', 'speed')).toBe(9);
  expect(['running', 'jumping', 'swimming', undefined].map(athletics)).toEqual([4, 4, 4, 5]);
});

test('the same leg does not break twice, but the other can', () => {
  expect(derived(broken('leg', 'leg'), 'mark', 'speed')).toBe(9);
  expect(derived(broken('leg', 'other-leg'), 'mark', 'speed')).toBe(8);
});

test('a rib hinders holding breath and running, but not staying conscious', () => {
  const fight = broken('rib');
  expect(fight.pool(roll(['stamina'], { purpose: 'holding-breath' }))).toBe(2);
  expect(fight.pool(roll(['stamina', 'athletics'], { purpose: 'running' }))).toBe(4);
  fight.do({ do: 'edit', who: 'mark', set: { wounds: { bashing: 20 } } }).do({ do: 'wait', rounds: 1 });
  expect(fight.roll('stay-conscious').pool).toBe(3);
});

test('a broken leg tells in a race, whoever proposed it', () => {
  const pool = ['strength', 'athletics'];
  const fight = broken('leg').do({
    do: 'roll',
    who: 'raider',
    pool,
    purpose: 'running',
    against: { who: 'mark', pool },
  });
  expect(fight.rolls()[1]).toMatchObject({ who: 'mark', pool: 4 });
});

test.each([
  ['arm', 'light-pistol', false, -1],
  ['arm', 'light-pistol', true, 0],
  ['off-arm', 'light-pistol', false, 0],
  ['off-arm', 'light-pistol', true, -1],
  ['off-arm', 'rifle', false, -1],
  ['off-arm', 'shotgun', false, -1],
  ['off-arm', 'sword', false, 0],
  ['off-arm', 'fire-axe', false, -1],
])('a broken %s with a %s (off hand: %s) is %i', (bone, weapon, offHand, dice) => {
  const armed = (fight) =>
    fight
      .do({ do: 'edit', who: 'mark', set: { weapons: [weapon] } })
      .pool({ do: 'attack', who: 'mark', target: 'raider', offHand, modifier: 5 });
  expect(armed(broken(bone)) - armed(broken())).toBe(dice);
});

test('an arm hinders only the skills that use it', () => {
  const fight = broken('arm');
  expect(
    ['main', 'both', 'off', undefined].map((arms) => fight.pool(roll(['strength', 'athletics'], { arms }))),
  ).toEqual([4, 4, 5, 5]);
});

describe('a skull', () => {
  const punch = { do: 'attack', who: 'mark', target: 'raider' };

  test('is -1 to a pool with anything Mental in it, once', () => {
    const fight = broken('skull');
    const pools = [
      ['intelligence', 'medicine'],
      ['resolve', 'composure'],
      ['dexterity', 'medicine'],
      ['strength', 'brawl'],
    ];
    expect(pools.map((pool) => fight.pool(roll(pool)))).toEqual([4, 4, 3, 5]);
  });

  test('costs one action, which Willpower cannot buy back', () => {
    const fight = broken().start('raider', 'mark').do(blow('skull')).endTurn();
    expect(() => fight.do(punch)).toThrow(/stunned/);
    expect(fight.willpower('mark')).toBe(5);
    expect(kinds(turnOf(fight, 'mark').do(punch))).toEqual(['attack']);
  });

  test("costs next round's action when this round's went on a dodge", () => {
    const fight = broken().start('raider', 'mark').do({ do: 'dodge', who: 'mark' });
    fight.do({ ...blow('skull'), modifier: 2 }).endTurn();
    expect(() => turnOf(fight, 'mark').do(punch)).toThrow(/stunned/);
    expect(kinds(turnOf(fight, 'mark').do(punch))).toEqual(['attack']);
  });

  test('outlasts the wounds, the scene and the chapter, but not the story', () => {
    const fight = broken('skull')
      .do({ do: 'wait', days: 1 })
      .do({ do: 'end-scene' })
      .do({ do: 'end-chapter' });
    expect([fight.wounds('mark'), fight.conditions('mark')]).toEqual(['', ['broken-skull']]);
    expect(fight.do({ do: 'end-story' }).conditions('mark')).toEqual([]);
  });
});
