import { z } from 'zod';
import { inRange, rangesOf, readyWeapon, whyCannotShoot } from '../../engine/character/weapons.ts';
import { situationOf } from '../../engine/combat/situation.ts';
import { perform, whyHeldUp, whyNot } from '../../engine/combat/take-action.ts';
import { endTurn } from '../../engine/combat/turns.ts';
import { gap, inReach, REACH_YARDS } from '../../engine/ground/reach.ts';
import { LIMITS } from '../../engine/input/limits.ts';
import * as f from '../../engine/input/values.ts';
import { listed, plural } from '../../engine/input/words.ts';
import { knowsOf } from '../../engine/knowledge/awareness.ts';
import { sideSees } from '../../engine/knowledge/side-memory.ts';
import { strideOf } from '../../engine/movement/walk.ts';
import { defineAction } from '../../engine/rulebook/action.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import { defineStep, type StepKind } from '../../engine/rulebook/step.ts';
import type { Character, Id } from '../../engine/state/state.ts';
import { YARD } from '../../geometry/point.ts';
import { attack } from './attacks.ts';
import { reload } from './gear.ts';
import { grapple, grappling, immobilized, teethOf, wrestle } from './grapple.ts';
import { followPath, pathToward } from './movement.ts';

/** The nearest enemy that it knows of, those still standing first. Without positions, the one least set upon. */
export function preyOf(game: Game, who: Character, among?: readonly Id[]): Character | undefined {
  let prey: Character | undefined;
  let best = Infinity;
  for (const other of game.state.cast) {
    if (
      other.side === who.side ||
      other.status === 'dead' ||
      !(among ? among.includes(other.id) : knowsOf(who, other))
    )
      continue;
    const cost = (gap(who, other) ?? other.attackers.length) + (other.status === 'up' ? 0 : LIMITS.metres);
    if (cost < best) [prey, best] = [other, cost];
  }
  return prey;
}

interface Onslaught {
  readonly who: Id;
  readonly target: Id;
  /** Those with a bite grab, so as to use it. */
  readonly grab: boolean;
}

const setUpon = defineStep<Onslaught>('set-upon', (game, { who: id, target: targetId, grab }) => {
  const who = game.get(id);
  const target = game.get(targetId);
  if (whyNot(game, who, attack) || target.status === 'dead') return;
  const weapon = readyWeapon(who);
  if (weapon.kind === 'firearm') {
    if (!whyCannotShoot(who)) {
      if (inRange(gap(who, target), rangesOf(who, weapon, false)))
        perform(game, attack, who, { target: targetId });
    } else if (!whyNot(game, who, reload)) perform(game, reload, who, {});
    return;
  }
  if (!inReach(who, target)) return;
  const canGrab =
    grab && teethOf(who) && target.status === 'up' && situationOf(game, who, target).cover?.level !== 'total';
  perform(game, canGrab ? grapple : attack, who, { target: targetId });
});

/** One creature's whole turn, by instinct: bite what it holds, or else close on its prey and attack. */
export function pressAttack(game: Game, who: Character, grab: boolean, among?: readonly Id[]): void {
  if (who.status !== 'up' || whyHeldUp(game, who)) return;
  if (grappling.on(who)) {
    if (whyNot(game, who, wrestle)) return;
    const free = !immobilized.on(who);
    return perform(game, wrestle, who, { hold: !free ? 'break-free' : teethOf(who) ? 'bite' : 'damage' });
  }
  const prey = preyOf(game, who, among);
  if (!prey) return;
  if (who.at && prey.at && readyWeapon(who).kind !== 'firearm' && !inReach(who, prey)) {
    const { walk, run } = strideOf(game, who);
    const near = (gap(who, prey) ?? 0) <= walk + REACH_YARDS * YARD;
    const path = pathToward(game, who.at, prey.at, near ? walk : run);
    if (path) followPath(game, who, path);
  }
  game.next(setUpon({ who: who.id, target: prey.id, grab }));
}

interface Horde {
  readonly members: readonly Id[];
  readonly round: number;
  readonly grab: boolean;
  readonly targets: readonly Id[] | undefined;
  /** Each character's wounds and attackers before it began, for the summary. */
  readonly before: Readonly<Record<Id, readonly [wounds: number, attackers: number]>>;
  readonly attacks: Readonly<Record<Id, number>>;
}

function summarize(game: Game, { members, before, attacks }: Horde): void {
  const pack = members.flatMap((id) => game.find(id) ?? []);
  const watched =
    pack.find((member) => game.state.cast.some((c) => c.player && sideSees(game.state, c.side, member))) ??
    pack[0];
  if (watched)
    game.say('summary', watched, (_name, ours) =>
      ours(watched) ? `A horde of ${pack.length} takes its turn.` : 'The horde takes its turn.',
    );
  for (const who of game.state.cast) {
    const wounds = who.wounds.slice(before[who.id]?.[0] ?? who.wounds.length);
    const news = [
      ...(attacks[who.id] ? [`is attacked ${plural(attacks[who.id] ?? 0, 'time')}`] : []),
      ...(wounds.length > 0
        ? [`takes ${listed(wounds.map(({ amount, type }) => `${amount} ${type}`))}`]
        : []),
    ];
    if (news.length === 0) continue;
    if (grappling.on(who)) news.push('is held');
    if (who.status !== 'up') news.push(`is ${who.status}`);
    game.say('summary', who, (name) => `${name(who)} ${listed(news)}.`);
  }
}

/** Attacks are counted before the turn ends, since the round may end with it. */
const hordeMemberDone = defineStep<Horde>('horde-member-done', (game, horde) => {
  const attacks = { ...horde.attacks };
  for (const who of game.state.cast) {
    const fresh = who.attackers
      .slice(horde.before[who.id]?.[1] ?? 0)
      .filter((a) => horde.members.includes(a.who));
    if (fresh.length > 0) attacks[who.id] = fresh.length;
  }
  if (!game.state.fight) return;
  endTurn(game, { skipIdle: true });
  game.next(hordeTurn({ ...horde, attacks }));
});

const hordeTurn: StepKind<Horde> = defineStep('horde-turn', (game, horde) => {
  const { current, round } = game.state.fight ?? { current: null, round: 0 };
  if (current === null || round !== horde.round || !horde.members.includes(current))
    return summarize(game, horde);
  pressAttack(game, game.get(current), horde.grab, horde.targets);
  game.next(hordeMemberDone(horde));
});

const horde = defineAction({
  id: 'horde',
  label: 'Horde turn',
  group: 'attack',
  help: 'Each of this group closes on the nearest enemy that it knows of and attacks, and their turns end.',
  cost: 'move',
  gmOnly: true,
  whileHeld: true,
  input: { targets: z.array(f.key).max(LIMITS.fighters).optional(), claws: z.boolean().optional() },
  fields: () => [
    { name: 'targets', label: 'Only after', type: 'characters', among: 'enemies' },
    { name: 'claws', label: 'Claw, and do not grab', type: 'flag' },
  ],
  why: (game) => (game.state.fight ? undefined : 'No fight is on.'),
  run(game, leader, input) {
    const { cast, fight } = game.state;
    const targets = input.targets?.length
      ? input.targets.map((id, i) => game.get(id, 'targets', i).id)
      : undefined;
    const members = cast.filter(
      (who) => who === leader || (who.group !== null && who.group === leader.group && who.status !== 'dead'),
    );
    const before = Object.fromEntries(
      cast.map((who) => [who.id, [who.wounds.length, who.attackers.length] as const]),
    );
    game.next(
      hordeTurn({
        members: members.map(({ id }) => id),
        round: fight?.round ?? 0,
        grab: !input.claws,
        targets,
        before,
        attacks: {},
      }),
    );
  },
});

export const hordes: RulePart = { actions: [horde], steps: [hordeTurn, hordeMemberDone, setUpon] };
