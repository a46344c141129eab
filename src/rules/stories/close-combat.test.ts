import { expect, test } from 'vitest';
import { bat, blade, brawler, duel, gun, scene, shooter, survivor } from '../../../test/support/moments.ts';
import { forms, story } from '../../../test/support/story.ts';

test('an all-out attack or a charge gives up Defense, and cannot follow its use', () => {
  const fight = duel('core', { ...brawler(bat), at: [0, 0] }, { ...brawler(), side: 'x', at: [12, 0] }).start(
    'raider',
    'mark',
  );
  expect(
    story(
      fight,
      'attack raider mark',
      ['attack raider mark', { charge: true, successes: 0 }],
      'end-turn',
      ['attack mark raider', { allOut: true }],
      ['attack mark raider', { successes: 0 }],
      'end-turn',
      ['attack raider mark', { allOut: true, successes: 0 }],
      ['place mark', { at: [40, 0] }],
      'end-turn',
      ['attack mark raider', { charge: true }],
    ),
  ).toMatchInlineSnapshot(`
    "> attack raider mark
      Refused: The target is 12 m away, out of reach.
    > attack raider mark {charge:true}
      Raider charges Mark.
      Raider rolls for attack: no successes. [Strength 3, Weaponry 3, Bat 1, Defense -2]
      = raider: at [11.09,0]; conditions [Exposed (round)]
    > end-turn
      Mark's turn.
    > attack mark raider {allOut:true}
      Refused: Mark has already used Defense this round.
    > attack mark raider
      Mark attacks Raider.
      Mark rolls for attack: no successes. [Strength 3, Brawl 3]
    > end-turn
      Exposed ends for Raider.
      Round 2.
      Raider's turn.
      = raider: conditions []
    > attack raider mark {allOut:true}
      Raider attacks Mark.
      Raider rolls for attack: no successes. [Strength 3, Weaponry 3, Bat 1, All-out attack 2, Defense -2]
      = raider: conditions [Exposed (round)]
    > place mark {at:[40,0]}
      The GM places Mark. (GM)
      = mark: at [40,0]
    > end-turn
      Mark's turn.
    > attack mark raider {charge:true}
      Refused: Mark has already used Defense this round."
  `);
});

test('without a map, a charge goes by the distance given', () => {
  const fight = duel('core', brawler(bat)).start('raider', 'mark');
  expect(
    story(
      fight,
      ['attack raider mark', { charge: true, distance: 21 }],
      ['attack raider mark', { charge: true, distance: 20, concealment: 1 }],
    ),
  ).toMatchInlineSnapshot(`
    "> attack raider mark {charge:true,distance:21}
      Refused: The target is too far away to charge.
    > attack raider mark {charge:true,distance:20,concealment:1}
      Raider charges Mark.
      Raider rolls for attack: 1 success. [Strength 3, Weaponry 3, Bat 1, Concealment -1, Defense -2]
      Mark takes 1 bashing (Successes +1).
      = raider: conditions [Exposed (round)]
      = mark: wounds [1 Bat]"
  `);
});

test('a charge that is shot down on the way lands no blow', () => {
  const fight = duel(
    { preset: 'core', with: ['reaction-fire'] },
    { at: [0, 0] },
    { ...brawler(), side: 'x', at: [9, 0] },
  ).start('raider', 'mark');
  expect(story(fight, 'watch raider', 'end-turn', ['attack mark raider', { charge: true, successes: 7 }]))
    .toMatchInlineSnapshot(`
    "> watch raider
      Raider watches for movement.
      = raider: conditions [Watching (turn-start)]
    > end-turn
      Mark's turn.
    > attack mark raider {charge:true}
      ? Mark moves in Raider's sight. Take the shot? Fire / Hold fire -> fire
      Raider takes a reaction shot at Mark.
      Raider rolls for attack: 7 successes, exceptional. [Dexterity 3, Firearms 3, Gun 2, Reaction fire -2]
      Mark takes 7 lethal (Successes +7).
      Mark is dying.
      Exposed ends for Mark.
      Mark gets no further.
      = raider: conditions []
      = mark: wounds [7 Gun]"
  `);
});

test('Defense is spent, dodged, braced and kept by a spear', () => {
  const fight = duel('core', brawler(), { weapons: ['spear'] }, { cast: { knifer: brawler(blade) } });
  expect(
    story(
      fight,
      'brace mark',
      'brace mark',
      ['attack raider mark', { successes: 0 }],
      'dodge mark',
      'dodge mark',
      ['attack knifer mark', { successes: 0 }],
      ['attack raider mark', { cover: { level: 'total', durability: 9 } }],
      ['attack knifer mark', { successes: 0 }],
    ),
  ).toMatchInlineSnapshot(`
    "> brace mark
      Mark spends a point of Willpower, and has 3 left. (own side)
      Mark braces for the next blow.
      = mark: conditions [Braced (fight)]
    > brace mark
      Refused: Mark is already braced.
    > attack raider mark
      Raider attacks Mark.
      Raider rolls for attack: no successes. [Strength 3, Brawl 3, Defense -2, Kept off by a spear -1, Defense from Willpower -2]
      = mark: conditions []
    > dodge mark
      Mark dodges.
      = mark: conditions [Dodging (round)]
    > dodge mark
      Mark dodges.
    > attack knifer mark
      Knifer attacks Mark.
      Knifer rolls for attack: no successes. [Strength 3, Weaponry 3, Blade 1, Defense -2, Dodging -2, Defense spent on earlier attacks 1]
    > attack raider mark {cover:{level:total,durability:9}}
      Raider attacks Mark.
      Raider rolls for attack: 1 success. [Strength 3, Brawl 3]
      The cover holds.
    > attack knifer mark
      Knifer attacks Mark.
      Knifer rolls for attack: no successes. [Strength 3, Weaponry 3, Blade 1, Defense -2, Dodging -2, Defense spent on earlier attacks 2]"
  `);
});

test('a grapple runs through every hold', () => {
  const fight = duel('core', brawler(), { weapons: [bat] }, { cast: { pal: brawler() } });
  expect(
    story(
      fight,
      'grapple raider raider',
      ['grapple raider mark', { cover: { level: 'total' } }],
      ['grapple raider mark', { successes: 0 }],
      'grapple raider mark',
    ),
  ).toMatchInlineSnapshot(`
    "> grapple raider raider
      Refused: Nobody grabs themselves.
    > grapple raider mark {cover:{level:total}}
      Refused: Total cover is in the way.
    > grapple raider mark
      Raider grabs at Mark.
      Raider rolls to grapple: no successes. [Strength 3, Brawl 3, Defense -2]
    > grapple raider mark
      Raider grabs at Mark.
      Raider rolls to grapple: 1 success. [Strength 3, Brawl 3, Defense -2, Defense spent on earlier attacks 1]
      Raider takes hold of Mark.
      = raider: conditions [Grappling (scene)]
      = mark: conditions [Grappling (scene)]"
  `);
  expect(forms(fight, 'raider', 'wrestle', 'dodge')).toMatchInlineSnapshot(`
    "wrestle
      hold*: To (choice) break-free=Break Free, damage=Damage, bite=Bite, immobilize=Immobilize, disarm=Disarm, go-prone=Go Prone
    dodge: Raider must first get free: grappling."
  `);
  expect(
    story(
      fight,
      'wrestle pal',
      'wrestle raider pal',
      ['wrestle raider', { hold: 'disarm' }],
      ['wrestle raider', { hold: 'immobilize' }],
      ['wrestle raider', { hold: 'immobilize' }],
      ['wrestle mark', { hold: 'damage' }],
      ['wrestle raider', { hold: 'bite' }],
      ['wrestle raider', { hold: 'go-prone' }],
      'grapple pal mark',
    ),
  ).toMatchInlineSnapshot(`
    "> wrestle pal
      Refused: Pal is not in a grapple.
    > wrestle raider pal
      Refused: The target is not in this grapple.
    > wrestle raider {hold:disarm}
      Raider tries to disarm Mark.
      Raider rolls to disarm: 1 success. [Strength 3, Brawl 3, The other's Strength -2]
      Raider disarms Mark.
      = mark: holds none
    > wrestle raider {hold:immobilize}
      Raider tries to pin the arms of Mark.
      Raider rolls to immobilize: 1 success. [Strength 3, Brawl 3, The other's Strength -2]
      Raider immobilizes Mark.
      = mark: conditions [Grappling (scene),Immobilized (scene)]
    > wrestle raider {hold:immobilize}
      Raider tries to pin the arms of Mark.
      Raider rolls to immobilize: 1 success. [Strength 3, Brawl 3, The other's Strength -2]
      Raider immobilizes Mark.
    > wrestle mark {hold:damage}
      Refused: Mark is immobilized, and can only break free.
    > wrestle raider {hold:bite}
      Raider bites at Mark.
      Raider rolls for attack: 1 success. [Strength 3, Brawl 3, The other's Strength -2]
      Mark takes 1 bashing (Successes +1).
      = mark: wounds [1 Teeth]
    > wrestle raider {hold:go-prone}
      Raider tries to drag down Mark.
      Raider rolls to go prone: 1 success. [Strength 3, Brawl 3, The other's Strength -2]
      Raider goes to the ground with Mark.
      = raider: conditions [Grappling (scene),Prone (scene)]
      = mark: conditions [Grappling (scene),Immobilized (scene),Prone (scene)]
    > grapple pal mark
      Pal grabs at Mark.
      Pal rolls to grapple: 1 success. [Strength 3, Brawl 3, Prone target 2]
      Pal takes hold of Mark.
      = mark: conditions [Grappling (scene),Immobilized (scene),Prone (scene),Grappling (scene)]
      = pal: conditions [Grappling (scene)]"
  `);
  expect(forms(fight, 'mark', 'wrestle')).toMatchInlineSnapshot(`
    "wrestle
      hold*: To (choice) break-free=Break Free, damage=Damage, bite=Bite, immobilize=Immobilize, disarm=Disarm, go-prone=Go Prone
      target: Against (character, enemies)"
  `);
  expect(
    story(
      fight,
      'wrestle mark pal',
      ['remove-condition raider', { index: 1 }],
      ['remove-condition raider', { index: 0 }],
      ['set-status mark', { status: 'unconscious' }],
      'grapple raider mark',
    ),
  ).toMatchInlineSnapshot(`
    "> wrestle mark pal
      Mark tries to break free of Pal.
      Mark rolls to break free: 1 success. [Strength 2, No dots in Brawl -1, The other's Strength -3]
      Mark breaks free of Pal.
      = mark: conditions [Grappling (scene),Immobilized (scene),Prone (scene)]
      = pal: conditions []
    > remove-condition raider {index:1}
      The GM takes from Raider: Prone. (own side)
      = raider: conditions [Grappling (scene)]
    > remove-condition raider {index:0}
      The GM takes from Raider: Grappling. (own side)
      = raider: conditions []
      = mark: conditions [Prone (scene)]
    > set-status mark {status:unconscious}
      The GM rules that Mark is unconscious. (own side)
      Mark is unconscious.
    > grapple raider mark
      Raider grabs at Mark.
      Raider rolls to grapple: 1 success. [Strength 3, Brawl 3, Prone target 2]"
  `);
});

test("an exceptional blow breaks a bone of the attacker's choice, and the same bone only once", () => {
  const fight = duel({ preset: 'core', with: ['bone-breakage'] }, brawler(), { attributes: { stamina: 20 } });
  expect(
    story(
      fight,
      ['attack raider mark', { successes: 5, answers: 'off-arm' }],
      ['attack raider mark', { successes: 5, answers: 'arm' }],
      ['attack raider mark', { successes: 5, answers: 'leg' }],
      ['attack raider mark', { successes: 5, answers: 'skull' }],
      'lift mark',
      ['start-fight', { order: ['raider', 'mark'] }],
      ['attack raider mark', { successes: 60, force: true }],
    ),
  ).toMatchInlineSnapshot(`
    "> attack raider mark
      Raider attacks Mark.
      Raider rolls for attack: 5 successes, exceptional. [Strength 3, Brawl 3, Defense -2]
      Mark takes 5 bashing (Successes +5).
      ? Which of Mark's bones breaks? Weapon arm / Off arm / Leg / Other leg / Rib / Skull -> off-arm
      Mark's off arm breaks.
      = mark: wounds [5 Unarmed]; conditions [Broken off arm (story)]
    > attack raider mark
      Raider attacks Mark.
      Raider rolls for attack: 5 successes, exceptional. [Strength 3, Brawl 3, Defense -2, Defense spent on earlier attacks 1]
      Mark takes 5 bashing (Successes +5).
      ? Which of Mark's bones breaks? Weapon arm / Off arm (already broken) / Leg / Other leg / Rib / Skull -> arm
      Mark's weapon arm breaks.
      = mark: wounds [5 Unarmed,5 Unarmed]; conditions [Broken off arm (story),Broken arm (story)]
    > attack raider mark
      Raider attacks Mark.
      Raider rolls for attack: 5 successes, exceptional. [Strength 3, Brawl 3, Defense -2, Defense spent on earlier attacks 2]
      Mark takes 5 bashing (Successes +5).
      ? Which of Mark's bones breaks? Weapon arm (already broken) / Off arm (already broken) / Leg / Other leg / Rib / Skull -> leg
      Mark's leg breaks.
      = mark: wounds [5 Unarmed,5 Unarmed,5 Unarmed]; conditions [Broken off arm (story),Broken arm (story),Broken leg (story)]
    > attack raider mark
      Raider attacks Mark.
      Raider rolls for attack: 5 successes, exceptional. [Strength 3, Brawl 3, Defense -2, Defense spent on earlier attacks 2]
      Mark takes 5 bashing (Successes +5).
      ? Which of Mark's bones breaks? Weapon arm (already broken) / Off arm (already broken) / Leg (already broken) / Other leg / Rib / Skull -> skull
      Mark's skull breaks.
      Mark is stunned.
      = mark: wounds [5 Unarmed,5 Unarmed,5 Unarmed,5 Unarmed]; conditions [Broken off arm (story),Broken arm (story),Broken leg (story),Broken skull (story),Stunned (turn-end)]
    > lift mark
      Mark rolls to lift: 1 success. [Strength 2, Stamina 20, Broken off arm -1, Broken arm -1]
      Mark reaches row 3 of the lifting chart: 250 lb.
    > start-fight {order:[raider,mark]}
      A fight begins.
      Raider's turn.
    > attack raider mark {force:true}
      Raider attacks Mark.
      Raider rolls for attack: 60 successes, exceptional. [Strength 3, Brawl 3, Defense -2]
      Mark takes 60 bashing (Successes +60).
      Mark is dead.
      = mark: wounds [5 Unarmed,5 Unarmed,5 Unarmed,5 Unarmed,60 Unarmed]; conditions [Broken off arm (story),Broken arm (story),Broken leg (story),Broken skull (story)]"
  `);
});

test('two guns, a flurry and a sweep are maneuvers of one action', () => {
  const fight = scene({
    rules: { preset: 'core', with: ['merits'] },
    cast: {
      ace: shooter({
        at: [0, 0],
        merits: { gunslinger: 3 },
        weapons: [
          'light-pistol',
          'rifle',
          { ...gun(), name: 'Empty', clip: 1, loaded: 0 },
          { ...gun(), name: 'Spare', clip: 1 },
        ],
      }),
      boxer: { ...brawler(), at: [6, 1], merits: { boxing: 5 }, attributes: { strength: 3, stamina: 2 } },
      a: survivor({ at: [5, 0] }),
      b: survivor({ at: [30, 0] }),
    },
  });
  expect(
    forms(fight, 'ace', 'attack')
      .split('\n')
      .filter((line) => /option|others/.test(line))
      .join('\n'),
  ).toMatchInlineSnapshot(`
    "  option: Maneuver (choice) two-pistols=Two pistols, two-targets=Two pistols, two targets (no Defense)
      others: Targets of the further attacks (characters, enemies)"
  `);
  expect(
    forms(fight, 'boxer', 'attack')
      .split('\n')
      .filter((line) => /option|others/.test(line))
      .join('\n'),
  ).toMatchInlineSnapshot(
    `"  option: Maneuver (choice) combination=Combination blows (no Defense), haymaker=Haymaker (no Defense), brutal-blow=Brutal blow (1 Willpower)"`,
  );
  const [guns, combination, haymaker, brutal] = ['two-pistols', 'combination', 'haymaker', 'brutal-blow'];
  expect(
    story(
      fight,
      ['attack ace a', { others: ['b'] }],
      ['attack ace a', { option: 'gunsling' }],
      ['attack ace a', { option: combination }],
      ['attack ace a', { option: guns, thrown: true }],
      ['attack ace a', { option: guns, successes: [0, 0], willpower: 'dice' }],
      ['attack ace a', { option: guns, successes: [0, 0] }],
      ['attack boxer a', { option: combination, others: ['b'] }],
      ['attack boxer a', { option: combination, allOut: true }],
      ['attack boxer a', { option: [combination, brutal], successes: [14, 1] }],
      ['edit boxer', { set: { willpowerLeft: 0 } }],
      ['attack boxer ace', { option: [haymaker, brutal], distance: 1 }],
    ),
  ).toMatchInlineSnapshot(`
    "> attack ace a {others:[b]}
      Refused: Choose a maneuver that attacks more than one target.
    > attack ace a {option:gunsling}
      Refused: Unknown maneuver "gunsling". Choose from: two-pistols, two-targets.
    > attack ace a {option:combination}
      Refused: Ace cannot use Combination with that weapon now.
    > attack ace a {option:two-pistols,thrown:true}
      Refused: That maneuver cannot be a burst, a throw, a charge or all-out.
    > attack ace a {option:two-pistols,willpower:dice}
      Ace uses Two pistols. (own side)
      Ace shoots at A.
      Ace spends a point of Willpower, and has 3 left. (own side)
      Ace rolls for attack: no successes. [Dexterity 3, Firearms 3, Light pistol 2, Willpower 3]
      Ace shoots at A.
      Ace rolls for attack: no successes. [Dexterity 3, Firearms 3, Spare 2, Off hand -2, Two pistols -1]
      = ace: gear [Light pistol 17,Rifle,Empty 0,Spare 0]
    > attack ace a {option:two-pistols}
      Ace uses Two pistols. (own side)
      Ace shoots at A.
      Ace rolls for attack: no successes. [Dexterity 3, Firearms 3, Light pistol 2]
      Ace has no round left for another shot. (own side)
      = ace: gear [Light pistol 16,Rifle,Empty 0,Spare 0]
    > attack boxer a {option:combination,others:[b]}
      Refused: Choose a maneuver that attacks more than one target.
    > attack boxer a {option:combination,allOut:true}
      Refused: That maneuver cannot be a burst, a throw, a charge or all-out.
    > attack boxer a {option:[combination,brutal-blow]}
      Boxer uses Combination blows. (own side)
      Boxer uses Brutal blow. (own side)
      Boxer spends a point of Willpower, and has 3 left. (own side)
      Boxer attacks A.
      Boxer rolls for attack: 14 successes, exceptional. [Strength 3, Brawl 3, Defense -2]
      A takes 14 lethal (Successes +14).
      A is dead.
      = boxer: conditions [Exposed (round)]
      = a: wounds [14 Unarmed]
    > edit boxer {set:{willpowerLeft:0}}
      Boxer now has 0 Willpower. (own side)
    > attack boxer ace {option:[haymaker,brutal-blow],distance:1}
      Refused: Boxer has no Willpower left."
  `);
});
