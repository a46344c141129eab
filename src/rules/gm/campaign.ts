import { z } from 'zod';
import { LIMITS } from '../../engine/input/limits.ts';
import * as f from '../../engine/input/values.ts';
import { listed } from '../../engine/input/words.ts';
import { everyoneLooks } from '../../engine/knowledge/awareness.ts';
import { defineCommand } from '../../engine/rulebook/action.ts';
import type { Rulebook } from '../../engine/rulebook/rulebook.ts';
import { changeRules, ruleChangeShape } from '../../engine/rulebook/switches.ts';
import type { RulingValue } from '../../engine/state/state.ts';

function describeRuling(book: Rulebook, id: string, value: RulingValue | undefined): string {
  const ruling = book.rulings.get(id)?.kind;
  const means = ruling?.values.find((choice) => choice.value === value)?.means;
  const answer = typeof value === 'object' ? listed(value.map((rule) => book.nameOf(rule))) || 'None' : value;
  return `${ruling?.question} ${means ?? `${answer}.`}`;
}

const setRules = defineCommand({
  id: 'set-rules',
  help: 'Picks a preset, switches house rules and sets rulings. No character loses anything by it.',
  input: ruleChangeShape,
  run(game, change) {
    game.setRules(changeRules(game.book, game.state.rules, change));
    const { book, state } = game;
    const preset = book.contents.presets.find(({ id }) => id === change.preset);
    const changes = [
      ...(preset ? [`the preset is ${preset.label}`] : []),
      ...(change.with ?? []).map((id) => `${book.nameOf(id)} is on`),
      ...(change.without ?? []).map((id) => `${book.nameOf(id)} is off`),
    ];
    const rulings = Object.keys(change.rulings ?? {});
    if (changes.length > 0 || rulings.length === 0)
      game.say('table', null, () => `The rules change: ${listed(changes) || 'nothing'}.`);
    for (const id of rulings)
      game.say('table', null, () => `A ruling. ${describeRuling(book, id, state.rules.rulings[id])}`);
    everyoneLooks(game);
  },
});

const line = z.string().trim().max(LIMITS.name);

const setCampaign = defineCommand({
  id: 'set-campaign',
  help: "Sets the campaign's name, GM, date, notes and unit of length.",
  input: {
    name: f.name.optional(),
    gm: line.optional(),
    schedule: line.optional(),
    notes: f.text.optional(),
    measure: f.units.optional(),
  },
  run(game, { name, gm, schedule, notes, measure }) {
    const { state } = game;
    const was = state.campaign;
    state.campaign = {
      name: name ?? was.name,
      gm: gm ?? was.gm,
      schedule: schedule ?? was.schedule,
      notes: notes ?? was.notes,
    };
    state.units = measure ?? state.units;
    game.say('secret', null, () => 'The GM edits the campaign.');
  },
});

export const campaignCommands = [setRules, setCampaign];
