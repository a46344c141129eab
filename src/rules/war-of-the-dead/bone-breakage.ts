import {
  categoryOf,
  defineCondition,
  definePrompt,
  defineRule,
  is,
  stunned,
  untilNextActionLost,
  type Character,
  type Id,
  type Purpose,
} from '../../engine/surface.ts';

interface Limb {
  readonly side: 'main' | 'off';
}

const lasting = { until: 'story', visible: true } as const;

const brokenArm = defineCondition<Limb>({
  id: 'broken-arm',
  label: ({ side }) => (side === 'main' ? 'Broken arm' : 'Broken off arm'),
  effect: '-1 to attacks and skills that use that arm.',
  byHand: { side: 'main' },
  ...lasting,
});
const brokenLeg = defineCondition<Limb>({
  id: 'broken-leg',
  label: 'Broken leg',
  effect: '-1 to Speed, and to Athletics for running, jumping or swimming.',
  byHand: { side: 'main' },
  ...lasting,
});
const brokenRib = defineCondition<Limb>({
  id: 'broken-rib',
  label: 'Broken rib',
  effect: '-1 to Stamina rolls for running, holding breath and like exertions.',
  byHand: { side: 'main' },
  ...lasting,
});
const brokenSkull = defineCondition<Limb>({
  id: 'broken-skull',
  label: 'Broken skull',
  effect: '-1 to any pool with a Mental attribute or skill.',
  byHand: { side: 'main' },
  ...lasting,
});

const BONES = [
  { id: 'arm', label: 'Weapon arm', kind: brokenArm, side: 'main' },
  { id: 'off-arm', label: 'Off arm', kind: brokenArm, side: 'off' },
  { id: 'leg', label: 'Leg', kind: brokenLeg, side: 'main' },
  { id: 'other-leg', label: 'Other leg', kind: brokenLeg, side: 'off' },
  { id: 'rib', label: 'Rib', kind: brokenRib, side: 'main' },
  { id: 'skull', label: 'Skull', kind: brokenSkull, side: 'main' },
] as const;

const ON_FOOT: readonly (Purpose | undefined)[] = ['running', 'jumping', 'swimming'];

function isBroken(who: Character, { kind, side }: (typeof BONES)[number]): boolean {
  return kind.allOn(who).some(({ data }) => data.side === side);
}

const whichBone = definePrompt<{ who: Id; target: Id }>({
  id: 'bone',
  standing: { label: 'When a bone breaks', options: BONES.map(({ id, label }) => ({ id, label })) },
  ask(game, data) {
    const target = game.get(data.target);
    if (target.status === 'dead') return undefined;
    return {
      who: game.get(data.who),
      text: (name) => `Which of ${name(target)}'s bones breaks?`,
      options: BONES.map((bone) => ({
        id: bone.id,
        label: bone.label + (isBroken(target, bone) ? ' (already broken)' : ''),
      })),
    };
  },
  answer(game, data, { choice }) {
    const target = game.get(data.target);
    const bone = BONES.find(({ id }) => id === choice) ?? BONES[0];
    if (!isBroken(target, bone)) game.give(target, bone.kind, { side: bone.side });
    game.say('condition', target, (name) => `${name(target)}'s ${bone.label.toLowerCase()} breaks.`);
    if (bone.kind !== brokenSkull || target.status !== 'up' || stunned.on(target)) return;
    game.give(target, stunned, null, { left: untilNextActionLost(game, target) });
    game.say('condition', target, (name) => `${name(target)} is stunned.`);
  },
});

export const boneBreakage = defineRule({
  id: 'bone-breakage',
  summary:
    'An exceptional blunt or unarmed hit breaks a bone, which the attacker picks, until the story ends.',
  details: [
    'An arm is -1 to whatever uses it. A leg is -1 to Speed and to Athletics for running, jumping and swimming.',
    'A rib is -1 to Stamina for running, holding breath and the like. A skull stuns for a turn, and is -1 to Mental rolls.',
  ],
  readings: [
    'It takes five rolled successes, not five damage, and some of the blow must reach the target. The inorganic have no bones.',
    'Left and right limbs are separate, and the same bone does not stack. An arm counts if it holds the weapon or the task takes both, as grappling, first aid and lifting do.',
    'Lifting is an exertion. The skull applies once to any pool with a Mental attribute or skill. A bone stays broken after the boxes heal.',
  ],
  spares: true,
  conditions: [brokenArm, brokenLeg, brokenRib, brokenSkull],
  steps: [whichBone],
  afterHit(game, { attack, attacker, target, roll }) {
    if (
      roll.outcome !== 'exceptional' ||
      attack.weapon.kind !== 'blunt' ||
      is(target, 'inorganic') ||
      game.exempt(target)
    )
      return;
    game.next(whichBone({ who: attacker.id, target: target.id }));
  },
  pool(_game, pool) {
    const { who, task } = pool;
    if (who.conditions.length === 0) return;
    const { arms, purpose, traits } = task;
    for (const { data } of brokenArm.allOn(who)) {
      if (arms === 'both' || arms === data.side)
        pool.add(-1, data.side === 'main' ? 'Broken arm' : 'Broken off arm');
    }
    if (ON_FOOT.includes(purpose) && traits.includes('athletics'))
      pool.add(-brokenLeg.allOn(who).length, 'Broken leg');
    if (purpose && traits.includes('stamina') && brokenRib.on(who)) pool.add(-1, 'Broken rib');
    if (brokenSkull.on(who) && traits.some((trait) => categoryOf(trait) === 'mental'))
      pool.add(-1, 'Broken skull');
  },
  figure(_game, who, figure, tally) {
    if (figure === 'speed' && brokenLeg.on(who)) tally.add(-brokenLeg.allOn(who).length, 'Broken leg');
  },
});
