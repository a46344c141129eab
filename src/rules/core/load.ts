import { dotsOf } from '../../engine/character/dots.ts';
import { freeLoad, POUNDS_A_DOT, poundsCarried } from '../../engine/character/figures.ts';
import { categoryOf } from '../../engine/character/traits.ts';
import { defineAction } from '../../engine/rulebook/action.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import { defineOutcome } from '../../engine/rulebook/step.ts';
import type { Character, Id } from '../../engine/state/state.ts';

const LIFTS = [40, 100, 250, 400, 650, 800, 900, 1000, 1200, 1500, 2000, 3000, 4000, 5000, 6000];

function dotsOver(who: Character, pounds: number): number {
  return Math.max(0, Math.ceil((pounds - freeLoad(who)) / POUNDS_A_DOT));
}

const lifted = defineOutcome<{ who: Id }>('lifted', (game, roll, data) => {
  const who = game.get(data.who);
  const row = dotsOf(who, 'strength') + roll.successes;
  const chart = game.decide('liftingChart') ?? LIFTS;
  const pounds = `${(chart[Math.min(row, chart.length) - 1] ?? 0).toLocaleString('en')} lb`;
  const reach = row > chart.length ? `past the chart's ${pounds}; the GM decides` : pounds;
  game.as(game.decidedBy, () =>
    game.say('action', who, (name) => `${name(who)} reaches row ${row} of the lifting chart: ${reach}.`),
  );
});

const lift = defineAction({
  id: 'lift',
  label: 'Lift',
  group: 'other',
  help: 'Strength + Stamina. Strength plus the successes is the row of the lifting chart.',
  cost: 'action',
  rolls: true,
  input: {},
  run(game, who, by) {
    const pool = game.pool(who, {
      kind: 'lift',
      traits: ['strength', 'stamina'],
      arms: 'both',
      purpose: 'exertion',
    });
    game.roll(pool, lifted({ who: who.id }), { by });
  },
});

export const load: RulePart = {
  actions: [lift],
  steps: [lifted],
  burden: (_game, who, pounds) => ({ penalty: dotsOver(who, pounds), touches: 'physical' }),
  pool(game, pool) {
    const pounds = poundsCarried(pool.who);
    const burden = pounds > freeLoad(pool.who) ? game.decide('burden', pool.who, pounds) : undefined;
    if (!burden) return;
    if (burden.touches === 'all' || pool.task.traits.some((trait) => categoryOf(trait) === 'physical')) {
      pool.add(-burden.penalty, `Carrying ${pounds} lb`, game.decidedBy);
    }
  },
  figure(_game, who, figure, tally) {
    if (figure === 'speed') tally.add(-dotsOver(who, poundsCarried(who)), 'Load');
  },
  warnings(game, who, warnings) {
    const tooMuch = game.decide('burden', who, poundsCarried(who))?.tooMuch;
    if (tooMuch) warnings.push(tooMuch);
  },
};
