import { describe, expect, test } from 'vitest';
import { GM, scene, seatOf } from '../../../test/support/scene.ts';
import { scenarioOf } from '../../formats/scenario/write.ts';
import { createGame } from '../../library/index.ts';

const hits = (count, pool) => Array.from({ length: pool }, (_, i) => (i < count ? 8 : 2));
const under = (pack, cast) => scene({ rules: { preset: 'core', with: [pack, 'merits'] }, cast });
const wait = (span, dice = {}) => ({ do: 'wait', ...span, dice, untreated: 'play-out' });
const give = (who, id, data) => ({ do: 'add-condition', who, id, data });
const held = (fight, who, id) => fight.standing(who).conditions.find((condition) => condition.id === id);

describe("the zombie's bite", () => {
  const seat = seatOf('ann');
  function bitten(hold = 'bite', merits = {}) {
    const fight = under('infection', {
      ann: { side: 'us', player: true, merits, attributes: { stamina: 4, resolve: 3 } },
      walker: { template: 'zombie' },
    });
    fight
      .do(wait({ hours: 1 }))
      .do({ do: 'grapple', who: 'walker', target: 'ann', dice: { walker: [8, 2] } });
    return fight.do({
      do: 'wrestle',
      who: 'walker',
      hold,
      dice: { walker: hits(1, hold === 'bite' ? 3 : 2) },
    });
  }

  test('infects, where a wrench does not, and the player is shown nothing of it', () => {
    const fight = bitten();
    expect([fight.conditions('ann'), bitten('damage').conditions('ann')]).toEqual([
      ['grappling', 'infected'],
      ['grappling'],
    ]);
    const shown = () =>
      JSON.stringify([
        fight.heard(seat),
        fight.view(seat).cast,
        fight.ask({ ask: 'sheet', who: 'ann' }, seat),
        fight.ask({ ask: 'actions', who: 'ann' }, seat),
      ]);
    expect(shown()).not.toMatch(/infect|incubat/i);
    fight.do(wait({ hours: 6 }, { ann: hits(1, 5) }));
    expect(fight.said(seat)).toMatch(/takes 1 lethal\.$/);
    expect(shown()).not.toMatch(/infect|fever|disease|zombie-bite/i);
    expect(fight.said(GM)).toMatch(/Infected: feverish/);
  });

  test('is rolled 6 hours from the bite; 2 successes resist, and 10 in all beat it', () => {
    const fight = bitten().do(wait({ minutes: 359 }));
    expect(fight.rolls()).toEqual([]);
    fight.do(wait({ minutes: 1 }, { ann: hits(2, 5) })).restart();
    expect([fight.wounds('ann'), held(fight, 'ann', 'infected').successes]).toEqual(['1L', 2]);
    fight.do(wait({ hours: 18 }, { ann: [...hits(1, 5), ...hits(5, 5), ...hits(2, 5)] }));
    expect([fight.wounds('ann'), held(fight, 'ann', 'infected')]).toEqual(['2L', undefined]);
  });

  test('is a disease to Natural Immunity, and goes into a scenario as it stands', () => {
    const fight = bitten('bite', { 'natural-immunity': 1 }).do(wait({ hours: 6 }, { ann: hits(1, 7) }));
    const [ann] = createGame(scenarioOf(fight.state)).view().cast;
    expect(ann.conditions).toMatchObject([
      { label: 'Infected: feverish', secret: true, effect: expect.stringMatching(/successes 1, boxes 1/) },
    ]);
  });
});

describe('hardship', () => {
  const ann = (attributes = {}) => under('hardship', { ann: { attributes } });

  test.each([
    [4, '4L'],
    [5, ''],
  ])('bleach with %i successes', (count, wounds) => {
    expect(
      ann({ resolve: 3 })
        .do({ do: 'poison', who: 'ann', toxicity: 4, dice: { ann: hits(count, 5) } })
        .wounds('ann'),
    ).toBe(wounds);
  });

  test('a lasting poison strikes each period', () => {
    const fight = ann().do({ do: 'poison', who: 'ann', toxicity: 1, minutes: 10, dice: { ann: hits(0, 4) } });
    expect(fight.do(wait({ minutes: 25 }, { ann: [...hits(1, 4), ...hits(2, 4)] })).wounds('ann')).toBe('2L');
  });

  test("a disease's wounds heal only once it is beaten", () => {
    const fight = ann().do({ do: 'fall-ill', who: 'ann', hours: 72, goal: 3 });
    expect(fight.do(wait({ days: 5.5 }, { ann: hits(1, 3) })).wounds('ann')).toBe('1L');
    expect(fight.do(wait({ days: 1 }, { ann: hits(2, 3) })).conditions('ann')).toEqual([]);
    expect([fight.do(wait({ days: 1 })).wounds('ann'), fight.do(wait({ days: 1 })).wounds('ann')]).toEqual([
      '1L',
      '',
    ]);
  });

  test.each([
    ['thirsty', 2],
    ['hungry', 4],
  ])('someone %s with Stamina 2 and Resolve 2 lasts %i days', (id, days) => {
    const fight = ann().do(give('ann', id));
    expect([days, 1, 2].map((span) => fight.do(wait({ days: span })).wounds('ann'))).toEqual([
      '',
      '1B',
      '3B',
    ]);
    expect(
      fight
        .do({ do: 'remove-condition', who: 'ann', index: 0 })
        .do(wait({ minutes: 30 }))
        .wounds('ann'),
    ).toBe('1B');
  });

  test('awake 36 hours is -2, and then 10 hours of sleep', () => {
    const fight = ann({ stamina: 3, resolve: 3 })
      .do(give('ann', 'sleepless'))
      .do(wait({ hours: 36 }, { ann: [...hits(1, 5), ...hits(0, 4)] }));
    expect(fight.rolls().map(({ lines }) => lines.at(-1))).toMatchObject([
      { label: 'Fatigue', dice: -1 },
      { label: 'Fatigue', dice: -2 },
    ]);
    expect([9, 1].map((hours) => fight.do(wait({ hours })).conditions('ann'))).toEqual([['asleep'], []]);
  });

  test('nobody stays awake for more days than the lower of Stamina and Resolve', () => {
    expect(
      ann({ resolve: 1 })
        .do(give('ann', 'sleepless'))
        .do(wait({ hours: 24 }))
        .conditions('ann'),
    ).toEqual(['asleep']);
  });
});

describe('werewolves', () => {
  const pack = (more = {}, weapons = ['knife']) =>
    under('werewolves', {
      wolf: {
        side: 'wolves',
        traits: ['werewolf'],
        attributes: { strength: 3 },
        skills: { brawl: 2, survival: 1 },
        ...more,
      },
      hunter: {
        side: 'us',
        player: true,
        skills: { weaponry: 4 },
        weapons,
        derived: { defense: 0, health: 40 },
      },
    });
  const change = (form) => ({ do: 'change-at-once', who: 'wolf', form });
  const figures = (fight) => {
    const { health, initiative, speed, size } = fight.ask({ ask: 'sheet', who: 'wolf' }).derived;
    return [
      size.value,
      health.value,
      initiative.value,
      speed.value,
      fight.pool({ do: 'spot', who: 'wolf', target: 'hunter' }),
    ];
  };

  test.each([
    ['dalu', [1, 2, 0, 1, 2]],
    ['gauru', [2, 4, 1, 4, 3]],
    ['urshul', [1, 3, 2, 7, 3]],
    ['urhan', [-1, 0, 2, 5, 4]],
  ])('%s changes Size, Health, Initiative, Speed and Perception by %o', (form, by) => {
    const human = figures(pack());
    expect(figures(pack().do(change('dalu')).do(change(form))).map((value, i) => value - human[i])).toEqual(
      by,
    );
  });

  test('Strength 3, Stamina 2, Brawl 2: Gauru has Health 11, lasts 3 turns, bites with 10 dice, and comes once a scene', () => {
    const fight = pack().start('wolf', 'hunter').do(change('gauru'));
    const attack = { do: 'attack', who: 'wolf', target: 'hunter' };
    expect([
      fight.standing('wolf').health.max,
      fight.pool({ ...attack, option: 'bite' }),
      fight.pool(attack),
    ]).toEqual([11, 10, 9]);
    expect(fight.standing('wolf').resources).toEqual({ essence: { max: 10, left: 9 } });
    expect(fight.do({ ...attack, dice: { wolf: hits(2, 9) } }).wounds('hunter')).toBe('2L');
    expect([1, 2, 3].map(() => fight.endTurn().endTurn().conditions('wolf'))).toEqual([
      ['gauru'],
      ['gauru'],
      [],
    ]);
    expect(() => fight.do(change('gauru'))).toThrow(/once a scene/);
  });

  test('changing by an action is Stamina + Survival + Primal Urge, and Gauru then has its full turns', () => {
    const fight = pack({ merits: { 'primal-urge': 2 } }).start('wolf', 'hunter');
    fight.do({ do: 'change-form', who: 'wolf', form: 'gauru', dice: { wolf: hits(1, 5) } }).endTurn();
    expect(fight.who('wolf').conditions[0]).toMatchObject({ id: 'gauru', left: 4 });
  });

  test('a turn heals 1 bashing, or 1 lethal for Essence; unaided, lethal takes 15 minutes', () => {
    const fight = pack({ wounds: { bashing: 2, lethal: 2 } }).start('wolf', 'hunter');
    expect(fight.wounds('wolf')).toBe('2L+1B');
    expect(
      fight
        .endTurn()
        .endTurn({ answers: { wolf: { ask: 'yes' } } })
        .wounds('wolf'),
    ).toBe('1L+1B');
    expect(fight.said(seatOf('hunter'))).not.toMatch(/Essence|Regeneration/);
    expect([
      fight
        .do({ do: 'end-fight' })
        .do(wait({ rounds: 1 }))
        .wounds('wolf'),
      fight.do(wait({ minutes: 15 })).wounds('wolf'),
    ]).toEqual(['1L', '']);
    expect(
      pack({ wounds: { aggravated: 1 } })
        .do(wait({ days: 3650 }))
        .wounds('wolf'),
    ).toBe('');
  });

  test('the 15 minutes run from the wound, whatever the hour', () => {
    const wound = { do: 'damage', who: 'wolf', amount: 1, type: 'lethal' };
    const fight = pack()
      .do(wait({ minutes: 14 }))
      .do(wound);
    expect([14, 1].map((minutes) => fight.do(wait({ minutes })).wounds('wolf'))).toEqual(['1L', '']);
    fight.do(wound).do(wait({ minutes: 14 }));
    fight.do({ do: 'edit', who: 'wolf', set: { wounds: { lethal: 0 } } }).do(wound);
    expect(fight.do(wait({ minutes: 14 })).wounds('wolf')).toBe('1L');
  });

  test("a form's Perception counts for listening and for a free roll", () => {
    const fight = pack().do({ do: 'set-light', light: 'dark' }).do(change('urhan'));
    const rolls = [
      { do: 'listen' },
      { do: 'roll', pool: ['wits', 'composure'] },
      { do: 'roll', pool: 'wits' },
    ];
    expect(rolls.map((roll) => fight.pool({ ...roll, who: 'wolf' }))).toEqual([8, 8, 2]);
  });

  test.each([
    ['dalu', 'Rifle'],
    ['urshul', 'Claws'],
    ['urhan', 'Bite'],
  ])('%s with a rifle attacks with: %s', (form, weapon) => {
    const fight = pack({ weapons: ['rifle'] })
      .do(change(form))
      .attack('wolf', 'hunter');
    expect(fight.roll('attack').lines.some(({ label }) => label === 'Brawl')).toBe(weapon !== 'Rifle');
    expect(fight.who('wolf').weapons[0].loaded < 6).toBe(weapon === 'Rifle');
  });

  test.each([
    [{ do: 'fall', who: 'wolf', height: 9, dice: { wolf: [2, 2] } }, '2B'],
    [{ do: 'fall', who: 'wolf', height: 30 }, '10L'],
    [{ do: 'explode', blast: 3, damage: 2, caught: { wolf: 1 }, dice: { wolf: [2, 2] } }, '1L'],
  ])("Gauru's armor counts against a fall or a blast: %#", (step, wounds) => {
    expect(pack().do(change('gauru')).do(step).wounds('wolf')).toBe(wounds);
  });

  test("a wolf has no use of its gun's maneuvers", () => {
    const marksman = {
      weapons: ['light-pistol'],
      attributes: { composure: 4 },
      merits: { 'combat-marksmanship': 5 },
    };
    const volley = (form) =>
      pack(marksman).do(change(form)).attack('wolf', 'hunter', { option: 'rapid-fire' });
    expect(volley('dalu').rolls('attack')).toHaveLength(3);
    expect(() => volley('urhan')).toThrow(/cannot use Rapid Fire/i);
  });

  test('silver is aggravated, which calls for a roll against rage', () => {
    const fight = pack({}, [{ name: 'Silver knife', kind: 'blade', dice: 1 }]).attack('hunter', 'wolf', {
      dice: { hunter: hits(2, 5), wolf: hits(0, 4) },
    });
    expect([fight.wounds('wolf'), fight.conditions('wolf'), held(fight, 'wolf', 'gauru').until]).toEqual([
      '2A',
      ['berserk', 'gauru'],
      'scene',
    ]);
  });

  test('Gauru has armor 1 and no wound penalty', () => {
    const fight = pack({ wounds: { bashing: 5 } })
      .do(change('gauru'))
      .do({ do: 'damage', who: 'wolf', amount: 6, type: 'bashing', dice: { wolf: hits(1, 4) } });
    expect([
      fight.view().cast[0].vitals.woundPenalty,
      fight.pool({ do: 'attack', who: 'hunter', target: 'wolf' }),
    ]).toEqual([0, 4]);
    expect(
      fight
        .start('hunter')
        .do({ do: 'damage', who: 'wolf', amount: 1, type: 'bashing', dice: { wolf: hits(1, 4) } })
        .endTurn()
        .rolls('stay-conscious'),
    ).toEqual([]);
  });
});

describe('vampires', () => {
  const coven = (more = {}) =>
    under('vampires', {
      count: { template: 'vampire', attributes: { dexterity: 2 }, ...more },
      hunter: {
        side: 'us',
        player: true,
        skills: { weaponry: 5 },
        attributes: { dexterity: 3, strength: 4 },
        weapons: ['rifle', { name: 'Oak stake', kind: 'blade' }],
      },
    });
  const mend = { do: 'mend', who: 'count', wound: 'bashing' };

  test("a rifle's 4 successes are 4 bashing, healed by 2 Vitae in 2 turns at Potency 1", () => {
    const fight = coven()
      .start('hunter', 'count')
      .attack('hunter', 'count', { dice: { hunter: hits(4, 7) } });
    expect(fight.wounds('count')).toBe('4B');
    expect(fight.endTurn().do(mend).wounds('count')).toBe('2B');
    expect(JSON.stringify(fight.heard(seatOf('hunter')))).not.toMatch(/vitae|vampires/i);
    expect(() => fight.do(mend)).toThrow(/this turn/);
    expect([
      fight.endTurn().endTurn().do(mend).wounds('count'),
      fight.standing('count').resources.vitae,
    ]).toEqual(['', { max: 10, left: 8 }]);
  });

  test("a player's odds do not tell a vampire from a person", () => {
    const odds = (traits) =>
      createGame({
        rules: { preset: 'core', with: ['vampires'] },
        cast: { hunter: { side: 'us', player: true, weapons: ['rifle'] }, guest: { traits } },
      }).odds({ do: 'attack', who: 'hunter', target: 'guest' }, seatOf('hunter'));
    expect(odds(['vampire'])).toEqual(odds([]));
  });

  test('Potency 4 spends 2 a turn, each +2 to one attribute', () => {
    const surge = { do: 'surge', who: 'count', attribute: 'strength' };
    const fight = coven({ merits: { 'blood-potency': 4 } })
      .start('count')
      .do(surge)
      .do(surge);
    expect(['strength', 'dexterity'].map((pool) => fight.pool({ do: 'roll', who: 'count', pool }))).toEqual([
      7, 2,
    ]);
    expect(() => fight.do(surge)).toThrow(/this turn/);
  });

  test("outside a fight, a surge is held to one turn's Vitae", () => {
    const surge = { do: 'surge', who: 'count', attribute: 'strength' };
    const fight = coven().do(surge);
    expect(() => fight.do({ ...surge, attribute: 'stamina' })).toThrow(/this turn/);
    expect(
      fight
        .do(wait({ rounds: 1 }))
        .do(surge)
        .pool({ do: 'roll', who: 'count', pool: 'strength' }),
    ).toBe(5);
  });

  test('drinking from another vampire moves Vitae, and makes none', () => {
    const fight = under('vampires', { sire: { template: 'vampire' }, childe: { template: 'vampire' } });
    fight.do(wait({ days: 3 })).do({ do: 'feed', who: 'sire', target: 'childe', points: 2 });
    const vitae = ['sire', 'childe'].map((id) => fight.standing(id).resources.vitae.left);
    expect([vitae, fight.wounds('childe')]).toEqual([[9, 5], '']);
    expect(() => fight.do({ do: 'feed', who: 'sire', target: 'childe', points: 6 })).toThrow(
      /that much blood/,
    );
  });

  test('lethal in the last box is torpor, from which nobody slips away; rest heals nothing', () => {
    const fight = coven()
      .do({ do: 'damage', who: 'count', amount: 7, type: 'lethal' })
      .do(wait({ days: 30 }));
    expect([fight.standing('count').status, fight.conditions('count'), fight.wounds('count')]).toEqual([
      'unconscious',
      ['torpor'],
      '7L',
    ]);
  });

  test('1 aggravated takes 5 Vitae and two nights, and each night takes 1 more', () => {
    const fight = coven({ wounds: { aggravated: 1 } }).do({ do: 'knit', who: 'count' });
    expect([1, 1].map((days) => fight.do(wait({ days })).wounds('count'))).toEqual(['1A', '']);
    fight.do({ do: 'feed', who: 'count', target: 'hunter', points: 2 });
    expect([fight.standing('count').resources.vitae.left, fight.wounds('hunter')]).toEqual([5, '2L']);
  });

  test.each([
    [2, 'up'],
    [3, 'unconscious'],
  ])('a stake is -4, and %i damage leaves it %s', (count, status) => {
    const fight = coven()
      .do({ do: 'draw', who: 'hunter', weapon: 1 })
      .attack('hunter', 'count', { option: 'stake', dice: { hunter: hits(count, 3) } });
    expect(fight.standing('count').status).toBe(status);
  });
});

describe('Morality 7', () => {
  const sin = (level, faces, more = {}) =>
    under('morality', { ann: { wounds: { lethal: 6 } } }).do({
      do: 'sin',
      who: 'ann',
      level,
      dice: { ann: faces },
      ...more,
    });

  test('manslaughter is 3 dice; a failure is Morality 6 and a roll of 6', () => {
    const fight = sin(4, hits(0, 9));
    expect([
      fight.rolls().map(({ pool }) => pool),
      fight.who('ann').sheet.morality,
      fight.conditions('ann'),
    ]).toEqual([[3, 6], 6, ['deranged']]);
  });

  test('injuring someone calls for no roll, a Virtue adds a die, and Willpower none', () => {
    expect([sin(8, []).rolls(), sin(7, hits(1, 5), { modifier: 1 }).who('ann').sheet.morality]).toEqual([
      [],
      7,
    ]);
    expect(() => sin(4, [], { willpower: 'dice' })).toThrow(/Willpower/);
  });
});

test('the editor lists the traits that make a template a werewolf or a vampire, once the pack is on', () => {
  const listed = (pack) =>
    under(pack, { ann: {} })
      .ask({ ask: 'rulebook' })
      .natures.map(({ id }) => id);
  expect(listed('werewolves')).toEqual(expect.arrayContaining(['werewolf', 'one-form']));
  expect(listed('vampires')).toEqual(expect.arrayContaining(['vampire', 'bloodless']));
  expect(listed('morality')).not.toContain('werewolf');
});
