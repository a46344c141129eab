import { seededDice, type Dice, type ThrowRequest } from '../dice/port.ts';
import { flagged } from '../engine/character/conditions.ts';
import type { WorkingGame } from '../engine/play/working-game.ts';
import { CUSTOM } from '../engine/rulebook/rulebook.ts';
import type { Character, Id, State } from '../engine/state/state.ts';
import { everyPath, type BranchingDice, type Ends } from './branching.ts';
import { struckBy, type End, type Plan, type Trial } from './trial.ts';

/** One way to find how a plan can end. */
export interface Method {
  ends(plan: Plan, victim: Id | undefined): Ends<End>;
  /** No chance is out by more than this. */
  readonly margin: number;
  /** The plays that each estimate rests on, unless it is exact. */
  readonly sampled?: number;
}

/** Exact odds that are rougher than this are no better than an estimate. */
const ROUGHEST = 0.01;
const PLAYS = { most: 10_000, least: 10 };
const SEED = 2004;

export class OutOfReach extends Error {}

/** Whether a rule in code is on that the shortcuts below were not worked out for. */
function hasStrangeRule({ book, state }: Trial): boolean {
  const { on } = book.inForce(state.rules);
  return book.contents.sets[CUSTOM]?.some(({ id }) => on.has(id)) === true;
}

abstract class Exact implements Method {
  margin = 0;
  private coarseness = 0;

  constructor(protected readonly trial: Trial) {}

  abstract ends(plan: Plan, victim: Id | undefined): Ends<End>;

  protected paths({ damageOnly }: Plan, playOnce: (dice: BranchingDice) => End): Ends<End> {
    const withinBudget = (dice: BranchingDice): End => {
      if (this.trial.budget.used('exact') >= 1) throw new OutOfReach();
      return playOnce(dice);
    };
    const paths = everyPath(withinBudget, Math.max(this.coarseness, damageOnly ? 1 : 0));
    if (paths.truncation > ROUGHEST) throw new OutOfReach();
    if (damageOnly) return paths;
    this.coarseness = paths.coarseness;
    this.margin = Math.max(this.margin, paths.truncation);
    return paths;
  }
}

/**
 * Whether what comes of this roll can reach a third party. A data rule reads and changes only its two parties, so it
 * can carry one victim's luck to another only by way of an attacker who reacts to a blow, or to whose blow someone does.
 */
function entangles(game: WorkingGame, { who, target }: ThrowRequest): boolean {
  if (who === null || target === undefined) return false;
  return [who, target].some((id) => game.decide('reacts', game.get(id)));
}

/** Follows only the rolls that can change what becomes of one victim, which is known for our own rules alone. */
class VictimByVictim extends Exact {
  ends(plan: Plan, victim: Id | undefined): Ends<End> {
    const { trial } = this;
    const actor = trial.actor?.id ?? null;
    const playOnce = trial.player(plan, plan.damageOnly ? this.withoutBystanders() : trial.state, victim);
    const matters = (game: WorkingGame, request: ThrowRequest): boolean => {
      const { who, kind } = request;
      if (kind === 'perception') return who !== null && flagged(game, game.get(who), 'poised') !== undefined;
      if (plan.damageOnly && kind === 'nerve' && who !== actor) return false;
      const about = struckBy(request) ?? who;
      return about === victim || (kind !== 'blast' && about === actor);
    };
    // One attack's fright can tell on the next of the same action.
    const repeats = Boolean(trial.foresight.attack?.options?.length);
    return this.paths(plan, (dice) =>
      playOnce((game) => {
        let entangled = repeats;
        dice.matters = (request) => (entangled && request.kind !== 'perception') || matters(game, request);
        return {
          throw(request) {
            const reacted = entangles(game, request);
            entangled ||= reacted;
            return dice.throw(reacted ? { ...request, thresholds: undefined } : request);
          },
          die: () => dice.die(),
        };
      }),
    );
  }

  /** Copying a crowd, and asking who in it hears the shot, is most of a path's cost. Ranking by damage needs neither. */
  private withoutBystanders(): State {
    const { state, actor, victims } = this.trial;
    const attackers = new Set(state.cast.flatMap((who) => who.attackers.map((attacker) => attacker.who)));
    const involved = (who: Character): boolean =>
      who === actor || victims.has(who.id) || attackers.has(who.id) || who.conditions.length > 0;
    return { ...state, cast: state.cast.filter(involved) };
  }
}

/** Follows every count of successes of every roll, with everyone present, since an unknown rule may use any of it. */
class EveryRoll extends Exact {
  private readonly known = new Map<Plan, Ends<End>>();

  ends(plan: Plan): Ends<End> {
    const playOnce = this.trial.player(plan);
    const ends =
      this.known.get(plan) ?? this.paths(plan, (dice) => playOnce((game) => this.unabridged(dice, game)));
    this.known.set(plan, ends);
    return ends;
  }

  /** A path has successes but no faces, so a rule that looks for faces needs real throws. */
  private unabridged(dice: BranchingDice, game: WorkingGame): Dice {
    const strangers = game.book.contents.sets[CUSTOM];
    const faces = new Proxy([], {
      get(none, field) {
        if (strangers?.some(({ id }) => id === game.rule)) throw new OutOfReach();
        return Reflect.get(none, field);
      },
    });
    return {
      throw: (request) => ({ ...dice.throw({ ...request, thresholds: undefined }), faces }),
      die: () => dice.die(),
    };
  }
}

export function exactMethod(trial: Trial): Method {
  return hasStrangeRule(trial) ? new EveryRoll(trial) : new VictimByVictim(trial);
}

/** Plays with seeded dice. Every plan gets the same luck, and as many plays as the first had time for. */
export class Sampling implements Method {
  sampled = PLAYS.most;
  private readonly known = new Map<Plan, Ends<End>>();

  /** `plans` is how many will be asked about, which share the budget. */
  constructor(
    private readonly trial: Trial,
    private readonly plans: number,
  ) {}

  /** The widest that a 95% interval can be. */
  get margin(): number {
    return 0.98 / Math.sqrt(this.sampled);
  }

  ends(plan: Plan): Ends<End> {
    const kept = this.known.get(plan);
    if (kept) return kept;
    const { budget } = this.trial;
    const before = budget.used('sampled');
    const allowed = this.known.size === 0 ? before + (1 - before) / this.plans : Infinity;
    const playOnce = this.trial.player(plan);
    const results: End[] = [];
    while (
      results.length < this.sampled &&
      (results.length < PLAYS.least || budget.used('sampled') < allowed)
    )
      results.push(playOnce(() => seededDice(SEED, results.length)));
    this.sampled = results.length;
    const ends = { ends: results.map((result) => ({ chance: 1 / results.length, result })) };
    this.known.set(plan, ends);
    return ends;
  }
}
