import { refuse, under } from '../engine/input/refusal.ts';
import type { Fact } from '../engine/knowledge/facts.ts';
import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import { changeRules, switchable, type RuleChange } from '../engine/rulebook/switches.ts';
import type { Character, RuleSettings, State } from '../engine/state/state.ts';
import type { Replay, Setup, Study } from '../protocol/sim.ts';
import { withRule } from '../workshop/workshop.ts';
import { Fight } from './fight.ts';
import { withTactics } from './tactics.ts';

/** A gun that never runs empty is given a clip that never will, so that its rounds are counted too. */
const BOTTOMLESS = 1e9;

export interface Variant {
  readonly label: string;
  readonly rules: RuleSettings;
}

/** All that a worker needs. It is plain JSON. */
export interface Plan {
  readonly state: State;
  readonly seed: number;
  /** The first is the rules as they are set, and the others are measured against it. */
  readonly variants: readonly Variant[];
}

function asFighter(who: Character): Character {
  const weapons = who.weapons.map((weapon) =>
    weapon.kind === 'firearm' && weapon.clip === undefined
      ? { ...weapon, clip: BOTTOMLESS, loaded: BOTTOMLESS }
      : weapon,
  );
  return { ...who, weapons, realDice: false };
}

/** Who noticed whom as a scenario was set up is one throw of the dice. From this state, each fight makes its own. */
export function beforeAnyoneLooks(state: State): State {
  return { ...state, cast: state.cast.map((who) => ({ ...who, aware: {} })) };
}

/** A copy for bots to play, without what only a table needs. */
export function prepare(state: State, tactics?: Setup['tactics']): State {
  if (new Set(state.cast.flatMap(({ side, status }) => (status === 'up' ? [side] : []))).size < 2)
    refuse('A fight needs two sides, each with someone standing.');
  const { cast } = withTactics(state, tactics);
  return { ...state, cast: cast.map(asFighter), sides: {}, encounters: [], bestiary: {} };
}

function labelOf({ preset, with: added = [], without = [], rulings = {} }: RuleChange): string {
  return [
    ...(preset ? [preset] : []),
    ...added.map((id) => `with ${id}`),
    ...without.map((id) => `without ${id}`),
    ...Object.entries(rulings).map(([id, value]) => `${id}=${String(value)}`),
  ].join(', ');
}

function variantOf(
  book: Rulebook,
  rules: RuleSettings,
  { draft, ...change }: NonNullable<Study['compare']>,
): Variant {
  if (!draft) return { label: labelOf(change), rules: changeRules(book, rules, change) };
  const drafted = under(['compare', 'draft'], () => withRule(book, rules, draft));
  const trying = { ...change, with: [...(change.with ?? []), String(draft.id).trim()] };
  return { label: labelOf(trying), rules: changeRules(book, drafted, trying) };
}

export function planOf(book: Rulebook, state: State, study: Study): Plan {
  const switches = study.eachRule
    ? switchable(book, state.rules).map((id) =>
        state.rules.on.includes(id) ? { without: [id] } : { with: [id] },
      )
    : [];
  const changes: NonNullable<Study['compare']>[] = [...(study.compare ? [study.compare] : []), ...switches];
  return {
    state: prepare(state, study.tactics),
    seed: study.seed,
    variants: [
      { label: 'as set', rules: state.rules },
      ...changes.map((change) => variantOf(book, state.rules, change)),
    ],
  };
}

/** One fight of a study again, roll for roll, with every fact kept. Fights are numbered from 1. */
export function replay(
  book: Rulebook,
  state: State,
  { seed, tactics }: Setup,
  number: number,
): Omit<Replay, 'lines'> & { facts: Fact[] } {
  const fight = new Fight(book, prepare(state, tactics), seed, number, true);
  return { fight: number, ending: fight.ending, rounds: fight.rounds, facts: fight.game.facts ?? [] };
}
