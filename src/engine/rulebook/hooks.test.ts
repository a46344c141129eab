import { describe, expect, test } from 'vitest';
import { derived, faces, roll, scene, shooter, shot } from '../../../test/support/moments.ts';
import { seatOf } from '../../../test/support/scene.ts';
import { rulebookWith } from '../../rules/index.ts';
import {
  defineAction,
  defineCondition,
  defineOutcome,
  definePrompt,
  defineResource,
  defineRule,
} from '../surface.ts';

const bookWith = (hooks) => rulebookWith([defineRule({ id: 'ours', summary: 'A test.', ...hooks })]);
const table = (hooks, mark = {}, raider = {}) =>
  scene(
    { rules: 'combined', cast: { raider: shooter(raider), mark: { side: 'survivors', ...mark } } },
    bookWith(hooks),
  );

test('a rule hears of a roll once, when it is accepted, and not of the dice that a reroll threw away', () => {
  const heard = [];
  const fight = table({
    afterRoll: (_game, { kind, successes }, target) => heard.push([kind, successes, target?.id]),
  });
  fight.do(
    shot({
      dice: { raider: [...faces(0, 6), ...faces(1, 6)], mark: faces(2, 4) },
      answers: { raider: { 'after-roll': 'reroll' } },
    }),
  );
  expect(heard).toEqual([
    ['attack', 1, 'mark'],
    ['nerve', 2, undefined],
  ]);
});

describe('damage about to be marked', () => {
  const thickSkin = {
    beforeInjury(_game, harm) {
      harm.damage.add(-1, 'Thick skin');
      if (harm.injury.attack?.weapon.kind === 'firearm') harm.type = 'bashing';
    },
  };

  test('a bullet that a rule makes bashing shows its reasons, and does not bleed', () => {
    const fight = table(thickSkin).do(shot({ dice: { raider: faces(2, 6) } }));
    expect(fight.said()).toContain('Mark takes 3 bashing (Successes +2, Gun +2, Thick skin -1).');
    expect(fight.conditions('mark')).not.toContain('bleeding');
  });

  test("the GM's damage passes through it too, and can come to nothing", () => {
    const fight = table(thickSkin).do({ do: 'damage', who: 'mark', amount: 1, type: 'lethal' });
    expect(fight.said()).toBe('Mark is unharmed (By the GM +1, Thick skin -1).');
    expect(fight.wounds('mark')).toBe('');
  });
});

test('an infection on the clock strikes on the hour, however the time is skipped', () => {
  const HOURS = 6 * 3600;
  const fever = {
    alarms: ({ state }, alarms) => alarms.push((Math.floor(state.seconds / HOURS) + 1) * HOURS),
    timePasses(game) {
      if (game.state.seconds % HOURS === 0)
        game.hurt(game.get('mark'), { amount: 1, type: 'lethal', cause: 'Fever' });
    },
  };
  const atOnce = table(fever).do({ do: 'wait', hours: 20 });
  const bitByBit = table(fever);
  for (let i = 0; i < 4; i++) bitByBit.do({ do: 'wait', hours: 5 }).restart();
  expect([atOnce.wounds('mark'), bitByBit.wounds('mark'), atOnce.state.seconds]).toEqual([
    '3L',
    '3L',
    72_000,
  ]);
});

test('time passes by the round in a fight', () => {
  const passed = [];
  table({ timePasses: (_game, seconds) => passed.push(seconds) })
    .start('raider', 'mark')
    .endTurn()
    .endTurn();
  expect(passed).toEqual([3]);
});

test('a gun and a blast make a noise, and a crossbow makes none', () => {
  const heard = [];
  const listening = { noiseMade: (_game, { kind, at }) => heard.push([kind, at]) };
  table(listening, {}, { at: [1, 2] })
    .do(shot())
    .do({ do: 'explode', at: [50, 0], blast: 1, damage: 1 });
  table(listening, {}, { weapons: ['crossbow'] }).do(shot());
  expect(heard).toEqual([
    ['gunshot', [1, 2]],
    ['blast', [50, 0]],
  ]);
});

describe('dots that a form changes', () => {
  const wolf = defineCondition({
    id: 'wolf',
    label: 'Wolf',
    effect: 'Bigger.',
    until: 'scene',
    byHand: null,
  });
  const forms = {
    conditions: [wolf],
    dots(_game, who, dots) {
      if (!wolf.on(who)) return;
      for (const trait of ['strength', 'stamina', 'size', 'brawl']) dots.add(trait, 2, 'Wolf');
    },
  };
  const changed = (mark) => table(forms, mark).do({ do: 'add-condition', who: 'mark', id: 'wolf' }).restart();

  test('reach the pool as lines of their own, and Health and Speed follow', () => {
    const fight = changed();
    expect(fight.preview(roll(['strength', 'brawl'])).pool.lines).toEqual([
      { label: 'Strength', dice: 2 },
      { label: 'Wolf: Strength', dice: 2, rule: 'ours' },
      { label: 'Wolf: Brawl', dice: 2, rule: 'ours' },
    ]);
    expect([fight.standing('mark').health.max, derived(fight, 'mark', 'speed')]).toEqual([11, 11]);
  });

  test('leave the sheet alone, and go when the rule is switched off', () => {
    const fight = changed().do({ do: 'set-rules', without: ['ours'] });
    expect([fight.who('mark').sheet.attributes.strength, fight.standing('mark').health.max]).toEqual([2, 7]);
  });

  test('wounds in boxes that go with the form worsen the rest', () => {
    const fight = changed().do({ do: 'damage', who: 'mark', amount: 9, type: 'lethal' });
    fight.do({ do: 'remove-condition', who: 'mark', index: 0 });
    expect([fight.wounds('mark'), fight.who('mark').status]).toEqual(['2A+5L', 'dying']);
  });
});

describe('a resource', () => {
  const grit = defineResource({ id: 'grit', label: 'Grit', max: (who) => who.sheet.merits.tough ?? 0 });
  const secondWind = {
    resources: [grit],
    turnStart(game, who) {
      if (who.track.lethal > 0 && game.spend(who, grit, 2))
        game.heal(who, { amount: 2, cause: 'Second wind' });
    },
    timePasses: (game, seconds) => seconds > 60 && game.gain(game.get('mark'), grit, 99),
  };
  const tough = { merits: { tough: 3 }, player: true, wounds: { bashing: 1, lethal: 6 } };

  test('starts full, pays for healing while it lasts, and refills no further than its maximum', () => {
    const fight = table(secondWind, tough).start('mark', 'raider').endTurn().restart().endTurn();
    expect([fight.wounds('mark'), fight.standing('mark').resources]).toEqual([
      '5L',
      { grit: { max: 3, left: 1 } },
    ]);
    expect(fight.standing('raider').resources).toBeUndefined();
    fight.do({ do: 'end-fight' }).do({ do: 'wait', minutes: 5 });
    expect(fight.view(seatOf('mark')).cast[1].vitals.resources).toEqual([
      { id: 'grit', label: 'Grit', max: 3, left: 3 },
    ]);
  });

  test('can be set by the GM, within its maximum', () => {
    const fight = table(secondWind, tough).do({ do: 'edit', who: 'mark', set: { resources: { grit: 0 } } });
    expect(fight.standing('mark').resources.grit.left).toBe(0);
    expect(() => fight.do({ do: 'edit', who: 'mark', set: { resources: { grit: 4 } } })).toThrow(
      'Grit is only 3.',
    );
    expect(() => fight.do({ do: 'edit', who: 'mark', set: { resources: { grot: 1 } } })).toThrow(
      'Did you mean "grit"?',
    );
  });
});

test.each([
  [() => bookWith({ afterhit() {} }), 'Did you mean "afterHit"?'],
  [() => bookWith({ onHit() {} }), 'would never be used'],
  [() => bookWith({ condition: [] }), 'Did you mean "conditions"?'],
  [() => bookWith({ parts: [{ turnstart() {} }] }), 'Did you mean "turnStart"?'],
  [() => bookWith({ pool: 2 }), 'must be a function'],
  [
    () => rulebookWith([{ id: 'bare', summary: 'No defineRule.', afterHits() {} }]),
    'Did you mean "afterHit"?',
  ],
  [() => defineAction({ id: 'leap', input: {}, feilds() {} }), 'Did you mean "fields"?'],
  [() => defineCondition({ id: 'dazed', coststurn: true }), 'Did you mean "costsTurn"?'],
  [() => definePrompt({ id: 'ask', answers() {} }), 'Did you mean "answer"?'],
])('a slip that would never run is refused: %#', (declare, cause) => {
  expect(declare).toThrow(cause);
});

test("a rule may still carry fields that are plainly its author's own", () => {
  expect(bookWith({ author: 'Us', version: 2, describe() {} }).nameOf('ours')).toBe('Ours');
});

describe('a game saved at the prompt of a rule that has since changed', () => {
  const asking = (id) => {
    const shove = definePrompt({
      id,
      ask: (game) => ({
        who: game.get('raider'),
        text: () => 'Shove?',
        options: [{ id: 'yes', label: 'Yes' }],
      }),
      answer() {},
    });
    return { steps: [shove], afterHit: (game) => game.next(shove({})) };
  };
  const reopened = (book) => {
    const before = table(asking('shove'), {}, { standing: { 'after-roll': 'keep' } });
    before.begin(shot({ dice: { raider: faces(1, 6) } })).restart();
    return Object.assign(scene({ cast: { a: {} } }, book), { state: before.state });
  };

  test.each([
    [rulebookWith([]), 'The question "Shove?" is dropped: the rule "Ours" is not loaded.'],
    [
      bookWith(asking('slam')),
      'The question "Shove?" is dropped: the rule "Ours" no longer has the prompt or step "shove".',
    ],
  ])('tells the GM what was dropped and why, and plays the rest: %#', (book, told) => {
    const answered = reopened(book).answer('yes');
    expect(answered.said()).toContain(told);
    expect([...answered.rolls(), answered.prompt()?.roll].map((each) => each?.kind)).toContain('nerve');
    expect(reopened(book).load({}, 'later').send({ do: 'set-campaign', name: 'Later' }).said()).toContain(
      told,
    );
  });

  test('as it does of an outcome that its rule forgot to list', () => {
    const forgotten = defineOutcome('forgotten', () => {});
    const fight = table({
      turnStart: (game, who) => game.roll(game.pool(who, { kind: 'roll', traits: ['wits'] }), forgotten({})),
    });
    expect(fight.start('mark').said()).toContain(
      '("forgotten") is dropped: no rule that is loaded lists it in `steps`.',
    );
  });
});

test('a rule file from before the siege and the packs keeps its own Climb, its own Burning and its own Gunslinger', () => {
  const alight = defineCondition({ id: 'burning', label: 'Alight', effect: 'Ours.', until: 'scene' });
  const climb = defineAction({
    id: 'climb',
    label: 'Climb',
    group: 'move',
    help: 'Ours.',
    cost: 'action',
    input: {},
    run: (game, who) => game.give(who, alight, {}),
  });
  const ours = {
    id: 'merits',
    actions: [climb],
    conditions: [alight],
    merits: [{ id: 'gunslinger', dots: [1], help: 'Ours.' }],
  };
  const fight = table(ours).start('mark', 'raider').do({ do: 'climb', who: 'mark' }).endTurn().endTurn();
  expect([fight.view().cast[1].conditions[0].label, fight.wounds('mark')]).toEqual(['Alight', '']);
  expect(() => bookWith({ actions: [{ ...climb, id: 'attack' }] })).toThrow(
    'which another rule already does',
  );
});
