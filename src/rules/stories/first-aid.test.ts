import { expect, test } from 'vitest';
import { alone, duel, scene, survivor } from '../../../test/support/moments.ts';
import { zombie } from '../../../test/support/siege.ts';
import { forms, story } from '../../../test/support/story.ts';

test('first aid treats the worst wound, or the one chosen', () => {
  const fight = scene({
    rules: { preset: 'core', with: ['bleeding-out'] },
    cast: {
      doc: survivor({ skills: { medicine: 3 }, specialties: { medicine: ['Gunshots'] } }),
      mark: survivor(),
      foe: { wounds: { lethal: 7 } },
    },
  });
  expect(forms(fight, 'doc', 'stabilize')).toMatchInlineSnapshot(`
    "stabilize
      target*: Patient (character, anyone)
      specialty: Specialty (choice) Gunshots=Gunshots"
  `);
  expect(
    story(
      fight,
      'stabilize doc mark',
      ['damage mark', { amount: 3, type: 'lethal', deep: true }],
      ['damage mark', { amount: 2, type: 'aggravated', deep: true }],
      ['damage mark', { amount: 2, type: 'lethal', deep: true }],
    ),
  ).toMatchInlineSnapshot(`
    "> stabilize doc mark
      Refused: The patient has nothing to stabilize.
    > damage mark {amount:3,type:lethal,deep:true}
      Mark takes 3 lethal (By the GM).
      Mark is bleeding.
      = mark: wounds [3 By the GM]; conditions [Bleeding (removed)]
    > damage mark {amount:2,type:aggravated,deep:true}
      Mark takes 2 aggravated (By the GM).
      Mark is bleeding.
      = mark: wounds [3 By the GM,2 By the GM]; conditions [Bleeding (removed),Bleeding (removed)]
    > damage mark {amount:2,type:lethal,deep:true}
      Mark takes 2 lethal (By the GM).
      Mark is dying.
      Mark is bleeding.
      = mark: wounds [3 By the GM,2 By the GM,2 By the GM]; conditions [Bleeding (removed),Bleeding (removed),Bleeding (removed)]"
  `);
  expect(forms(fight, 'doc', 'stabilize')).toMatchInlineSnapshot(`
    "stabilize
      target*: Patient (character, anyone)
      treat: Treat (choice) bleeding-3-lethal=Bleeding from 3 lethal, bleeding-2-aggravated=Bleeding from 2 aggravated, bleeding-2-lethal=Bleeding from 2 lethal, dying=Dying
      specialty: Specialty (choice) Gunshots=Gunshots"
  `);
  expect(
    story(
      fight,
      ['stabilize doc mark', { treat: 'dieing' }],
      ['stabilize doc mark', { treat: 'bleeding-2-lethal', specialty: 'gunshots' }],
      ['stabilize doc mark', { successes: 0 }],
      'stabilize doc mark',
      ['stabilize doc mark', { treat: 'dying', successes: 0 }],
      ['stabilize doc mark', { treat: 'dying' }],
      ['damage doc', { amount: 2, type: 'lethal', deep: true }],
      'stabilize doc',
      ['set-status mark', { status: 'dead' }],
      'stabilize doc mark',
    ),
  ).toMatchInlineSnapshot(`
    "> stabilize doc mark {treat:dieing}
      Refused: Unknown thing to treat "dieing". Did you mean "dying"?
    > stabilize doc mark {treat:bleeding-2-lethal,specialty:gunshots}
      Doc works on Mark: bleeding from 2 lethal.
      Doc rolls to stabilize: 1 success. [Intelligence 2, Medicine 3, Specialty: Gunshots 1, A wound of 2 lethal -2]
      Mark has one wound stanched.
      = mark: conditions [Bleeding (removed),Bleeding (removed)]
    > stabilize doc mark
      Doc works on Mark: bleeding from 3 lethal.
      Doc rolls to stabilize: no successes. [Intelligence 2, Medicine 3, A wound of 3 lethal -3]
    > stabilize doc mark
      Doc works on Mark: bleeding from 3 lethal.
      Doc rolls to stabilize: 1 success. [Intelligence 2, Medicine 3, A wound of 3 lethal -3]
      Mark has one wound stanched.
      = mark: conditions [Bleeding (removed)]
    > stabilize doc mark {treat:dying}
      Doc works on Mark: dying.
      Doc rolls to stabilize: no successes. [Dexterity 2, Medicine 3]
    > stabilize doc mark {treat:dying}
      Doc works on Mark: dying.
      Doc rolls to stabilize: 1 success. [Dexterity 2, Medicine 3]
      Mark is stable, and unconscious.
    > damage doc {amount:2,type:lethal,deep:true}
      Doc takes 2 lethal (By the GM).
      Doc is bleeding.
      = doc: wounds [2 By the GM]; conditions [Bleeding (removed)]
    > stabilize doc
      Doc works on themselves: bleeding from 2 lethal.
      Doc rolls to stabilize: 1 success. [Intelligence 2, Medicine 3, A wound of 2 lethal -2]
      Doc stops bleeding.
      = doc: conditions []
    > set-status mark {status:dead}
      The GM rules that Mark is dead. (own side)
      Mark is dead.
      = mark: conditions []
    > stabilize doc mark
      Refused: The patient has nothing to stabilize."
  `);
});

test('by the victim, one bleed stands for the worst wound', () => {
  const fight = alone(
    {
      preset: 'core',
      with: ['bleeding-out'],
      rulings: { 'bleeding.per': 'victim', 'bleeding.aggravated-counts': false },
    },
    { attributes: { stamina: 20 } },
  );
  expect(
    story(
      fight,
      ['damage mark', { amount: 3, type: 'lethal', deep: true }],
      ['damage mark', { amount: 2, type: 'lethal', deep: true }],
      ['damage mark', { amount: 5, type: 'aggravated', deep: true }],
      ['damage mark', { amount: 4, type: 'lethal', deep: true }],
      ['add-condition mark', { id: 'bleeding' }],
      ['wait', { rounds: 1 }],
      ['edit mark', { set: { wounds: { lethal: 9, aggravated: 5 } } }],
      'stabilize mark',
    ),
  ).toMatchInlineSnapshot(`
    "> damage mark {amount:3,type:lethal,deep:true}
      Mark takes 3 lethal (By the GM).
      Mark is bleeding.
      = mark: wounds [3 By the GM]; conditions [Bleeding (removed)]
    > damage mark {amount:2,type:lethal,deep:true}
      Mark takes 2 lethal (By the GM).
      Mark is bleeding.
      = mark: wounds [3 By the GM,2 By the GM]
    > damage mark {amount:5,type:aggravated,deep:true}
      Mark takes 5 aggravated (By the GM).
      Mark is bleeding.
      = mark: wounds [3 By the GM,2 By the GM,5 By the GM]
    > damage mark {amount:4,type:lethal,deep:true}
      Mark takes 4 lethal (By the GM).
      Mark is bleeding.
      = mark: wounds [3 By the GM,2 By the GM,5 By the GM,4 By the GM]
    > add-condition mark {id:bleeding}
      The GM gives Mark: Bleeding. (own side)
      = mark: conditions [Bleeding (removed),Bleeding (removed)]
    > wait {rounds:1}
      Time passes: 1 round.
      Mark takes 1 bashing (Bleeding).
    > edit mark {set:{wounds:{lethal:9,aggravated:5}}}
      Mark now has 0 bashing, 9 lethal and 5 aggravated. (own side)
    > stabilize mark
      Mark works on themselves: bleeding from 4 lethal.
      Mark rolls to stabilize: 1 success. [Intelligence 2, No dots in Medicine -3, A wound of 4 lethal -4]
      Mark stops bleeding.
      = mark: conditions []"
  `);
});

test('Patch Up takes the best real kit, and needs a patient with a penalty', () => {
  const fight = scene({
    rules: { preset: 'core', with: ['patch-up'] },
    cast: {
      doc: survivor({
        skills: { medicine: 1 },
        items: ['binoculars', { id: 'military-surgical-kit', count: 0 }, 'surgeons-tools'],
      }),
      mark: survivor({ wounds: { lethal: 6 } }),
      late: survivor({ wounds: { aggravated: 7 } }),
    },
  });
  expect(forms(fight, 'doc', 'patch-up')).toMatchInlineSnapshot(`
    "patch-up
      target*: Patient (character, friends)
      amount: Penalty to remove (all, unless given) (number, 1 to 3)
      facilities: Surgical facilities: +3 (flag)
      lackOfTools: Lack of tools (number, 0 to 4)
      badWeather: Bad weather: -2 (flag)
      distraction: Distraction, from noise (1) to danger (4) (number, 0 to 4)"
  `);
  expect(
    story(
      fight,
      'patch-up doc late',
      'patch-up doc',
      ['patch-up doc mark', { amount: 3 }],
      ['patch-up doc mark', { amount: 2 }],
      ['patch-up doc mark', { successes: 0 }],
      ['patch-up doc mark', { successes: 0 }],
      ['patch-up mark', { successes: 2 }],
    ),
  ).toMatchInlineSnapshot(`
    "> patch-up doc late
      Refused: The patient is dead.
    > patch-up doc
      Refused: The patient has no wound penalty.
    > patch-up doc mark {amount:3}
      Refused: The wound penalty is only -2.
    > patch-up doc mark {amount:2}
      Doc patches up Mark.
      Doc rolls for patch up: 1 success. [Dexterity 2, Medicine 1, Surgeon's tools 1]
      Mark has 1 of the 2 successes needed. (own side)
      = mark: conditions [Being patched up (scene)]
    > patch-up doc mark
      Doc patches up Mark.
      Doc rolls for patch up: no successes. [Dexterity 2, Medicine 1, Surgeon's tools 1]
      Mark has 1 of the 2 successes needed. (own side)
    > patch-up doc mark
      Doc patches up Mark.
      Doc rolls for patch up: no successes. [Dexterity 2, Medicine 1, Surgeon's tools 1]
      Mark is no better after 3 rolls, and the work must begin again. (own side)
      = mark: conditions []
    > patch-up mark
      Mark patches up their own wounds.
      Mark rolls for patch up: 2 successes. [Dexterity 2, No dots in Medicine -3, Wounds -2]
      Mark is patched up, and ignores 2 of the wound penalty until the scene ends. (own side)
      = mark: conditions [Patched up (scene),Patch Up used (story)]"
  `);
});

test('a full track of bashing calls for a roll each turn, and dying takes a box a minute', () => {
  const fight = duel('core', { wounds: { bashing: 7 } }, { wounds: { lethal: 7 } });
  expect(
    story(
      fight,
      ['start-fight', { order: ['raider', 'mark'], successes: 1 }],
      ['wait', { rounds: 1, successes: 0 }],
      'end-fight',
      ['wait', { rounds: 18 }],
      ['wait', { rounds: 1 }],
      ['wait', { hours: 1 }],
      ['wait', { hours: 1, untreated: 'stabilize' }],
      ['wait', { days: 1, hours: 23, minutes: 0.5 }],
    ),
  ).toMatchInlineSnapshot(`
    "> start-fight {order:[raider,mark]}
      A fight begins.
      Raider's turn.
      Raider rolls to stay conscious: 1 success. (own side) [Stamina 2]
    > wait {rounds:1}
      Time passes: 1 round.
      Mark's turn.
      Round 2.
      Raider's turn.
      Raider rolls to stay conscious: no successes. (own side) [Stamina 2]
      Raider is unconscious.
      = mark: conditions [Slipping away (removed)]
    > end-fight
      The fight is over.
      Still in need of first aid: Mark. (GM)
    > wait {rounds:18}
      Time passes: 18 rounds.
    > wait {rounds:1}
      Time passes: 1 round.
      Mark takes 1 lethal (Dying).
      = mark: conditions []
    > wait {hours:1}
      Refused: Mark cannot wait that long. Give first aid, or rule on it: "stabilize" or "play-out".
    > wait {hours:1,untreated:stabilize}
      The GM rules that Mark is treated in time. (own side)
      Mark is stable, and unconscious.
      Time passes: 1 hour.
      Raider heals 4 bashing. (own side)
      Raider comes to.
    > wait {days:1,hours:23,minutes:0.5}
      Time passes: 1 day, 23 hours and 0.5 minutes.
      Raider heals 3 bashing. (own side)
      Mark heals 1 lethal. (own side)
      Mark comes to.
      = mark: knows {raider:seen}"
  `);
});

test('time that is not given, or too long, is refused', () => {
  const fight = duel('core');
  expect(
    story(
      fight,
      'wait',
      ['wait', { days: 3651 }],
      ['wait', { days: 3650 }],
      ['start-fight', { order: ['raider', 'mark'] }],
      ['wait', { minutes: 11 }],
      'end-turn',
      ['wait', { rounds: 2 }],
    ),
  ).toMatchInlineSnapshot(`
    "> wait
      Refused: Say how long: rounds, minutes, hours or days.
    > wait {days:3651}
      Refused: At most 3650 days can pass at once.
    > wait {days:3650}
      Time passes: 3650 days.
    > start-fight {order:[raider,mark]}
      A fight begins.
      Raider's turn.
    > wait {minutes:11}
      Refused: End the fight before that much time passes.
    > end-turn
      Mark's turn.
    > wait {rounds:2}
      Time passes: 2 rounds.
      Round 2.
      Raider's turn.
      Mark's turn.
      Round 3.
      Raider's turn.
      Mark's turn."
  `);
  expect(fight.state.seconds).toBe(3650 * 86_400 + 6);
});

test('the dead and the undead do not heal, and neither does someone who still bleeds', () => {
  const fight = scene({
    rules: { preset: 'core', with: ['bleeding-out'] },
    cast: {
      z: zombie(undefined, { wounds: { bashing: 1 } }),
      late: { wounds: { bashing: 1 }, willpowerLeft: 0 },
      well: { wounds: { bashing: 1 }, willpowerLeft: 0 },
      mark: { attributes: { stamina: 1 } },
    },
  });
  expect(
    story(
      fight,
      ['set-status late', { status: 'dead' }],
      ['add-condition well', { id: 'dodging', left: 2 }],
      ['wait', { rounds: 3 }],
      ['wait', { days: 2 }],
      ['damage mark', { amount: 5, type: 'lethal', deep: true }],
      'end-scene',
      ['end-scene', { untreated: 'play-out', successes: [0] }],
    ),
  ).toMatchInlineSnapshot(`
    "> set-status late {status:dead}
      The GM rules that Late is dead. (own side)
      Late is dead.
    > add-condition well {id:dodging,left:2}
      The GM gives Well: Dodging. (own side)
      = well: conditions [Dodging (round x2)]
    > wait {rounds:3}
      Time passes: 3 rounds.
      Dodging ends for Well.
      = well: conditions []
    > wait {days:2}
      Time passes: 2 days.
      Well heals 1 bashing. (own side)
      Well regains 2 Willpower: 2 nights of rest. (own side)
    > damage mark {amount:5,type:lethal,deep:true}
      Mark takes 5 lethal (By the GM).
      Mark is bleeding.
      = mark: wounds [5 By the GM]; conditions [Bleeding (removed)]
    > end-scene
      Refused: Mark cannot wait that long. Give first aid, or rule on it: "stabilize" or "play-out".
    > end-scene {untreated:play-out}
      Mark takes 1 bashing (Bleeding).
      Mark rolls to stay conscious: no successes. (own side) [Stamina 1]
      Mark is unconscious.
      Mark takes 1 bashing (Bleeding).
      Mark is dying.
      Mark takes 1 bashing (Bleeding).
      Mark takes 1 bashing (Bleeding).
      Mark takes 1 bashing (Bleeding).
      Mark takes 1 bashing (Bleeding).
      Mark takes 1 bashing (Bleeding).
      Mark takes 1 bashing (Bleeding).
      Mark is dead.
      The scene ends.
      = mark: conditions []"
  `);
});

test('a scene, a chapter and a story each end what lasts no longer', () => {
  const fight = duel('core', { willpowerLeft: 0 }, { willpowerLeft: 0 });
  expect(
    story(
      fight,
      ...['round', 'fight', 'scene', 'chapter', 'story', 'removed'].map((until) => [
        'add-condition mark',
        { custom: { label: until }, until },
      ]),
      ['set-status raider', { status: 'dead' }],
      'end-scene',
      'end-chapter',
      'end-story',
    ),
  ).toMatchInlineSnapshot(`
    "> add-condition mark {custom:{label:round},until:round}
      The GM gives Mark: round. (own side)
      = mark: conditions [round (round)]
    > add-condition mark {custom:{label:fight},until:fight}
      The GM gives Mark: fight. (own side)
      = mark: conditions [round (round),fight (fight)]
    > add-condition mark {custom:{label:scene},until:scene}
      The GM gives Mark: scene. (own side)
      = mark: conditions [round (round),fight (fight),scene (scene)]
    > add-condition mark {custom:{label:chapter},until:chapter}
      The GM gives Mark: chapter. (own side)
      = mark: conditions [round (round),fight (fight),scene (scene),chapter (chapter)]
    > add-condition mark {custom:{label:story},until:story}
      The GM gives Mark: story. (own side)
      = mark: conditions [round (round),fight (fight),scene (scene),chapter (chapter),story (story)]
    > add-condition mark {custom:{label:removed},until:removed}
      The GM gives Mark: removed. (own side)
      = mark: conditions [round (round),fight (fight),scene (scene),chapter (chapter),story (story),removed (removed)]
    > set-status raider {status:dead}
      The GM rules that Raider is dead. (own side)
      Raider is dead.
    > end-scene
      The scene ends.
      round ends for Mark.
      fight ends for Mark.
      scene ends for Mark.
      = mark: conditions [chapter (chapter),story (story),removed (removed)]
    > end-chapter
      The chapter ends.
      chapter ends for Mark.
      = mark: conditions [story (story),removed (removed)]
    > end-story
      The story ends.
      story ends for Mark.
      Mark regains 4 Willpower: the end of the story. (own side)
      = mark: conditions [removed (removed)]"
  `);
  expect([fight.state.calendar, fight.state.aftermath]).toEqual([{ scene: 4, chapter: 3, story: 2 }, false]);
});
