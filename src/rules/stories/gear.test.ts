import { expect, test } from 'vitest';
import { alone, duel, gun, scene } from '../../../test/support/moments.ts';
import { effects, forms, story } from '../../../test/support/story.ts';

test('the gear forms list what is carried', () => {
  const fight = duel(
    'core',
    {
      weapons: ['light-pistol', { name: 'Claws', kind: 'natural' }],
      armor: 'helmet',
      items: ['pistol-rounds', 'piercing-pistol-rounds', { id: 'piercing-pistol-rounds', count: 0 }, 'slugs'],
    },
    { weapons: [{ name: 'Claws', kind: 'natural' }] },
  );
  expect(forms(fight, 'raider', 'draw', 'reload', 'give')).toMatchInlineSnapshot(`
    "draw
      weapon: Weapon (choice) 0=Light pistol
    reload
      item: Ammunition (choice) 0=Pistol rounds (34), 1=Piercing pistol rounds (17)
    give
      target*: To (character, friends)
      weapon: Weapon (choice) 0=Light pistol
      armor: Armor (choice) 0=Helmet
      item: Item (choice) 0=Pistol rounds (34), 1=Piercing pistol rounds (17), 3=Slugs (10)
      count: How many (number, 1 to 1000)"
  `);
  expect(forms(fight, 'mark', 'draw', 'reload')).toMatchInlineSnapshot(`
    "draw: Mark carries no weapon.
    reload: Mark has no firearm in hand."
  `);
});

test('weapons are drawn by place, id or name, and put away', () => {
  const fight = alone('core', { weapons: ['knife', 'light-pistol', { name: 'Claws', kind: 'natural' }] });
  expect(
    story(
      fight,
      ['draw mark', { weapon: 'Light Pistol' }],
      ['draw mark', { weapon: 0 }],
      ['draw mark', { weapon: 2 }],
      ['draw mark', { weapon: 'knife' }],
      'draw mark',
      ['draw mark', { weapon: 'knif' }],
    ),
  ).toMatchInlineSnapshot(`
    "> draw mark {weapon:Light Pistol}
      Mark draws a light pistol.
      = mark: holds Light pistol
    > draw mark {weapon:0}
      Mark draws a knife.
      = mark: holds Knife
    > draw mark {weapon:2}
      Mark puts the weapon away.
      = mark: holds none
    > draw mark {weapon:knife}
      Mark draws a knife.
      = mark: holds Knife
    > draw mark
      Mark puts the weapon away.
      = mark: holds none
    > draw mark {weapon:knif}
      Refused: Unknown carried weapon "knif". Did you mean "knife"?"
  `);
});

test('rounds of another kind go back in the pocket, and an empty box is no use', () => {
  const fight = alone('core', {
    weapons: [{ ...gun(), id: 'light-pistol', clip: 6, loaded: 2 }],
    items: [{ id: 'piercing-pistol-rounds', count: 4 }, 'slugs'],
  });
  expect(
    story(
      fight,
      ['reload mark', { item: 'slugs' }],
      'reload mark',
      ['reload mark', { item: 0 }],
      'reload mark',
      'reload mark',
      ['edit mark', { set: { items: [{ id: 'pistol-rounds', count: 0 }] } }],
      'reload mark',
      [
        'edit mark',
        {
          set: {
            items: [
              { id: 'piercing-pistol-rounds', count: 9 },
              { id: 'pistol-rounds', count: 9 },
            ],
          },
        },
      ],
      'reload mark',
    ),
  ).toMatchInlineSnapshot(`
    "> reload mark {item:slugs}
      Refused: The gun cannot be loaded from that.
    > reload mark
      Mark reloads.
      = mark: gear [Gun 4 Piercing pistol rounds,Piercing pistol rounds 0,Slugs 10,Gun rounds 2]
    > reload mark {item:0}
      Refused: The gun cannot be loaded from that.
    > reload mark
      Mark reloads.
      = mark: gear [Gun 2,Piercing pistol rounds 4,Slugs 10,Gun rounds 0]
    > reload mark
      Mark reloads.
      = mark: gear [Gun 4 Piercing pistol rounds,Piercing pistol rounds 0,Slugs 10,Gun rounds 2]
    > edit mark {set:{items:[{id:pistol-rounds,count:0}]}}
      Mark has a change of items. (own side)
      = mark: gear [Gun 4 Piercing pistol rounds,Pistol rounds 0]
    > reload mark
      Refused: Mark has no more ammunition for it.
    > edit mark {set:{items:[{id:piercing-pistol-rounds,count:9},{id:pistol-rounds,count:9}]}}
      Mark has a change of items. (own side)
      = mark: gear [Gun 4 Piercing pistol rounds,Piercing pistol rounds 9,Pistol rounds 9]
    > reload mark
      Mark reloads.
      = mark: gear [Gun 6 Piercing pistol rounds,Piercing pistol rounds 7,Pistol rounds 9]"
  `);
  expect(forms(fight, 'mark', 'reload')).toMatchInlineSnapshot(`
    "reload
      item: Ammunition (choice) 0=Piercing pistol rounds (7), 1=Pistol rounds (9)"
  `);
  expect(story(fight, 'reload mark', ['reload mark', { item: 0 }], ['reload mark', { item: 1 }]))
    .toMatchInlineSnapshot(`
    "> reload mark
      Mark reloads.
    > reload mark {item:0}
      Mark reloads.
    > reload mark {item:1}
      Mark reloads.
      = mark: gear [Gun 6,Piercing pistol rounds 13,Pistol rounds 3]"
  `);
});

test('a gun with no spare rounds listed is simply filled, and shot swaps for slugs', () => {
  const fight = duel(
    'core',
    { weapons: ['shotgun'], items: ['birdshot'] },
    {
      weapons: [gun(2, { clip: 6, loaded: 1 }), gun()],
      items: [{ kind: 'ammunition', name: 'Any', fits: ['Musket'] }],
    },
  );
  expect(
    story(
      fight,
      'reload raider',
      'reload raider',
      'reload mark',
      'reload mark',
      ['draw mark', { weapon: 1 }],
      'reload mark',
      ['edit mark', { set: { items: [{ kind: 'ammunition', name: 'Sharp', piercing: 1, count: 3 }] } }],
      'reload mark',
      'draw mark',
      ['reload mark', { force: true }],
    ),
  ).toMatchInlineSnapshot(`
    "> reload raider
      Raider reloads.
      = raider: gear [Shotgun 6 Birdshot,Birdshot 4,Shotgun rounds 6]
    > reload raider
      Raider reloads.
    > reload mark
      Mark reloads.
      = mark: gear [Gun,Gun,Any 1]
    > reload mark
      Refused: The gun is full.
    > draw mark {weapon:1}
      Mark draws a gun.
    > reload mark
      Refused: The gun is full.
    > edit mark {set:{items:[{kind:ammunition,name:Sharp,piercing:1,count:3}]}}
      Mark has a change of items. (own side)
      = mark: gear [Gun,Gun,Sharp 3]
    > reload mark
      Mark reloads.
      = mark: gear [Gun,Gun Sharp,Sharp 3]
    > draw mark
      Mark puts the weapon away.
      = mark: holds none
    > reload mark {force:true}
      Refused: Mark has no firearm in hand."
  `);
});

test('a crossbow takes three turns running, though its owner may walk', () => {
  const fight = alone('core', {
    weapons: [{ ...gun(), name: 'Crossbow', clip: 1, loaded: 0, reloadTurns: 3 }],
  }).start('mark');
  expect(
    story(
      fight,
      'reload mark',
      'end-turn',
      'go-prone mark',
      'end-turn',
      'reload mark',
      'move mark',
      'end-turn',
      'reload mark',
    ),
  ).toMatchInlineSnapshot(`
    "> reload mark
      Mark is reloading: turn 1 of 3.
      = mark: conditions [Reloading (fight)]
    > end-turn
      Round 2.
      Mark's turn.
    > go-prone mark
      Mark goes prone.
      = mark: conditions [Prone (scene)]
    > end-turn
      Round 3.
      Mark's turn.
    > reload mark
      Mark is reloading: turn 1 of 3.
      = mark: conditions [Prone (scene),Reloading (fight)]
    > move mark
      Mark moves.
    > end-turn
      Round 4.
      Mark's turn.
    > reload mark
      Mark is reloading: turn 2 of 3."
  `);
  expect(effects(fight, 'mark')).toMatchInlineSnapshot(`
    "Prone: Attacks from a distance are at -2, and close ones at +2.
    Reloading: 2 turns spent on it so far."
  `);
  expect(
    story(
      fight,
      'end-turn',
      'reload mark',
      'end-fight',
      ['attack mark mark', { force: true }],
      ['smash mark', { durability: 9 }],
      'reload mark',
    ),
  ).toMatchInlineSnapshot(`
    "> end-turn
      Round 5.
      Mark's turn.
    > reload mark
      Mark reloads.
      = mark: conditions [Prone (scene)]; gear [Crossbow]
    > end-fight
      The fight is over.
    > attack mark mark {force:true}
      Refused: Nobody attacks themselves.
    > smash mark {durability:9}
      Mark attacks the object.
      Mark rolls to smash: 1 success. [Dexterity 2, No dots in Firearms -1, Crossbow 2]
      1 damage against Durability 9: 0 to its Structure. (own side)
      = mark: gear [Crossbow 0]
    > reload mark
      Mark reloads.
      = mark: gear [Crossbow]"
  `);
});

test('gear is handed over, in reach once a fight is on, and not past what can be carried', () => {
  const fight = scene({
    rules: { preset: 'core', with: ['strength-level'] },
    cast: {
      a: {
        at: [0, 0],
        weapons: ['knife', 'club', 'sword', { name: 'Claws', kind: 'natural' }],
        armor: ['helmet', 'kevlar-vest'],
        items: [
          { id: 'molotov', count: 3 },
          { id: 'bolts', count: 2 },
          { kind: 'other', name: 'Anvil', weight: 70 },
        ],
      },
      b: { at: [9, 0], items: ['dynamite', 'molotov'] },
    },
  });
  expect(
    story(
      fight,
      'give a b',
      ['give a a', { item: 0 }],
      ['give a b', { item: 0, count: 4 }],
      ['give a b', { weapon: 'claws' }],
      ['give a b', { item: 0, count: 1 }],
      ['give a b', { item: 'anvil' }],
      ['give b a', { item: 'anvil' }],
      ['give a b', { item: 0 }],
      ['give a b', { item: 'bolts', armor: 'kevlar-vest' }],
      ['draw a', { weapon: 1 }],
      ['give a b', { weapon: 2 }],
      ['give a b', { weapon: 'knife' }],
      ['give a b', { weapon: 0 }],
      ['start-fight', { order: ['a', 'b'] }],
      ['give a b', { armor: 0 }],
    ),
  ).toMatchInlineSnapshot(`
    "> give a b
      Refused: Choose what to hand over.
    > give a a {item:0}
      Refused: Choose someone else.
    > give a b {item:0,count:4}
      Refused: There are only 3.
    > give a b {weapon:claws}
      Refused: That cannot be handed over.
    > give a b {item:0,count:1}
      A hands B: 1 x Molotov.
      = a: gear [Knife,Club,Sword,Claws,Helmet,Kevlar vest,Molotov 2,Bolts 2,Anvil 1]
      = b: gear [Dynamite 1,Molotov 2]
    > give a b {item:anvil}
      A hands B: 1 x Anvil.
      = a: gear [Knife,Club,Sword,Claws,Helmet,Kevlar vest,Molotov 2,Bolts 2]
      = b: gear [Dynamite 1,Molotov 2,Anvil 1]
    > give b a {item:anvil}
      Refused: That is more than they can carry.
    > give a b {item:0}
      Refused: That is more than they can carry.
    > give a b {item:bolts,armor:kevlar-vest}
      Refused: That is more than they can carry.
    > draw a {weapon:1}
      A draws a club.
      = a: holds Club
    > give a b {weapon:2}
      Refused: That is more than they can carry.
    > give a b {weapon:knife}
      A hands B: Knife.
      = a: gear [Club,Sword,Claws,Helmet,Kevlar vest,Molotov 2,Bolts 2]
      = b: gear [Knife,Dynamite 1,Molotov 2,Anvil 1]
    > give a b {weapon:0}
      Refused: That is more than they can carry.
    > start-fight {order:[a,b]}
      A fight begins.
      A's turn.
    > give a b {armor:0}
      Refused: The target is 9 m away, out of reach."
  `);
});

test('a load slows and hinders, and lifting runs off the chart', () => {
  const fight = alone('core', { load: 76, attributes: { strength: 2 } });
  expect(
    story(
      fight,
      ['roll mark', { pool: 'dex + wits' }],
      ['roll mark', { pool: 'wits' }],
      ['lift mark', { successes: 13 }],
      ['lift mark', { successes: 14, modifier: 1 }],
    ),
  ).toMatchInlineSnapshot(`
    "> roll mark {pool:dex + wits}
      Mark rolls: 1 success. [Dexterity 2, Wits 2, Carrying 76 lb -2]
    > roll mark {pool:wits}
      Mark rolls: 1 success. [Wits 2]
    > lift mark
      Mark rolls to lift: 13 successes, exceptional. [Strength 2, Stamina 2, Carrying 76 lb -2]
      Mark reaches row 15 of the lifting chart: 6,000 lb.
    > lift mark {modifier:1}
      Mark rolls to lift: 14 successes, exceptional. [Strength 2, Stamina 2, Carrying 76 lb -2, Modifier 1]
      Mark reaches row 16 of the lifting chart: past the chart's 6,000 lb; the GM decides."
  `);
  expect(fight.ask({ ask: 'sheet', who: 'mark' }).derived).toMatchObject({
    speed: { value: 7 },
    defense: { value: 2 },
  });
});

test('a sheet warns of a misspelt merit and of too many contacts', () => {
  const fight = alone('core', {
    merits: { gaint: 4, contacts: 1, 'eidetic-memory': 2 },
    contacts: ['Police', 'Press'],
  });
  expect(fight.ask({ ask: 'sheet', who: 'mark' }).warnings).toEqual([
    'The merit "Gaint" does nothing. Did you mean Giant?',
    'Contacts has more fields than dots.',
  ]);
  expect(
    fight.do({ do: 'edit', who: 'mark', set: { merits: { contacts: 2 } } }).ask({ ask: 'sheet', who: 'mark' })
      .warnings,
  ).toEqual([]);
});

test('a full gun has nothing to swap to when the other box is empty', () => {
  const items = ['pistol-rounds', { id: 'piercing-pistol-rounds', count: 0 }];
  const fight = scene({ rules: 'core', cast: { mark: { weapons: ['light-pistol'], items } } });
  expect(story(fight, 'reload mark')).toContain('Refused: The light pistol is full.');
});
