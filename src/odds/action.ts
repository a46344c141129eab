import type { ThrowRequest } from '../dice/port.ts';
import { EXCEPTIONAL, type Throw } from '../dice/throw.ts';
import { flagged } from '../engine/character/conditions.ts';
import { parse } from '../engine/input/parse.ts';
import type { Foresight } from '../engine/play/foresight.ts';
import { run } from '../engine/play/run-steps.ts';
import { beginAction, play, type ActionInput } from '../engine/play/send.ts';
import { WorkingGame } from '../engine/play/working-game.ts';
import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import type { Question } from '../engine/rulebook/step.ts';
import type { Character, Id, State } from '../engine/state/state.ts';
import type { ActionOdds, Goal, WillpowerUse } from '../protocol/odds.ts';
import type { Command } from '../protocol/queries.ts';
import { BranchingDice, everyPath, type Paths } from './branching.ts';
import { poolOdds } from './pool.ts';
import { chanceOf, harmTo, victimOdds, type Harm } from './victim.ts';

const MOST_VICTIMS = 12;

interface Plan {
  readonly command: Command;
  /** The actor rerolls a first throw of fewer successes than this. */
  readonly rerollBelow: number;
  /** Only damage is wanted, to rank by, so neither the victim's nerve nor the rarest rolls need be followed. */
  readonly damageOnly?: boolean;
}

/** How one path ends. */
interface End {
  /** The actor's own roll, as it was accepted. */
  readonly thrown: Throw | null;
  readonly spent: boolean;
  readonly harm: Harm | null;
}

/** An action's command is read once, and not again for every path. */
function starterOf(book: Rulebook, command: Command): (game: WorkingGame) => void {
  const action = command.who === undefined ? undefined : book.actions.get(command.do)?.kind;
  if (!action) return (game) => void play(game, command);
  const input = parse(action.schema, command);
  return (game) => {
    beginAction(game, action, input as ActionInput);
    run(game, []);
  };
}

/** Plays one command over and over, and learns on the way whom it can touch. */
class Trial {
  readonly victims = new Set<Id>();
  readonly foresight: Foresight = { hints: [] };
  truncation = 0;
  private coarseness = 0;
  private readonly state: State;
  private readonly actor: Character | undefined;

  constructor(
    private readonly book: Rulebook,
    state: State,
    command: Command,
  ) {
    this.state = { ...state, pending: [] };
    this.actor = state.cast.find(({ id }) => id === command.who);
    const dice = new BranchingDice(1);
    // Watchers hold their fire for this first look, so that the roll foreseen is the actor's own.
    const answerer = (kind: string, question: Question): string | undefined =>
      kind === 'take-shot' ? 'hold' : this.answer(kind, question, false);
    const game = new WorkingGame(book, this.state, { dice, silent: true, answerer });
    game.foresight = this.foresight;
    play(game, command);
    const { attack, blast } = this.foresight;
    for (const id of attack ? [attack.target] : (blast?.caught ?? [])) this.victims.add(id);
  }

  paths(plan: Plan, victim: Id | undefined): Paths<End> {
    const begin = starterOf(this.book, plan.command);
    const state = plan.damageOnly ? this.withoutBystanders() : this.state;
    const coarseness = Math.max(this.coarseness, plan.damageOnly ? 1 : 0);
    const paths = everyPath((dice) => this.playOnce(state, plan, begin, victim, dice), coarseness);
    if (plan.damageOnly) return paths;
    this.coarseness = paths.coarseness;
    this.truncation = Math.max(this.truncation, paths.truncation);
    return paths;
  }

  /** Copying a crowd, and asking who in it hears the shot, is most of a path's cost. Ranking by damage needs neither. */
  private withoutBystanders(): State {
    const { cast } = this.state;
    const attackers = new Set(cast.flatMap((who) => who.attackers.map((attacker) => attacker.who)));
    const involved = (who: Character): boolean =>
      who === this.actor || this.victims.has(who.id) || attackers.has(who.id) || who.conditions.length > 0;
    return { ...this.state, cast: cast.filter(involved) };
  }

  /** Whether a roll can change what becomes of this victim. */
  private matters(game: WorkingGame, { who, kind, target }: ThrowRequest, victim: Id | undefined): boolean {
    const struck = kind === 'blast' ? who : target;
    if (struck) this.victims.add(struck);
    if (kind === 'perception') return who !== null && flagged(game, game.get(who), 'poised') !== undefined;
    const about = struck ?? who;
    return about === victim || (kind !== 'blast' && about === (this.actor?.id ?? null));
  }

  /** Standing answers hold. Beyond those, nobody but the actor spends Willpower. */
  private answer(kind: string, { who, options }: Question, reroll: boolean): string | undefined {
    const offered = (choice: string | undefined): string | undefined =>
      options.find(({ id }) => id === choice)?.id;
    const acting = who?.id === this.actor?.id;
    if (kind === 'after-roll' && acting && reroll) return offered('reroll') ?? options[0]?.id;
    const wanted = kind === 'pay-to-act' && !acting ? 'decline' : who?.standing[kind];
    return offered(wanted) ?? options[0]?.id;
  }

  private playOnce(
    state: State,
    { rerollBelow, damageOnly }: Plan,
    begin: (game: WorkingGame) => void,
    victim: Id | undefined,
    branching: BranchingDice,
  ): End {
    const own = this.foresight.roll;
    const actor = this.actor?.id ?? null;
    let thrown: Throw | null = null;
    // The actor's roll is still to come, has just landed, or is behind us.
    let stage: 'due' | 'landed' | 'over' = 'due';
    const dice = {
      die: () => branching.die(),
      throw(request: ThrowRequest): Throw {
        const mine = stage === 'due' && request.who === actor && request.kind === own?.kind;
        // The actor's own roll is wanted in full, whatever the rules ask of it.
        const result = branching.throw(
          mine && request.thresholds
            ? { ...request, thresholds: [...request.thresholds, 1, EXCEPTIONAL] }
            : request,
        );
        if (mine) [thrown, stage] = [result, 'landed'];
        else if (stage === 'landed') stage = 'over';
        return result;
      },
    };
    const game: WorkingGame = new WorkingGame(this.book, state, {
      dice,
      silent: true,
      answerer: (kind, question) => {
        const choice = this.answer(
          kind,
          question,
          stage === 'landed' && (thrown?.successes ?? 0) < rerollBelow,
        );
        if (choice === 'reroll' && stage === 'landed') stage = 'due';
        return choice;
      },
    });
    branching.matters = (request) =>
      this.matters(game, request, victim) &&
      !(damageOnly && request.kind === 'nerve' && request.who !== actor);
    begin(game);
    const before = this.state.cast.find(({ id }) => id === victim);
    return {
      thrown,
      spent: this.actor !== undefined && game.get(this.actor.id).willpowerSpent > this.actor.willpowerSpent,
      harm: before ? harmTo(before, game.get(before.id)) : null,
    };
  }
}

function reaches(paths: Paths<End>, successes: number): number {
  return chanceOf(paths, ({ thrown }) => (thrown?.successes ?? 0) >= successes);
}

function willpowerUses(
  trial: Trial,
  plan: Plan,
  victim: Id | undefined,
  played: Paths<End>,
): ActionOdds['willpower'] {
  const { roll, boosts = [], attack } = trial.foresight;
  if (!roll) return null;
  const goal: Goal =
    attack?.kind === 'covering-fire' ? 'pin' : attack && !attack.harmless ? 'damage' : 'success';
  const { willpower: chosen, ...command } = plan.command;
  const use = (id: string, label: string, willpower?: string, rerollBelow = 0): WillpowerUse => {
    const same = willpower === chosen && rerollBelow === 0;
    const paths = same
      ? played
      : trial.paths(
          {
            command: { ...command, ...(willpower && { willpower }) },
            rerollBelow,
            damageOnly: goal === 'damage',
          },
          victim,
        );
    const success = reaches(paths, 1);
    const worth = chanceOf(paths, ({ harm }) => (goal === 'pin' ? harm?.pin : harm?.damage) ?? 0);
    return {
      id,
      label,
      spends: chanceOf(paths, ({ spent }) => spent),
      success,
      exceptional: reaches(paths, EXCEPTIONAL),
      drop: chanceOf(paths, ({ harm }) => harm?.drop ?? false),
      worth: goal === 'success' ? success : worth,
    };
  };
  const keep = use('keep', 'Keep it');
  const reroll = use('reroll', 'Reroll a failure', undefined, 1);
  const uses = boosts.map(({ id, label }) => use(id, label, id));
  if (reroll.spends > keep.spends) {
    uses.push(reroll);
    const bare = roll.lines.reduce((sum, line) => sum + (line.label === 'Willpower' ? 0 : line.dice), 0);
    const usual = Math.ceil(poolOdds({ dice: bare, again: 10, rote: roll.rote }).mean);
    const low =
      usual > 1 &&
      goal !== 'success' &&
      use('reroll-low', `Reroll under ${usual} successes`, undefined, usual);
    if (low && low.spends > reroll.spends) uses.push(low);
  }
  if (uses.length === 0) return null;
  const rounded = ({ worth }: WillpowerUse): number => Math.round(worth * 1e6);
  return { goal, uses: [keep, ...uses].sort((a, b) => rounded(b) - rounded(a) || a.spends - b.spends) };
}

/** The exact odds of a command, found by playing it on the engine for each way that the dice can fall. */
export function actionOdds(book: Rulebook, state: State, command: Command): ActionOdds {
  const trial = new Trial(book, state, command);
  const plan = { command, rerollBelow: 0 };
  const [first] = trial.victims;
  const played = trial.paths(plan, first);
  const victims = [];
  // The set grows as it is walked, as when a missed throw lands among others.
  for (const id of trial.victims) {
    const who = state.cast.find((character) => character.id === id);
    if (who && victims.length < MOST_VICTIMS)
      victims.push(victimOdds(book, who, id === first ? played : trial.paths(plan, id)));
  }
  const { roll } = trial.foresight;
  const willpower = willpowerUses(trial, plan, first, played);
  return {
    pool: roll
      ? { kind: roll.kind, lines: roll.lines, pool: roll.pool, again: roll.again, rote: roll.rote }
      : null,
    success: reaches(played, 1),
    exceptional: reaches(played, EXCEPTIONAL),
    dramatic: chanceOf(played, ({ thrown }) => thrown?.dramatic ?? false),
    victims,
    others: Math.max(0, trial.victims.size - MOST_VICTIMS),
    willpower,
    truncation: trial.truncation,
  };
}
