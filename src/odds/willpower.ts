import { EXCEPTIONAL } from '../dice/throw.ts';
import type { Id } from '../engine/state/state.ts';
import type { ActionOdds, Goal, WillpowerUse } from '../protocol/odds.ts';
import type { Ends } from './branching.ts';
import type { Method } from './methods.ts';
import { poolOdds } from './pool.ts';
import type { End, Plan, Trial } from './trial.ts';
import { chanceOf, type Toll } from './victim.ts';

export function reaches(paths: Ends<End>, successes: number): number {
  return chanceOf(paths, ({ thrown }) => (thrown?.successes ?? 0) >= successes);
}

export function willpowerUses(
  trial: Trial,
  method: Method,
  plan: Plan,
  victim: Id | undefined,
  played: Ends<End>,
): ActionOdds['willpower'] {
  const { roll, boosts = [], attack } = trial.foresight;
  if (!roll) return null;
  const goal: Goal =
    attack?.kind === 'covering-fire' ? 'pin' : attack && !attack.harmless ? 'damage' : 'success';
  const { willpower: chosen, ...command } = plan.command;
  const tollIn = ({ harms }: End): Toll | undefined => (victim === undefined ? undefined : harms.get(victim));
  const use = (id: string, label: string, willpower?: string, rerollBelow = 0): WillpowerUse => {
    const same = willpower === chosen && rerollBelow === 0;
    const paths = same
      ? played
      : method.ends(
          {
            command: { ...command, ...(willpower && { willpower }) },
            rerollBelow,
            damageOnly: goal === 'damage',
          },
          victim,
        );
    const success = reaches(paths, 1);
    const worth = chanceOf(paths, (end) => tollIn(end)?.[goal === 'pin' ? 'pin' : 'damage'] ?? 0);
    return {
      id,
      label,
      spends: chanceOf(paths, ({ spent }) => spent),
      success,
      exceptional: reaches(paths, EXCEPTIONAL),
      drop: chanceOf(paths, (end) => tollIn(end)?.drop ?? false),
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
