import {
  defineAction,
  defineCondition,
  defineOutcome,
  defineRule,
  inputs,
  plural,
  refuse,
  requireReach,
  rollsAllowed,
  woundPenalty,
  z,
  type Id,
  type OwnPool,
} from '../../engine/surface.ts';

const TRAITS = ['dexterity', 'medicine'] as const;
const MARGIN_FOR_A_CHAPTER = 5;

interface Progress {
  readonly goal: number;
  readonly total: number;
  readonly rolls: number;
}

const underWay = defineCondition<Progress>({
  id: 'being-patched-up',
  label: 'Being patched up',
  effect: ({ total, goal }) => `${total} of ${plural(goal, 'success', 'successes')} so far.`,
  until: 'scene',
});
const patched = defineCondition<{ amount: number }>({
  id: 'patched-up',
  label: 'Patched up',
  effect: ({ amount }) => `Ignores up to ${amount} of the wound penalty.`,
  until: 'scene',
  byHand: { amount: 3 },
});
const botched = defineCondition({
  id: 'botched-patch-up',
  label: 'Botched patch-up',
  effect: '-1 to every pool.',
  until: 'scene',
  byHand: null,
});
const usedUp = defineCondition({
  id: 'patch-up-used',
  label: 'Patch Up used',
  effect: 'Cannot be patched up again.',
  until: 'story',
  byHand: null,
});

const patchRolled = defineOutcome<{ target: Id; before: Progress; allowed: number }>(
  'patch-rolled',
  (game, roll, { target, before, allowed }) => {
    const patient = game.get(target);
    const tell = (news: string): void => game.say('private', patient, (name) => `${name(patient)} ${news}.`);
    const { goal } = before;
    const total = before.total + roll.successes;
    const rolls = before.rolls + 1;
    game.drop(patient, underWay);
    if (roll.outcome === 'dramatic') {
      game.give(patient, botched, null);
      game.give(patient, usedUp, null);
      tell('is only in more pain: -1 for the rest of the scene');
    } else if (total >= goal) {
      const until = total >= goal + MARGIN_FOR_A_CHAPTER ? 'chapter' : 'scene';
      game.give(patient, patched, { amount: goal }, { until });
      game.give(patient, usedUp, null);
      tell(`is patched up, and ignores ${goal} of the wound penalty until the ${until} ends`);
    } else if (rolls < allowed) {
      game.give(patient, underWay, { goal, total, rolls });
      tell(`has ${total} of the ${plural(goal, 'success', 'successes')} needed`);
    } else tell(`is no better after ${plural(rolls, 'roll')}, and the work must begin again`);
  },
);

function addEquipment(pool: OwnPool, facilities: boolean | undefined): void {
  const kits = pool.who.items.flatMap((item) =>
    item.kind === 'medical-kit' && item.count > 0 ? [item] : [],
  );
  const best = [...kits, ...(facilities ? [{ name: 'Surgical facilities', bonus: 3 }] : [])].sort(
    (a, b) => b.bonus - a.bonus,
  )[0];
  if (best) pool.add(best.bonus, best.name);
}

const upToFour = z.int().min(0).max(4).optional();

const patchUpAction = defineAction({
  id: 'patch-up',
  label: 'Patch Up',
  group: 'aid',
  help: 'Dexterity + Medicine + equipment, a roll a turn, until there is a success for each point of wound penalty.',
  cost: 'action',
  rolls: true,
  input: {
    target: inputs.key.optional(),
    /** The penalty to remove. Left out, all of it. */
    amount: z.int().min(1).max(3).optional(),
    facilities: z.boolean().optional(),
    lackOfTools: upToFour,
    badWeather: z.boolean().optional(),
    distraction: upToFour,
  },
  fields: () => [
    { name: 'target', label: 'Patient', type: 'character', among: 'friends', required: true },
    { name: 'amount', label: 'Penalty to remove (all, unless given)', type: 'number', min: 1, max: 3 },
    { name: 'facilities', label: 'Surgical facilities: +3', type: 'flag' },
    { name: 'lackOfTools', label: 'Lack of tools', type: 'number', min: 0, max: 4 },
    { name: 'badWeather', label: 'Bad weather: -2', type: 'flag' },
    {
      name: 'distraction',
      label: 'Distraction, from noise (1) to danger (4)',
      type: 'number',
      min: 0,
      max: 4,
    },
  ],
  run(game, medic, input) {
    const patient = game.get(input.target ?? medic.id, 'target');
    requireReach(game, medic, patient);
    if (patient.status === 'dead') refuse('The patient is dead.', 'target');
    if (usedUp.on(patient)) game.forbid('The patient has already had a Patch Up in this story.', 'target');
    const penalty = -woundPenalty(game, patient).total;
    if (penalty <= 0) refuse('The patient has no wound penalty.', 'target');
    if ((input.amount ?? 0) > penalty) refuse(`The wound penalty is only -${penalty}.`, 'amount');
    const begun = underWay.on(patient)?.data ?? { goal: penalty, total: 0, rolls: 0 };
    const pool = game.pool(medic, {
      kind: 'patch-up',
      traits: TRAITS,
      arms: 'both',
      specialty: input.specialty,
    });
    addEquipment(pool, input.facilities);
    pool.add(-(input.lackOfTools ?? 0), 'Lack of tools');
    pool.add(input.badWeather ? -2 : 0, 'Bad weather');
    pool.add(-(input.distraction ?? 0), 'Distraction');
    game.say(
      'action',
      medic,
      (name) => `${name(medic)} patches up ${patient === medic ? 'their own wounds' : name(patient)}.`,
      patient,
    );
    const before = { ...begun, goal: input.amount ?? begun.goal };
    game.roll(pool, patchRolled({ target: patient.id, before, allowed: rollsAllowed(game, medic, TRAITS) }), {
      by: input,
    });
  },
});

export const patchUp = defineRule({
  id: 'patch-up',
  name: 'Patch Up',
  summary: 'Extended first aid lifts wound penalties until the scene ends, once a story for each patient.',
  details: [
    'It is Dexterity + Medicine + equipment, one roll a turn, and needs a success for each point of penalty. Five successes more than that last the chapter.',
    'A dramatic failure leaves the patient at a further -1 for the scene.',
    "Surgeon's tools or a field kit give +1, a military kit +2 and facilities +3. Lack of tools is -1 to -4, bad weather -2, and distraction -1 to -4.",
  ],
  readings: [
    'Nothing lifts until the whole target is met, and later worsening still counts. It heals nothing and stops no bleeding.',
    "Completion or a dramatic failure uses up the patient's one for the story. Running out of rolls does not. Only the best equipment counts.",
  ],
  actions: [patchUpAction],
  conditions: [underWay, patched, botched, usedUp],
  steps: [patchRolled],
  woundPenalty(_game, who, tally) {
    tally.add(Math.min(patched.on(who)?.data.amount ?? 0, -tally.total), 'Patched up');
  },
  pool(_game, pool) {
    if (botched.on(pool.who)) pool.add(-1, 'Botched patch-up');
  },
});
