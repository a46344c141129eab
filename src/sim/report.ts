import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import { switchable } from '../engine/rulebook/switches.ts';
import type { State } from '../engine/state/state.ts';
import type { Comparison, Mean, Rate, Report, Results, Study } from '../protocol/sim.ts';
import type { Plan } from './study.ts';
import { sidesOf, type FighterTally, type Moments, type Tally } from './tally.ts';

const Z = 1.959963984540054;

/** Wilson's interval, which holds near 0 and 1 too. */
export function rateOf(count: number, fights: number): Rate {
  const middle = (count + (Z * Z) / 2) / (fights + Z * Z);
  const half = (Z / (fights + Z * Z)) * Math.sqrt((count * (fights - count)) / fights + (Z * Z) / 4);
  return {
    rate: count / fights,
    low: count === 0 ? 0 : middle - half,
    high: count === fights ? 1 : middle + half,
  };
}

export function meanOf([sum, squares]: Moments, fights: number): Mean {
  const mean = sum / fights;
  const half = Z * Math.sqrt(Math.max(0, squares - sum * mean) / Math.max(1, fights - 1) / fights);
  return { mean, low: mean - half, high: mean + half };
}

/** Undoes the layout of a tally's figures. */
function unpack<Win>(
  state: State,
  figures: readonly Moments[],
  fights: number,
  win: (moments: Moments) => Win,
): { wins: Record<string, Win>; deaths: Record<string, Mean>; rounds: Mean } {
  const sides = sidesOf(state);
  const at = (i: number): Moments => figures.at(i) as Moments;
  return {
    wins: Object.fromEntries(sides.map((side, i) => [side, win(at(i))])),
    deaths: Object.fromEntries(sides.map((side, i) => [side, meanOf(at(sides.length + i), fights)])),
    rounds: meanOf(at(-1), fights),
  };
}

function resultsOf(state: State, tally: Tally): Results {
  const { fights, stalemates } = tally;
  let won = 0;
  const { wins, deaths, rounds } = unpack(state, tally.figures, fights, ([count]) => {
    won += count;
    return rateOf(count, fights);
  });
  const cast = state.cast.map(({ id, sheet: { name }, side, tactic }, i) => {
    const own = tally.cast[i] as FighterTally;
    const result = {
      name,
      side,
      tactic: tactic ?? '',
      death: rateOf(own.deaths, fights),
      down: rateOf(own.downs, fights),
      ammunition: meanOf(own.ammunition, fights),
      willpower: meanOf(own.willpower, fights),
      causes: Object.fromEntries([...own.causes].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))),
    };
    return [id, result] as const;
  });
  return {
    fights,
    wins,
    stalemates: rateOf(stalemates, fights),
    draws: rateOf(fights - won - stalemates, fights),
    rounds: { ...rounds, counts: tally.rounds.slice(0, tally.rounds.findLastIndex(Boolean) + 1) },
    deaths,
    cast: Object.fromEntries(cast),
    examples: [...tally.examples]
      .map(([ending, fight]) => ({ ending, fight }))
      .sort((a, b) => a.fight - b.fight),
  };
}

function comparisonOf(state: State, label: string, { changes, fights }: Tally): Comparison {
  const { wins, deaths, rounds } = unpack(state, changes, fights, (moments) => meanOf(moments, fights));
  const sizeOf = (side: string): number => state.cast.filter((who) => who.side === side).length;
  const shifts = [
    ...Object.values(wins).map(({ mean }) => mean),
    ...Object.entries(deaths).map(([side, { mean }]) => mean / sizeOf(side)),
  ];
  const clear = [...Object.values(wins), ...Object.values(deaths)].some(
    ({ low, high }) => low > 0 || high < 0,
  );
  return { label, wins, deaths, rounds, impact: Math.max(...shifts.map(Math.abs)), clear };
}

export function reportOf(
  book: Rulebook,
  { state, seed, variants }: Plan,
  study: Study,
  tallies: readonly Tally[],
): Report {
  const tallyOf = (i: number): Tally => tallies[i] as Tally;
  const changeOf = (i: number): Comparison => comparisonOf(state, variants[i]?.label ?? '', tallyOf(i));
  const firstRule = study.compare ? 2 : 1;
  const ranking = (): NonNullable<Report['eachRule']> =>
    switchable(book, state.rules)
      .map((id, i) => ({
        rule: id,
        on: !state.rules.on.includes(id),
        ...changeOf(firstRule + i),
      }))
      .sort((a, b) => b.impact - a.impact);
  return {
    ...resultsOf(state, tallyOf(0)),
    seed,
    ...(study.compare && { compare: { ...changeOf(1), results: resultsOf(state, tallyOf(1)) } }),
    ...(study.eachRule && { eachRule: ranking() }),
  };
}
