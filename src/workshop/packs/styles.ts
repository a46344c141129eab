import type { DataOption, Pack } from '../form.ts';

const BRAWL = "weapon.is('brawl')";
const PAIRED = "weapon.is('melee') && me.carries('melee') >= 2";
const KNIFE = "weapon.is('blade') && weapon.size <= 2";
const BOLT = "(weapon.id == 'rifle' || weapon.is('bolt') || weapon.is('break'))";
const AIMED = "attack.style == 'shot' && line('Aim') > 0";
/** What the target's Defense takes off the pool. */
const DEFENSE = "-(line('Defense') + line('Dodging') + line('Kept off'))";
const HIDING = "-(line('Concealment') + line('Cover'))";
/** -1 for the second attack, -2 for the third, and so on. */
const WORSENING = '-attack.earlier';
const STYLE = [1, 2, 3, 4, 5];

function twoAttacks(id: string, name: string, dots: number, test: string): DataOption {
  return { id, name, for: { dots }, if: test, noDefense: true, extra: { attacks: 1 }, add: WORSENING };
}

function lethalBlow(id: string, name: string): DataOption {
  return { id, name, for: { dots: 5 }, if: BRAWL, willpower: true, type: 'lethal' };
}

export const styles: Pack['rules'] = [
  {
    id: 'boxing',
    text: "1: Brawl successes of at least the target's Size cost it its next action. 2: Defense against Brawl uses the higher of Dexterity and Wits. 3: two attacks on one target, the second at -1, with no Defense. 4: a haymaker, with no Defense; damage of at least Size calls for a Stamina roll, or as many turns out cold. 5: a lethal blow, for a point of Willpower.",
    for: { merit: 'boxing' },
    merit: { dots: STYLE, needs: 'me.strength >= 3 && me.stamina >= 2 && me.brawl >= 2' },
    conditions: [
      {
        id: 'out-cold',
        text: 'No action and no Defense.',
        until: 'turn-end',
        visible: true,
        costsTurn: true,
        noDefense: true,
      },
    ],
    options: [
      twoAttacks('combination', 'Combination blows', 3, BRAWL),
      { id: 'haymaker', for: { dots: 4 }, if: BRAWL, noDefense: true },
      lethalBlow('brutal-blow', 'Brutal blow'),
    ],
    effects: [
      {
        when: 'hit',
        if: "roll.uses('brawl') && roll.successes >= other.size && attack.style != 'grapple'",
        then: [{ give: 'stunned', to: 'other' }],
      },
      {
        when: 'defense',
        for: { dots: 2 },
        if: "roll.uses('brawl')",
        then: [{ add: 'max(me.dexterity, me.wits) - min(me.dexterity, me.wits)' }],
      },
      {
        when: 'hit',
        name: 'Haymaker',
        if: "attack.uses('haymaker') && damage.amount >= other.size",
        then: [
          {
            roll: ['stamina'],
            to: 'other',
            kind: 'stay-conscious',
            failure: [{ give: 'out-cold', turns: 'damage.amount', to: 'other' }],
          },
        ],
      },
    ],
  },
  {
    id: 'kung-fu',
    name: 'Kung Fu',
    text: "1: a Brawl attack's penalty for a called shot or for armor is 1 less. 2: armor 1 against bashing. 3: an attack at -2 for +2 Defense this round. 4: Dexterity - 2 further attacks on one target, at -1, -2 and -3, with no Defense. 5: a lethal strike, for a point of Willpower.",
    for: { merit: 'kung-fu' },
    merit: {
      dots: STYLE,
      needs: 'me.strength >= 2 && me.dexterity >= 2 && me.stamina >= 2 && me.brawl >= 2',
    },
    conditions: [{ id: 'on-guard', text: '+2 Defense.', until: 'round', visible: true }],
    options: [
      { id: 'defensive-attack', for: { dots: 3 }, if: BRAWL, add: -2, then: [{ give: 'on-guard' }] },
      {
        id: 'whirlwind',
        name: 'Whirlwind strike',
        for: { dots: 4 },
        if: `${BRAWL} && me.dexterity > 2`,
        noDefense: true,
        extra: { attacks: 'me.dexterity - 2' },
        add: WORSENING,
      },
      lethalBlow('lethal-strike', 'Lethal strike'),
    ],
    effects: [
      {
        when: 'attack',
        if: "roll.uses('brawl') && (attack.calledPenalty > 0 || attack.armor > weapon.piercing)",
        then: [{ add: 1 }],
      },
      {
        when: 'attacked',
        name: 'Iron skin',
        for: { dots: 2 },
        if: "attack.wounds && weapon.type == 'bashing' && !attack.uses('brutal-blow') && !attack.uses('lethal-strike') && attack.armor == 0 && weapon.piercing == 0",
        then: [{ add: -1 }],
      },
      {
        when: 'hurt',
        name: 'Iron skin',
        for: { dots: 2 },
        if: "damage.source == 'fall' && damage.type == 'bashing' && me.armor == 0",
        then: [{ add: -1 }],
      },
      { when: 'defense', name: 'Defensive attack', for: { condition: 'on-guard' }, then: [{ add: 2 }] },
    ],
  },
  {
    id: 'two-weapons',
    name: 'Two Weapons',
    text: '1: a dodge does not drop until the attacks outnumber Weaponry. 2: an attack at -2 for +2 Defense this round. 3: two attacks on one target, the second at -1, with no Defense. 4: the same on two targets within Speed of each other.',
    for: { merit: 'two-weapons' },
    merit: { dots: [1, 2, 3, 4], needs: 'me.dexterity >= 3 && me.weaponry >= 3' },
    conditions: [{ id: 'deflecting', text: '+2 Defense.', until: 'round', visible: true }],
    options: [
      {
        id: 'deflect',
        name: 'Deflect and thrust',
        for: { dots: 2 },
        if: PAIRED,
        add: -2,
        then: [{ give: 'deflecting' }],
      },
      twoAttacks('focused-attack', 'Focused attack', 3, PAIRED),
      {
        ...twoAttacks('fluid-attack', 'Fluid attack', 4, PAIRED),
        extra: { attacks: 1, spread: 'me.speed * 0.9144' },
      },
    ],
    effects: [
      {
        when: 'attacked',
        if: "me.has('dodging') && me.weapon.is('melee') && me.carries('melee') >= 2",
        then: [{ add: "min(0, max(0, me.defended + 1 - me.weaponry) - line('Defense spent'))" }],
      },
      { when: 'defense', name: 'Deflect and thrust', for: { condition: 'deflecting' }, then: [{ add: 2 }] },
    ],
  },
  {
    id: 'combat-marksmanship',
    name: 'Combat Marksmanship',
    text: '1: Firearms is added to initiative, with a gun in hand. 2: one reload a turn takes no action, by magazine or speedloader. 3: short bursts from lever, pump and semi-automatic guns. 4: a target at close range has no Defense against a shot. 5: Composure - 2 further shots, at -1, -2 and -3, and -1 more off the first target, with no Defense.',
    for: { merit: 'combat-marksmanship' },
    merit: {
      dots: STYLE,
      needs: 'me.strength >= 2 && me.dexterity >= 2 && me.composure >= 3 && me.firearms >= 2',
    },
    conditions: [{ id: 'reloaded', text: "This turn's free reload is used.", until: 'round', quiet: true }],
    options: [
      {
        id: 'double-tap',
        for: { dots: 3 },
        if: `weapon.is('gun') && !weapon.is('automatic') && !weapon.is('revolver') && !${BOLT}`,
        rounds: 3,
        add: 'attack.earlier == 0 ? 1 : 0',
      },
      {
        id: 'rapid-fire',
        for: { dots: 5 },
        if: `weapon.is('gun') && me.composure > 2 && !${BOLT}`,
        noDefense: true,
        extra: { attacks: 'me.composure - 2', spread: 100_000 },
        add: `${WORSENING} - (attack.switched ? 1 : 0)`,
      },
    ],
    effects: [
      { when: 'initiative', if: "me.weapon.is('gun')", then: [{ add: 'me.firearms' }] },
      {
        when: 'cost',
        for: { dots: 2 },
        if: "action == 'reload' && !me.has('reloaded') && me.weapon.is('gun') && !me.weapon.is('shotgun') && me.weapon.id != 'rifle'",
        then: [{ waive: true }],
      },
      { when: 'acted', for: { dots: 2 }, if: "action == 'reload' && fighting", then: [{ give: 'reloaded' }] },
      { when: 'attack', for: { dots: 4 }, if: "attack.style == 'shot'", then: [{ add: DEFENSE }] },
    ],
  },
  {
    id: 'sniping',
    text: "1: aiming a gun gives up to Composure + 1, or + 2 with a bolt, break or lever action; Perception through optics is +2. 2: a rifle's ranges gain 5, 10 and 15 yards for each dot of Wits. 3: an aimed shot ignores Resolve points of wound, fatigue, drug and weather penalties. 4: it halves the penalties for concealment and for shooting into a melee. 5: for a point of Willpower, it adds the rifle's rating to a hit and not to the pool.",
    for: { merit: 'sniping' },
    merit: {
      dots: STYLE,
      needs: 'me.dexterity >= 3 && me.resolve >= 3 && me.firearms >= 3 && me.stealth >= 2',
    },
    options: [
      {
        id: 'one-shot',
        name: 'One shot, one kill',
        for: { dots: 5 },
        if: "weapon.is('rifle') && me.has('aiming') && ruling('weapon-rating') != 'damage'",
        willpower: true,
        add: '-weapon.dice',
      },
    ],
    effects: [
      {
        when: 'aim',
        if: "me.weapon.is('gun')",
        then: [
          {
            add: `max(0, me.composure + (${BOLT.replaceAll('weapon', 'me.weapon')} || me.weapon.is('lever') ? 2 : 1) - total)`,
          },
        ],
      },
      { when: 'pool', if: 'roll.optics', then: [{ add: 2 }] },
      { when: 'range', for: { dots: 2 }, if: "weapon.is('rifle')", then: [{ add: '5 * band * me.wits' }] },
      {
        when: 'attack',
        name: 'Focused shot',
        for: { dots: 3 },
        if: AIMED,
        then: [
          {
            add: "max(0, min(me.resolve, -(line('Wounds') + line('Iron Stamina') + line('Fatigue') + line('Drug') + line('Weather'))))",
          },
        ],
      },
      {
        when: 'attack',
        name: 'Tactical intervention',
        for: { dots: 4 },
        if: AIMED,
        then: [{ add: `(${HIDING} + 1) / 2 + (1 - line('Avoiding')) / 2` }],
      },
      {
        when: 'damage',
        name: 'One shot, one kill',
        if: "attack.uses('one-shot')",
        then: [{ add: 'weapon.dice' }],
      },
    ],
  },
  {
    id: 'spetsnaz-knife-fighting',
    name: 'Spetsnaz Knife Fighting',
    text: "With a blade of up to Size 2. 1: Weaponry stands in for Composure in initiative. 2: the target's Defense is 1 less, every other turn. 3: piercing 1, and a called shot's penalty is 1 less. 4: two attacks on one target, the second at -1, for -1 Defense against the next attack.",
    for: { merit: 'spetsnaz-knife-fighting' },
    merit: { dots: [1, 2, 3, 4], needs: 'me.dexterity >= 3 && me.weaponry >= 2' },
    conditions: [
      { id: 'feinted', text: 'Has feinted in this round or the last.', until: 'round', quiet: true },
      { id: 'overreached', text: '-1 Defense against the next attack.', until: 'fight', visible: true },
    ],
    options: [
      {
        id: 'slash-and-stab',
        for: { dots: 4 },
        if: KNIFE,
        extra: { attacks: 1 },
        add: WORSENING,
        then: [{ give: 'overreached' }],
      },
    ],
    effects: [
      {
        when: 'initiative',
        if: KNIFE.replaceAll('weapon', 'me.weapon'),
        then: [{ add: 'max(0, me.weaponry - me.composure)' }],
      },
      {
        when: 'attack',
        name: 'Advantageous angle',
        for: { dots: 2 },
        if: `${KNIFE} && attack.style == 'close' && !me.has('feinted')`,
        then: [{ add: `min(1, ${DEFENSE})` }],
      },
      {
        when: 'after-attack',
        for: { dots: 2 },
        if: `${KNIFE} && attack.style == 'close' && fighting && !me.has('feinted')`,
        then: [{ give: 'feinted', turns: 2 }],
      },
      {
        when: 'attack',
        name: 'Vital attack',
        for: { dots: 3 },
        if: KNIFE,
        then: [{ add: '(attack.armor > weapon.piercing ? 1 : 0) + min(1, attack.calledPenalty)' }],
      },
      { when: 'defense', name: 'Slash and stab', for: { condition: 'overreached' }, then: [{ add: -1 }] },
      { when: 'after-attacked', for: { condition: 'overreached' }, then: [{ drop: 'overreached' }] },
    ],
  },
  {
    id: 'police-tactics',
    name: 'Police Tactics',
    text: "1: +2 in a grapple to immobilize or disarm. 2: taking one's weapon needs as many successes as one's Weaponry. 3: cuffing is a move in a grapple: one wrist, or both on an exceptional success.",
    for: { merit: 'police-tactics' },
    merit: {
      dots: [1, 2, 3],
      needs: 'me.strength >= 2 && me.dexterity >= 2 && me.stamina >= 2 && me.brawl >= 2 && me.weaponry >= 1',
    },
    conditions: [
      {
        id: 'cuffed',
        text: 'In handcuffs. The GM rules on what that prevents.',
        stages: ['one wrist', 'both wrists'],
        visible: true,
      },
    ],
    actions: [
      {
        id: 'cuff',
        text: "In a grapple: Strength + Brawl, less the other's Strength, cuffs one wrist, or both on an exceptional success.",
        for: { dots: 3 },
        target: 'grappled',
        then: [
          {
            roll: ['strength', 'brawl', '-other.strength'],
            label: "The other's Strength",
            kind: 'cuffing',
            success: [{ worsen: 'cuffed', to: 'other' }],
            exceptional: [{ give: 'cuffed', stage: 2, to: 'other' }],
          },
        ],
      },
    ],
    effects: [
      {
        when: 'attack',
        if: "attack.style == 'grapple' && roll.kind in ['immobilize', 'disarm']",
        then: [{ add: 2 }],
      },
      { when: 'attacked', for: { dots: 2 }, if: "roll.kind == 'disarm'", then: [{ needs: 'me.weaponry' }] },
    ],
  },
];
