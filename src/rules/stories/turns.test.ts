import { expect, test } from 'vitest';
import { alone, brawler, duel, scene, shooter, survivor } from '../../../test/support/moments.ts';
import { forms, story } from '../../../test/support/story.ts';

test('a fight begins with an ambush, and the surprised lose their round', () => {
  const fight = duel(
    'core',
    {},
    {},
    { cast: { pal: survivor(), out: survivor({ wounds: { lethal: 7 } }), slow: survivor() } },
  );
  expect(
    story(
      fight,
      'dodge mark',
      ['add-condition pal', { custom: { label: 'Dazed' }, until: 'round' }],
      ['start-fight', { ambush: 'raider' }],
      [
        'start-fight',
        {
          order: ['slow', 'slow'],
          surprised: ['slow', 'slow'],
          ambush: 'raiders',
          skipIdle: true,
          successes: [9, 8, 7, 6, 0, 1],
        },
      ],
      'start-fight',
      ['end-turn mark'],
      ['end-turn raider', { skipIdle: true }],
      ['add-condition pal', { custom: { label: 'Sore' }, until: 'turn-end', left: 3 }],
      ['add-condition pal', { custom: { label: 'Keen' }, until: 'fight' }],
      'end-fight',
      'end-fight',
      'end-turn',
    ),
  ).toMatchInlineSnapshot(`
    "> dodge mark
      Mark dodges.
      = mark: conditions [Dodging (round)]
    > add-condition pal {custom:{label:Dazed},until:round}
      The GM gives Pal: Dazed. (own side)
      = pal: conditions [Dazed (round)]
    > start-fight {ambush:raider}
      Refused: Unknown side "raider". Did you mean "raiders"?
    > start-fight {order:[slow,slow],surprised:[slow,slow],ambush:raiders,skipIdle:true}
      A fight begins.
      Raider has initiative 14 (die 9, Dexterity +3, Composure +2). (own side)
      Mark has initiative 12 (die 8, Dexterity +2, Composure +2). (own side)
      Pal has initiative 11 (die 7, Dexterity +2, Composure +2). (own side)
      Out has initiative 7 (die 6, Dexterity +2, Composure +2, Wounds -3). (own side)
      Dodging ends for Mark.
      Slow is surprised.
      Mark rolls for surprise: no successes. (own side) [Wits 2, Composure 2]
      Mark is surprised.
      Pal rolls for surprise: 1 success. (own side) [Wits 2, Composure 2]
      Slow's turn.
      Raider's turn.
      = mark: conditions [Surprised (round)]
      = slow: conditions [Surprised (round)]
    > start-fight
      Refused: A fight is already on.
    > end-turn mark
      Refused: It is not Mark's turn.
    > end-turn raider {skipIdle:true}
      Mark's turn.
      Pal's turn.
    > add-condition pal {custom:{label:Sore},until:turn-end,left:3}
      The GM gives Pal: Sore. (own side)
      = pal: conditions [Dazed (round),Sore (turn-end x3)]
    > add-condition pal {custom:{label:Keen},until:fight}
      The GM gives Pal: Keen. (own side)
      = pal: conditions [Dazed (round),Sore (turn-end x3),Keen (fight)]
    > end-fight
      The fight is over.
      Surprised ends for Mark.
      Keen ends for Pal.
      Dazed ends for Pal.
      Surprised ends for Slow.
      Still in need of first aid: Out. (GM)
      = mark: conditions []
      = pal: conditions [Sore (turn-end x3)]
      = slow: conditions []
    > end-fight
      Refused: No fight is on.
    > end-turn
      Refused: No fight is on."
  `);
});

test('nobody fights among the dead', () => {
  const fight = alone('core', { wounds: { aggravated: 7 } });
  expect(story(fight, 'start-fight')).toMatchInlineSnapshot(`
    "> start-fight
      Refused: There is nobody to fight."
  `);
});

test('a delay goes behind someone who has yet to act, and not once the turn is begun', () => {
  const fight = scene({ rules: 'core', cast: { a: {}, b: {}, late: { wounds: { aggravated: 7 } }, c: {} } });
  expect(forms(fight, 'a', 'delay')).toMatchInlineSnapshot(`
    "delay: No fight is on.
      after: After (the next fighter, unless chosen) (character, anyone)"
  `);
  expect(
    story(
      fight,
      ['start-fight', { order: ['a', 'late', 'b', 'c'] }],
      ['delay a', { after: 'late' }],
      'delay a',
      'end-turn',
      ['delay a', { after: 'b' }],
      ['delay a', { after: 'c' }],
      'move c',
      'delay c',
      'end-turn',
      'go-prone a',
      'delay a',
    ),
  ).toMatchInlineSnapshot(`
    "> start-fight {order:[a,late,b,c]}
      A fight begins.
      A's turn.
    > delay a {after:late}
      Refused: A delay is until after someone who has yet to act.
    > delay a
      A delays.
      B's turn.
    > end-turn
      A's turn.
    > delay a {after:b}
      Refused: A delay is until after someone who has yet to act.
    > delay a {after:c}
      A delays.
      C's turn.
    > move c
      C moves.
    > delay c
      Refused: C has already begun this turn.
    > end-turn
      A's turn.
    > go-prone a
      A goes prone.
      = a: conditions [Prone (scene)]
    > delay a
      Refused: A has already begun this turn."
  `);
  expect(fight.state.fight.order).toEqual(['late', 'b', 'c', 'a'].map((id) => ({ id, initiative: 30 })));
});

test('going prone, rising and moving without a map', () => {
  const fight = alone('core').start('mark');
  expect(forms(fight, 'mark', 'move', 'go-prone', 'rise', 'door')).toMatchInlineSnapshot(`
    "move
      seenBy: Seen by (everyone, unless chosen) (characters, enemies)
      run: Run: twice Speed, and no action (flag)
    go-prone
    rise: Mark is not prone.
    door: No door is in reach.
      wall*: Door (choice) "
  `);
  expect(
    story(
      fight,
      'go-prone mark',
      'end-turn',
      'go-prone mark',
      'rise mark',
      ['move mark', { run: true }],
      'move mark',
      'move mark',
    ),
  ).toMatchInlineSnapshot(`
    "> go-prone mark
      Mark goes prone.
      = mark: conditions [Prone (scene)]
    > end-turn
      Round 2.
      Mark's turn.
    > go-prone mark
      Refused: Mark is already prone.
    > rise mark
      Mark gets up.
      = mark: conditions []
    > move mark {run:true}
      Refused: Mark cannot run now.
    > move mark
      Mark moves.
    > move mark
      Refused: Mark has no move left this turn."
  `);
});

test('the free roll reads what is typed, and is helped, contested or extended', () => {
  const fight = duel(
    'core',
    {},
    { skills: { larceny: 1 } },
    { cast: { pal: survivor(), mate: survivor(), out: survivor({ wounds: { lethal: 7 } }) } },
  );
  expect(forms(fight, 'mark', 'roll')).toMatchInlineSnapshot(`
    "roll
      pool*: Pool, such as dex + larceny (text)
      purpose: For (choice) running=Running, jumping=Jumping, swimming=Swimming, holding-breath=Holding Breath, exertion=Exertion
      arms: Using (choice) main=Main arm, off=Off arm, both=Both arms
      again: Again (choice) 9=9-again, 8=8-again, none=No-again
      rote: Rote (flag)
      extended: Extended: successes needed (number, 1 to 100)
      helpers: Helpers (characters, friends)"
  `);
  expect(
    story(
      fight,
      ['roll mark', { pool: ' + ' }],
      ['roll mark', { pool: 'dex, animal-ken − 12 + 2', again: 'none', rote: true }],
      ['roll mark', { pool: [3] }],
      ['roll mark', { pool: '2x' }],
      ['roll mark', { pool: 3, helpers: ['raider'] }],
      ['roll mark', { pool: 3, helpers: ['pal', 'mark'] }],
      ['roll mark', { pool: 3, helpers: ['pal', 'out'] }],
      ['roll mark', { pool: 3, helpers: ['pal', 'mate'], modifier: 1, successes: [2, 'botch', 1] }],
      ['roll mark', { pool: 3, extended: 2, against: { who: 'raider', pool: 1 } }],
      ...[
        [2, 1],
        [1, 3],
        [1, 1],
      ].map((successes) => [
        'roll mark',
        { pool: 3, against: { who: 'raider', pool: 'wits + 1' }, successes },
      ]),
      [
        'roll mark',
        { pool: 3, secret: true, helpers: ['pal'], realDice: true, against: { who: 'raider', pool: 1 } },
      ],
      ['roll mark', { pool: 'dex + larceny', extended: 9, willpower: 'dice' }],
      ['roll mark', { pool: 2, extended: 2 }],
      ['roll mark', { pool: 0, extended: 2, successes: 0 }],
      ['roll mark', { pool: 4, extended: 2, successes: 'botch' }],
      ['gm-roll', { pool: 2 }],
      ['gm-roll', { pool: 2, again: 'none', rote: true, secret: true, modifier: 1 }],
      ['gm-roll', { pool: 2, again: 9 }],
    ),
  ).toMatchInlineSnapshot(`
    "> roll mark {pool: + }
      Refused: Name what to roll, such as "dex + larceny".
    > roll mark {pool:dex, animal-ken − 12 + 2,again:none,rote:true}
      Mark rolls: 1 success. [Dexterity 2, No dots in Animal Ken -1, Added dice -12, Added dice 2; no-again; rote]
    > roll mark {pool:[3]}
      Mark rolls: 1 success. [Dice 3]
    > roll mark {pool:2x}
      Refused: Unknown attribute or skill "2x". The nearest is "wits".
    > roll mark {pool:3,helpers:[raider]}
      Refused: Helpers are others of the same side.
    > roll mark {pool:3,helpers:[pal,mark]}
      Refused: Helpers are others of the same side.
    > roll mark {pool:3,helpers:[pal,out]}
      Refused: Out is dying, and cannot help.
    > roll mark {pool:3,helpers:[pal,mate],modifier:1}
      Pal rolls for teamwork: 2 successes. [Dice 3]
      Mate rolls for teamwork: a dramatic failure. [Dice 3]
      Mark rolls: 1 success. [Dice 3, Help from Pal 2, Help from Mate -4, Modifier 1]
    > roll mark {pool:3,extended:2,against:{who:raider,pool:1}}
      Refused: A roll is extended or contested, not both.
    > roll mark {pool:3,against:{who:raider,pool:wits + 1}}
      Mark rolls: 2 successes. [Dice 3]
      Raider rolls: 1 success. [Wits 2, Added dice 1]
      Mark wins, 2 to 1.
    > roll mark {pool:3,against:{who:raider,pool:wits + 1}}
      Mark rolls: 1 success. [Dice 3]
      Raider rolls: 3 successes. [Wits 2, Added dice 1]
      Raider wins, 3 to 1.
    > roll mark {pool:3,against:{who:raider,pool:wits + 1}}
      Mark rolls: 1 success. [Dice 3]
      Raider rolls: 1 success. [Wits 2, Added dice 1]
      A tie, 1 to 1.
    > roll mark {pool:3,secret:true,helpers:[pal],realDice:true,against:{who:raider,pool:1}}
      Pal rolls for teamwork: 1 success. (GM) [Dice 3]
      Mark rolls: 1 success. (GM) [Dice 3, Help from Pal 1]
      Raider rolls: 1 success. (GM) [Dice 1]
      A tie, 1 to 1. (GM)
    > roll mark {pool:dex + larceny,extended:9,willpower:dice}
      Mark spends a point of Willpower, and has 3 left. (own side)
      Mark rolls: 1 success. [Dexterity 2, Larceny 1, Willpower 3]
      Mark has 1 of 9 successes: 2 rolls left. (own side)
      Mark rolls: 1 success. [Dexterity 2, Larceny 1]
      Mark has 2 of 9 successes: 1 roll left. (own side)
      Mark rolls: 1 success. [Dexterity 2, Larceny 1]
      Mark has 3 of 9 successes: it has failed. (own side)
    > roll mark {pool:2,extended:2}
      Mark rolls: 1 success. [Dice 2]
      Mark has 1 of 2 successes: 1 roll left. (own side)
      Mark rolls: 1 success. [Dice 2]
      Mark has 2 of 2 successes: done. (own side)
    > roll mark {pool:0,extended:2}
      Mark rolls: no successes. [Dice 0]
      Mark has 0 of 2 successes: it has failed. (own side)
    > roll mark {pool:4,extended:2}
      Mark rolls: a dramatic failure. [Dice 4]
      Mark has 0 of 2 successes: it has failed. (own side)
    > gm-roll {pool:2}
      The GM rolls: 1 success. [Dice 2]
    > gm-roll {pool:2,again:none,rote:true,secret:true,modifier:1}
      The GM rolls: 1 success. (GM) [Dice 2, Modifier 1; no-again; rote]
    > gm-roll {pool:2,again:9}
      The GM rolls: 1 success. [Dice 2; 9-again]"
  `);
});

test('a specialty counts once, and under the skill that its own is folded into', () => {
  const fight = alone(
    { preset: 'core', with: ['merged-skills'] },
    { skills: { stealth: 2 }, specialties: { stealth: ['Larceny', 'Crowds'] } },
  );
  expect(
    story(
      fight,
      ['roll mark', { pool: 'dex + larceny', specialty: 'larceny' }],
      ['roll mark', { pool: 'dex + larceny + drive', specialty: 'crowds' }],
      ['roll mark', { pool: 'dex + stealth', specialty: 'larceny' }],
      ['roll mark', { pool: 'dex + drive', specialty: 'crowds' }],
    ),
  ).toMatchInlineSnapshot(`
    "> roll mark {pool:dex + larceny,specialty:larceny}
      Mark rolls: 1 success. [Dexterity 2, Stealth 2, Specialty: Larceny 1]
    > roll mark {pool:dex + larceny + drive,specialty:crowds}
      Mark rolls: 1 success. [Dexterity 2, Stealth 2, Specialty: Larceny 1, No dots in Drive -1, Specialty: Crowds 1]
    > roll mark {pool:dex + stealth,specialty:larceny}
      Mark rolls: 1 success. [Dexterity 2, Stealth 2, Specialty: Larceny 1]
    > roll mark {pool:dex + drive,specialty:crowds}
      Refused: Mark has no specialty "crowds" in this roll's skill."
  `);
});

test('contacts and passing as a member use the best trait, unless one is chosen', () => {
  const fight = duel(
    { preset: 'core', with: ['perspicacious'] },
    {},
    {
      merits: { contacts: 1 },
      contacts: ['Police'],
      attributes: { wits: 3 },
      skills: { socialize: 2, streetwise: 1 },
    },
  );
  expect(forms(fight, 'mark', 'contacts', 'blend-in')).toMatchInlineSnapshot(`
    "contacts
      skill: Skill (the best, unless chosen) (choice) persuasion=Persuasion, socialize=Socialize, streetwise=Perspicacious
      field: Field (choice) Police=Police
    blend-in
      attribute: With (the better, unless chosen) (choice) wits=Wits, manipulation=Manipulation"
  `);
  expect(
    story(
      fight,
      'contacts raider',
      'contacts mark',
      ['contacts mark', { skill: 'perspicacious', field: 'Police' }],
      ['contacts mark', { skill: 'drive' }],
      'blend-in mark',
      'blend-in raider',
      ['blend-in mark', { attribute: 'manipulation', modifier: 1 }],
    ),
  ).toMatchInlineSnapshot(`
    "> contacts raider
      Refused: Raider does not have the merit Contacts.
    > contacts mark
      Mark asks a contact. (own side)
      Mark rolls for contacts: 1 success. (own side) [Manipulation 2, Socialize 2]
    > contacts mark {skill:perspicacious,field:Police}
      Mark asks a contact in Police. (own side)
      Mark rolls for contacts: 1 success. (own side) [Manipulation 2, Perspicacious 1]
    > contacts mark {skill:drive}
      Refused: Unknown skill for a contact "drive". Choose from: socialize, streetwise, persuasion.
    > blend-in mark
      Mark tries to pass as one of them. (own side)
      Mark rolls to blend in: 1 success. (own side) [Perspicacious 1, Wits 3, No dots in Subterfuge -1]
    > blend-in raider
      Raider tries to pass as one of them. (own side)
      Raider rolls to blend in: 1 success. (own side) [No dots in Perspicacious -1, Manipulation 2, No dots in Subterfuge -1]
    > blend-in mark {attribute:manipulation,modifier:1}
      Mark tries to pass as one of them. (own side)
      Mark rolls to blend in: 1 success. (own side) [Perspicacious 1, Manipulation 2, No dots in Subterfuge -1, Modifier 1]"
  `);
});

test('a look round finds those in its range and sight, and a look for one finds even the hidden', () => {
  const fight = scene({
    rules: { preset: 'core', with: ['fog-of-war'] },
    walls: [{ from: [-5, -5], to: [-5, 5] }],
    cast: {
      mark: survivor({ at: [0, 0] }),
      pal: survivor({ at: [0, 320], items: ['scope'] }),
      near: { at: [5, 0] },
      far: { at: [320, 0] },
      farther: { at: [450, 0] },
      walled: { at: [-9, 0] },
      lurker: { at: [0, -9], hidden: true },
    },
  });
  expect(forms(fight, 'mark', 'spot')).toMatchInlineSnapshot(`
    "spot
      distance: Out to (300 m, unless given) (length)
      target: Only for (character, enemies)
      optics: Through a scope or binoculars (flag)"
  `);
  expect(forms(fight, 'pal', 'spot')).toMatchInlineSnapshot(`
    "spot
      distance: Out to (300 m, unless given) (length)
      target: Only for (character, enemies)"
  `);
  expect(
    story(
      fight,
      'spot mark',
      ['spot mark', { distance: 320, successes: 0 }],
      ['spot mark', { distance: 320, concealment: 1 }],
      ['spot mark farther', { optics: true }],
      'spot mark walled',
      ['spot mark walled', { distance: 9 }],
      ['spot mark lurker', { concealment: 2 }],
    ),
  ).toMatchInlineSnapshot(`
    "> spot mark
      Mark rolls to spot: 1 success. (own side) [Wits 2, Composure 2]
      Mark spots nobody new. (own side)
    > spot mark {distance:320}
      Mark rolls to spot: no successes. (own side) [Wits 2, Composure 2]
      Mark spots nobody new. (own side)
    > spot mark {distance:320,concealment:1}
      Mark rolls to spot: 1 success. (own side) [Wits 2, Composure 2, Concealment -1]
      Mark spots Far. (own side)
      = mark: knows {near:seen,far:seen}
    > spot mark farther {optics:true}
      Mark rolls to spot: 1 success. (own side) [Wits 2, Composure 2, Beyond 300 m -1, Optics 1]
      Mark spots Farther. (own side)
      = mark: knows {near:seen,far:seen,farther:seen}
    > spot mark walled
      Refused: There is no line of sight.
    > spot mark walled {distance:9}
      Mark rolls to spot: 1 success. (own side) [Wits 2, Composure 2]
      Mark spots Walled. (own side)
      = mark: knows {near:seen,far:seen,farther:seen,walled:tracked}
    > spot mark lurker {concealment:2}
      Mark rolls to spot: 1 success. (own side) [Wits 2, Composure 2, Concealment -2]
      Mark spots Lurker. (own side)
      = mark: knows {near:seen,far:seen,farther:seen,walled:tracked,lurker:seen}
      = lurker: hidden false"
  `);
});

test('hiding needs cover, works once a turn, and ends in the open or with an attack', () => {
  const fight = scene({
    rules: { preset: 'core', with: ['stealth'] },
    areas: [
      {
        kind: 'concealment',
        outline: [
          [8, -2],
          [12, -2],
          [12, 2],
          [8, 2],
        ],
      },
    ],
    walls: [{ from: [8, 4], to: [8, 8] }],
    cast: {
      mark: survivor({ at: [10, -6], items: ['frag-grenade'] }),
      raider: shooter({ at: [0, 0] }),
      out: { side: 'raiders', at: [10, -7], wounds: { lethal: 7 } },
    },
  }).start('mark', 'raider');
  expect(forms(fight, 'mark', 'hide', 'dash')).toMatchInlineSnapshot(`
    "hide
      concealment: Concealment (choice) 0=None, 1=Slight, 2=Partial, 3=Heavy, total=Total
      cover: Cover (cover)
    dash: A dash starts in cover or concealment.
      to*: To (point)"
  `);
  expect(
    story(
      fight,
      'hide mark',
      ['move mark', { to: [10, 0] }],
      ['hide mark', { successes: 0 }],
      'hide mark',
      ['wait', { rounds: 1 }],
      'hide mark',
      ['dash mark', { to: [10, -5] }],
      ['dash mark', { to: [10, 1] }],
      ['wait', { rounds: 1 }],
      ['dash mark', { to: [8.5, 6], successes: 0 }],
      'hide mark',
      'dodge mark',
      ['place mark', { at: [30, 60] }],
      ['wait', { rounds: 1 }],
      ['hide mark', { force: true }],
    ),
  ).toMatchInlineSnapshot(`
    "> hide mark
      Refused: There is no hiding in the open, or while engaged. It takes cover, concealment or a broken line of sight.
    > move mark {to:[10,0]}
      Mark moves 6 m.
      = mark: at [10,0]
    > hide mark
      Mark rolls to hide: no successes. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark fails to slip away. (own side)
      = mark: conditions [Tried to hide (turn-end)]
    > hide mark
      Refused: Mark has already tried to hide this turn.
    > wait {rounds:1}
      Time passes: 1 round.
      Raider's turn.
      Out's turn.
      Round 2.
      Mark's turn.
      = mark: conditions []
      = out: conditions [Slipping away (removed)]
    > hide mark
      Mark rolls to hide: 1 success. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark drops out of sight. (own side)
      = mark: conditions [Tried to hide (turn-end),Hiding (scene)]
      = raider: knows {mark:missed}
    > dash mark {to:[10,-5]}
      Refused: A dash ends in cover or concealment.
    > dash mark {to:[10,1]}
      Mark rolls to dash: 1 success. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark darts from cover to cover 1 m.
      = mark: at [10,1]
    > wait {rounds:1}
      Time passes: 1 round.
      Raider's turn.
      Out's turn.
      Round 3.
      Mark's turn.
      = mark: conditions [Hiding (scene)]
    > dash mark {to:[8.5,6]}
      Mark rolls to dash: no successes. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark breaks cover 5.2 m.
      = mark: at [8.5,6]; knows {raider:tracked,out:seen}
      = raider: knows {mark:tracked}
    > hide mark
      Mark rolls to hide: 1 success. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark drops out of sight. (own side)
      = mark: conditions [Hiding (scene),Tried to hide (turn-end)]
      = raider: knows {}
    > dodge mark
      Mark dodges.
      = mark: conditions [Hiding (scene),Tried to hide (turn-end),Dodging (round)]
    > place mark {at:[30,60]}
      The GM places Mark. (GM)
      = mark: at [30,60]; knows {raider:seen,out:seen}
      = raider: knows {mark:seen}
    > wait {rounds:1}
      Time passes: 1 round.
      Raider's turn.
      Out's turn.
      Dodging ends for Mark.
      Round 4.
      Mark's turn.
      = mark: conditions []
    > hide mark {force:true}
      Mark rolls to hide: 1 success. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark drops out of sight. (own side)
      = mark: conditions [Tried to hide (turn-end),Hiding (scene)]
      = raider: knows {mark:missed}"
  `);
});

test('without a map, hiding goes by the cover given, and not from someone at your throat', () => {
  const fight = duel({ preset: 'core', with: ['stealth'] }, brawler(), {}, { cast: { gunman: shooter() } });
  expect(
    story(
      fight,
      'hide mark',
      ['hide mark', { cover: { level: 'total', clear: true } }],
      ['hide mark', { cover: { level: 'total' } }],
      ['smash mark', { durability: 1 }],
      ['set-awareness raider mark', { awareness: 'seen' }],
      ['hide mark', { concealment: 'total' }],
      ['attack mark raider', { successes: 0 }],
      ['attack gunman mark', { successes: 0 }],
      ['attack raider mark', { successes: 0 }],
      ['hide mark', { concealment: 1 }],
      'remove gunman',
      ['hide mark', { concealment: 1 }],
    ),
  ).toMatchInlineSnapshot(`
    "> hide mark
      Refused: There is no hiding in the open, or while engaged. It takes cover, concealment or a broken line of sight.
    > hide mark {cover:{level:total,clear:true}}
      Mark rolls to hide: 1 success. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark drops out of sight. (own side)
      = mark: conditions [Hiding (scene)]
    > hide mark {cover:{level:total}}
      Mark rolls to hide: 1 success. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark drops out of sight. (own side)
      = raider: knows {mark:missed}
      = gunman: knows {mark:missed}
    > smash mark {durability:1}
      Mark attacks the object.
      Mark rolls to smash: 1 success. [Strength 2, No dots in Brawl -1]
      1 damage against Durability 1: 0 to its Structure. (own side)
      Mark takes 1 bashing (Bare hands).
      = raider: knows {mark:seen}
      = mark: wounds [1 Bare hands]; conditions []
      = gunman: knows {mark:seen}
    > set-awareness raider mark {awareness:seen}
      The GM rules on what Raider knows of Mark: seen. (GM)
    > hide mark {concealment:total}
      Mark is wholly concealed, and needs no roll. (own side)
      = raider: knows {mark:missed}
      = mark: conditions [Hiding (scene)]
      = gunman: knows {mark:missed}
    > attack mark raider
      Mark attacks Raider.
      Mark rolls for attack: no successes. [Strength 2, No dots in Brawl -1, Defense -2]
      = raider: knows {mark:seen}
      = mark: conditions []
      = gunman: knows {mark:seen}
    > attack gunman mark
      Gunman shoots at Mark.
      Gunman rolls for attack: no successes. [Dexterity 3, Firearms 3, Gun 2]
    > attack raider mark
      Raider attacks Mark.
      Raider rolls for attack: no successes. [Strength 3, Brawl 3, Defense -2]
    > hide mark {concealment:1}
      Mark rolls to hide: 1 success. (own side) [Dexterity 2, No dots in Stealth -1]
      Mark drops out of sight. (own side)
      = mark: conditions [Hiding (scene)]
      = gunman: knows {mark:missed}
    > remove gunman
      Gunman leaves the game. (own side)
      = mark: knows {raider:seen}
    > hide mark {concealment:1}
      Refused: There is no hiding in the open, or while engaged. It takes cover, concealment or a broken line of sight."
  `);
});
