import { describe, expect, test } from 'vitest';
import { GM, scene, seatOf } from '../../../test/support/scene.ts';
import { settingOf } from '../../formats/characters/setting.ts';
import { readImport } from '../../formats/import.ts';
import { newCampaign, newGame, standardBook } from '../../rules/index.ts';
import { checkRule, readRule } from '../check.ts';
import { inEnglish } from '../english.ts';
import { packs } from './index.ts';

const ABLE = {
  attributes: { strength: 3, dexterity: 3, composure: 3, resolve: 3 },
  skills: { brawl: 3, firearms: 3, weaponry: 3 },
};

/** A hero with 6 dice in every attack, and two foes with Defense 2. */
function bout(merits, hero = {}, foe = {}, preset = 'core') {
  const entry = {
    ...ABLE,
    ...hero,
    attributes: { ...ABLE.attributes, ...hero.attributes },
    side: 'us',
    merits,
  };
  const other = { side: 'them', skills: { brawl: 3, weaponry: 3 }, derived: { health: 30 }, ...foe };
  return scene({
    rules: { preset, with: ['merits', 'hardship'] },
    cast: { hero: entry, foe: other, friend: other },
  });
}
const hits = (count, pool) => Array.from({ length: pool }, (_, i) => (i < count ? 8 : 2));
const blow = (more = {}) => ({ do: 'attack', who: 'hero', target: 'foe', ...more });
const riposte = (more = {}) => ({ do: 'attack', who: 'foe', target: 'hero', ...more });
const pools = (fight) => fight.rolls('attack').map(({ pool }) => pool);

test.each(packs.flatMap(({ rules }) => rules))('$id is a rule that a table could have written', (rule) => {
  checkRule(standardBook, readRule(rule));
  expect(inEnglish({ ...rule, text: undefined }).join(' ')).not.toMatch(/undefined|\{(me|other)\}|object/);
});

test('no preset has a pack on, a new campaign has merits, and a preset leaves them be', () => {
  const stored = scene({ cast: { a: {} } });
  expect(stored.ask({ ask: 'rulebook' })).toMatchObject({
    offered: ['merits'],
    idleMerits: expect.arrayContaining([
      expect.objectContaining({ id: 'boxing', label: 'Boxing', rule: 'merits' }),
    ]),
  });
  expect(newCampaign(standardBook).rules.on.filter((id) => packs.some((pack) => pack.id === id))).toEqual([
    'merits',
  ]);
  expect(bout({}).do({ do: 'set-rules', preset: 'firefight' }).state.rules.on).toEqual(
    expect.arrayContaining(['merits', 'hardship', 'flanking']),
  );
});

test('a merit without its prerequisites warns, and works', () => {
  const fight = bout({ boxing: 1 }, { attributes: { strength: 2 } });
  expect(fight.warnings).toEqual([expect.stringMatching(/Boxing .*Strength is at least 3/)]);
});

describe('Boxing', () => {
  const strong = { attributes: { strength: 5 } };
  test.each([
    [4, []],
    [5, ['stunned']],
  ])('1: %i successes against Size 5', (count, conditions) => {
    const fight = bout({ boxing: 1 }, strong)
      .start('hero', 'foe')
      .do(blow({ dice: { hero: hits(count, 6) } }));
    expect(fight.conditions('foe')).toEqual(conditions);
  });

  test('1: the stun costs exactly the next action', () => {
    const fight = bout({ boxing: 1 }, strong)
      .start('hero', 'foe', 'friend')
      .do(blow({ dice: { hero: hits(5, 6) } }))
      .endTurn();
    expect(fight.preview(riposte()).refused).toMatch(/stunned/);
    expect(fight.endTurn().conditions('foe')).toEqual([]);
  });

  test('2: the higher of Dexterity and Wits meets Brawl, and not a club', () => {
    const fight = bout({ boxing: 2 }, { attributes: { dexterity: 4 } }, { weapons: ['club'] });
    expect([fight.pool(riposte({ unarmed: true })), fight.pool(riposte())]).toEqual([5 - 4, 5 + 2 - 2]);
  });

  test('3: two blows, the second at -1, with no Defense, and not once Defense is used', () => {
    const fight = bout({ boxing: 3 }, {}, { derived: { defense: 0, health: 30 } })
      .start('hero', 'foe')
      .do(blow({ option: 'combination' }));
    expect([pools(fight), fight.conditions('hero')]).toEqual([[6, 5], ['exposed']]);
    const late = bout({ boxing: 3 })
      .start('foe', 'hero')
      .do(riposte({ dice: { foe: hits(0, 2) } }))
      .endTurn();
    expect(() => late.do(blow({ option: 'combination' }))).toThrow(/already used Defense/);
    expect(() => bout({ boxing: 2 }).do(blow({ option: 'combination' }))).toThrow(/cannot use Combination/);
  });

  test('4: a haymaker of 5 damage and a failed Stamina roll is 5 turns out', () => {
    const fight = bout({ boxing: 4 }, strong)
      .start('hero', 'foe')
      .do(blow({ option: 'haymaker', dice: { hero: hits(5, 6), foe: [2, 2] } }));
    expect(fight.who('foe').conditions.find(({ id }) => id === 'out-cold').left).toBe(5);
  });

  test('5: lethal for a point of Willpower, which adds no dice', () => {
    const fight = bout({ boxing: 5 }).do(blow({ option: 'brutal-blow', dice: { hero: hits(2, 4) } }));
    expect([fight.wounds('foe'), fight.willpower('hero')]).toEqual(['2L', 5]);
  });
});

describe('Kung Fu', () => {
  test('1: one die back, for a called shot or armor but not both', () => {
    const armored = bout({ 'kung-fu': 1 }, {}, { armor: { general: 2, covers: ['torso', 'arms'] } });
    const bare = bout({ 'kung-fu': 1 });
    expect([
      bare.pool(blow()),
      bare.pool(blow({ called: 'arm' })),
      armored.pool(blow()),
      armored.pool(blow({ called: 'torso' })),
    ]).toEqual([4, 3, 3, 2]);
  });

  test('2: armor 1 against bashing alone, and not on top of armor', () => {
    const fight = bout({ 'kung-fu': 2 }, {}, { weapons: ['knife'] });
    const vested = bout({ 'kung-fu': 2 }, { armor: 'kevlar-vest' });
    expect([fight.pool(riposte({ unarmed: true })), fight.pool(riposte()), vested.pool(riposte())]).toEqual([
      2, 4, 2,
    ]);
  });

  test('2: it breaks a fall, and does not stop a blow that a style makes lethal', () => {
    const fight = bout({ 'kung-fu': 2 }, {}, { merits: { boxing: 5 } });
    expect(fight.pool(riposte({ option: 'brutal-blow' }))).toBe(fight.pool(riposte()) + 1);
    expect(fight.do({ do: 'fall', who: 'hero', height: 9, dice: { hero: [2, 2] } }).wounds('hero')).toBe(
      '2B',
    );
  });

  test('3: -2 to attack for +2 Defense', () => {
    const fight = bout({ 'kung-fu': 3 }, {}, { weapons: ['sword'] }).do(
      blow({ option: 'defensive-attack', dice: { hero: [2, 2] } }),
    );
    expect(fight.pool(riposte())).toBe(8 - 4);
  });

  test('4: Dexterity 5 strikes four times', () => {
    const fight = bout(
      { 'kung-fu': 4 },
      { attributes: { dexterity: 5 } },
      { derived: { defense: 0, health: 60 } },
    );
    expect(pools(fight.do(blow({ option: 'whirlwind' })))).toEqual([6, 5, 4, 3]);
  });
});

describe('Two Weapons', () => {
  const armed = { weapons: ['machete', 'knife'] };
  test('1: with Weaponry 3 a dodge first drops at the fourth attack', () => {
    const fight = bout({ 'two-weapons': 1 }, armed, { weapons: ['sword'] }).do({ do: 'dodge', who: 'hero' });
    const thrown = [4, 4, 4, 5, 6].map(
      (pool) => fight.do(riposte({ dice: { foe: hits(0, pool) } })).roll().pool,
    );
    expect(thrown).toEqual([4, 4, 4, 5, 6]);
  });

  test('4: two targets within Speed of each other', () => {
    const fight = bout({ 'two-weapons': 4 }, armed).do(
      blow({ option: 'fluid-attack', others: ['friend'], dice: { hero: [...hits(1, 6), ...hits(2, 5)] } }),
    );
    expect([fight.wounds('foe'), fight.wounds('friend')]).toEqual(['1L', '2L']);
    expect(() =>
      bout({ 'two-weapons': 4 }, { weapons: ['machete'] }).do(blow({ option: 'fluid-attack' })),
    ).toThrow(/cannot use/);
  });
});

describe('Combat Marksmanship', () => {
  const marksman = (dots, weapon = 'heavy-pistol') =>
    bout({ 'combat-marksmanship': dots }, { attributes: { composure: 4 }, weapons: [weapon] });
  const initiative = (fight) => fight.ask({ ask: 'sheet', who: 'hero' }).derived.initiative.value;

  test('1: Firearms is added to initiative with a gun in hand', () => {
    expect([initiative(marksman(1)), initiative(marksman(1, 'knife'))]).toEqual([10, 7]);
  });

  test('2: one reload a turn is free, before the shot or after it', () => {
    const reload = { do: 'reload', who: 'hero' };
    const fight = marksman(2).start('hero').do(blow()).do(reload);
    expect(fight.who('hero').weapons[0].loaded).toBeUndefined();
    const before = marksman(2).do(blow()).start('hero').do(reload).do(blow());
    expect(() => before.do(reload)).toThrow(/no action left/);
    expect(() => marksman(2, 'shotgun').start('hero').do(blow()).do(reload)).toThrow(/no action left/);
  });

  test('3: a short burst from a pistol is +1 for 3 rounds, and a bolt action has none', () => {
    const fight = marksman(3).do(blow({ option: 'double-tap' }));
    expect([pools(fight), fight.who('hero').weapons[0].loaded]).toEqual([[10], 5]);
    expect(() => marksman(3, 'rifle').do(blow({ option: 'double-tap' }))).toThrow(/cannot use/);
  });

  test('4: no Defense at close range', () => {
    expect([3, 4].map((dots) => marksman(dots).pool(blow({ distance: 1 })))).toEqual([7, 9]);
  });

  test('5: Composure 4, pool 9, the third shot at a new target: 9, 8, 6', () => {
    const fight = marksman(5).do(blow({ option: 'rapid-fire', others: ['foe', 'friend'] }));
    expect([pools(fight), fight.who('hero').weapons[0].loaded]).toEqual([[9, 8, 6], 5]);
  });
});

describe('Sniping', () => {
  const sniper = (dots, more = {}, turns = 1) => {
    const fight = bout({ sniping: dots }, { weapons: ['rifle'], ...more });
    for (let turn = 0; turn < turns; turn++) fight.do({ do: 'aim', who: 'hero', target: 'foe' });
    return fight;
  };

  test('1: Composure 3 aims to +5 with a bolt action, and to +4 with another gun', () => {
    expect([
      sniper(1, {}, 7).pool(blow()),
      sniper(1, { weapons: ['assault-rifle'] }, 7).pool(blow()),
    ]).toEqual([11 + 5, 10 + 4]);
  });

  test('2: Wits 2 makes 200/400/800 yards 210/420/830', () => {
    const at = (distance) => sniper(2, {}, 0).pool(blow({ distance, units: 'yards' }));
    expect([210, 211, 420, 421, 830, 831].map(at)).toEqual([11, 9, 9, 7, 7, 0]);
  });

  test('3: an aimed shot ignores Resolve points of wounds', () => {
    const hurt = { wounds: { bashing: 7 }, attributes: { resolve: 2 } };
    expect([sniper(3, hurt).pool(blow()), sniper(3, hurt, 0).pool(blow())]).toEqual([12 - 1, 11 - 3]);
  });

  test('4: concealment of 3 costs 1, and a melee of 2 costs 2', () => {
    expect(
      [{ concealment: 3 }, { concealment: 1 }, { avoid: 2 }].map((how) => sniper(4).pool(blow(how))),
    ).toEqual([11, 12, 10]);
  });

  test("5: the rifle's 5 go to the hit and not the pool", () => {
    const fight = sniper(5).do(blow({ option: 'one-shot', dice: { hero: hits(1, 7) } }));
    expect([fight.wounds('foe'), fight.willpower('hero')]).toEqual(['6L', 5]);
  });
});

describe('Spetsnaz Knife Fighting', () => {
  const knifer = (dots, foe = {}) =>
    bout({ 'spetsnaz-knife-fighting': dots }, { weapons: ['knife'], attributes: { composure: 1 } }, foe);

  test('1: Weaponry stands in for Composure in initiative', () => {
    expect(knifer(1).ask({ ask: 'sheet', who: 'hero' }).derived.initiative.value).toBe(6);
  });

  test('2: Defense is 1 less every other turn', () => {
    const fight = knifer(2, { derived: { health: 60 } }).start('hero');
    const round = () => {
      const [pool] = pools(fight.do(blow()));
      fight.endTurn().endTurn().endTurn();
      return pool;
    };
    expect([round(), round(), round()]).toEqual([6, 5, 6]);
  });

  test('3: piercing 1 and an easier called shot add up', () => {
    expect(knifer(3, { armor: 'flak-jacket', derived: { defense: 0 } }).pool(blow({ called: 'arm' }))).toBe(
      7 - 2 - 2 + 2,
    );
  });

  test('4: two attacks, and -1 Defense against the next attack only', () => {
    const fight = knifer(4, { derived: { defense: 0, health: 30 } }).do(blow({ option: 'slash-and-stab' }));
    expect([pools(fight), fight.pool(riposte())]).toEqual([[7, 6], 4]);
    expect(fight.do(riposte()).conditions('hero')).toEqual([]);
  });
});

describe('Police Tactics', () => {
  const held = (dots) =>
    bout({ 'police-tactics': dots }, { weapons: ['light-pistol'], attributes: { strength: 2 } }).do({
      do: 'grapple',
      who: 'hero',
      target: 'foe',
      dice: { hero: hits(1, 3) },
    });
  const wrestle = (who, hold, more = {}) => ({ do: 'wrestle', who, hold, ...more });

  test('1: +2 to immobilize or disarm', () => {
    expect(['immobilize', 'disarm', 'damage'].map((hold) => held(1).pool(wrestle('hero', hold)))).toEqual([
      5, 5, 3,
    ]);
  });

  test.each([
    [2, 0],
    [3, null],
  ])('2: %i successes to take the weapon of Weaponry 3', (count, inHand) => {
    expect(
      held(2)
        .do(wrestle('foe', 'disarm', { dice: { foe: hits(count, 3) } }))
        .who('hero').inHand,
    ).toBe(inHand);
  });

  test.each([
    [1, 1],
    [5, 2],
  ])('3: %i successes cuff %i wrists', (count, stage) => {
    const fight = held(3).do({
      do: 'cuff',
      who: 'hero',
      target: 'foe',
      modifier: 2,
      dice: { hero: hits(count, 5) },
    });
    expect(fight.standing('foe').conditions.at(-1)).toMatchObject({ id: 'cuffed', stage });
  });
});

test.each([
  [{}, [8, 5]],
  [{ ambidextrous: 3 }, [8, 7]],
])('Gunslinger with %o and a pool of 8 rolls %o, a round from each pistol', (more, thrown) => {
  const fight = bout({ gunslinger: 3, ...more }, { weapons: ['light-pistol', 'light-revolver'] }).do(
    blow({ option: 'two-pistols' }),
  );
  expect([
    pools(fight),
    fight.who('hero').weapons.map(({ loaded }) => loaded),
    fight.conditions('hero'),
  ]).toEqual([thrown, [17, 5], []]);
});

test("Gunslinger's second target costs Defense, and the second shot survives a restart at a prompt", () => {
  const fight = bout(
    { gunslinger: 3 },
    { weapons: ['light-pistol', 'light-pistol'], player: true },
    {},
    'firefight',
  );
  fight.begin(
    blow({ option: 'two-targets', others: ['friend'], dice: { hero: [...hits(0, 6), ...hits(1, 3)] } }),
  );
  while (fight.prompt()) fight.restart().answer();
  expect([fight.wounds('friend'), fight.conditions('hero')]).toEqual(['2L', ['exposed']]);
});

test.each([
  ['quick-draw', 'light-pistol', true],
  ['quick-draw', 'rifle', false],
  ['Quick Draw (Pistols)', 'light-pistol', true],
  ['quick-draw-pistol', 'knife', false],
  ['quick-draw-melee', 'knife', true],
])('%s draws a %s and attacks: %s', (merit, weapon, free) => {
  const fight = bout({ [merit]: 1 }, { weapons: ['club', weapon] })
    .start('hero')
    .do({ do: 'draw', who: 'hero', weapon });
  expect(fight.preview(blow()).refused === undefined).toBe(free);
});

test.each([
  [1, '1L', 0],
  [2, '', null],
])('Disarm with %i successes against Dexterity 2', (count, wounds, inHand) => {
  const fight = bout({ disarm: 2 }, { weapons: ['knife'] }, { weapons: ['club'] }).do(
    blow({ option: 'disarm', dice: { hero: hits(count, 5) } }),
  );
  expect([fight.wounds('foe'), fight.who('foe').inHand]).toEqual([wounds, inHand]);
});

test.each([
  [{}, 4],
  [{ 'brawling-dodge': 1 }, 3],
  [{ 'brawling-dodge': 1, 'weaponry-dodge': 1 }, 3],
])('a dodge with %o leaves %i of 8 dice', (merits, pool) => {
  expect(
    bout(merits, {}, { weapons: ['sword'] })
      .do({ do: 'dodge', who: 'hero' })
      .pool(riposte()),
  ).toBe(pool);
});

test('Fresh Start moves a fighter for later rounds, and gives no second turn', () => {
  const fight = bout({ 'fresh-start': 1 })
    .start('foe', 'hero', 'friend')
    .endTurn()
    .do({ do: 'fresh-start', who: 'hero', initiative: 40 });
  expect([0, 1, 2].map(() => fight.endTurn().state.fight.current)).toEqual(['friend', 'hero', 'foe']);
});

test.each([
  ['fighting-finesse', 8],
  ['fighting-finesse-machete', 8],
  ['fighting-finesse-knife', 6],
])('%s with a machete rolls %i', (merit, pool) => {
  expect(bout({ [merit]: 2 }, { weapons: ['machete'], attributes: { dexterity: 5 } }).pool(blow())).toBe(
    pool,
  );
});

test('each dot of Iron Stamina cancels one point of wounds or fatigue, once', () => {
  const pool = (dots, bashing) =>
    bout({ 'iron-stamina': dots }, { wounds: { bashing } })
      .do({ do: 'add-condition', who: 'hero', id: 'sleepless', data: { hours: 36 } })
      .pool({ do: 'roll', who: 'hero', pool: 'strength + brawl' });
  expect([pool(0, 6), pool(1, 6), pool(3, 6), pool(3, 0)]).toEqual([2, 3, 5, 6]);
});

test('Toxin Resistance is +2 against poison, and Natural Immunity is not', () => {
  expect(
    [{ 'toxin-resistance': 2 }, { 'natural-immunity': 1 }].map((merits) =>
      bout(merits).pool({ do: 'poison', who: 'hero', toxicity: 3 }),
    ),
  ).toEqual([7, 5]);
});

test("a stranger's merit is felt in a player's roll, and not named", () => {
  const fight = bout({}, { player: true }, { merits: { 'kung-fu': 2 } });
  const seat = seatOf('hero');
  expect(fight.preview(blow(), seat).pool.pool).toBe(4);
  fight.do(blow({ dice: { hero: hits(1, 3) } }));
  expect(JSON.stringify(fight.heard(seat))).toMatch(/Something unseen/);
  expect(JSON.stringify(fight.heard(seat))).not.toMatch(/Iron skin|merits/);
  expect(JSON.stringify(fight.heard(GM))).toMatch(/Iron skin/);
});

test('merits are imported under the ids that their rules know, and a like name is left alone', () => {
  const block =
    'Name: Rocky\nStrength 3, Dexterity 3\nMerits: Fighting Style: Boxing 3, Fighting Style (Kung Fu) 2, Iron Stomach 2, Quick Healer 4, Quick Draw (Pistols) 1, Gunslinger';
  const [rocky] = readImport(new TextEncoder().encode(block), {
    setting: settingOf(standardBook, newGame()),
  }).characters;
  expect(rocky.merits).toEqual({
    boxing: 3,
    'kung-fu': 2,
    'iron-stomach': 2,
    'quick-healer': 4,
    'quick-draw-pistols': 1,
    gunslinger: 3,
  });
});
