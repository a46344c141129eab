import { z } from 'zod';
import { LIMITS } from '../../engine/input/limits.ts';
import * as f from '../../engine/input/values.ts';
import { listed } from '../../engine/input/words.ts';
import { everyoneLooks } from '../../engine/knowledge/awareness.ts';
import { defineCommand } from '../../engine/rulebook/action.ts';
import { changeRules, ruleChangeShape } from '../../engine/rulebook/switches.ts';

const setRules = defineCommand({
  id: 'set-rules',
  help: 'Picks a preset, switches house rules and sets rulings. No character loses anything by it.',
  input: ruleChangeShape,
  run(game, change) {
    game.state.rules = changeRules(game.book, game.state.rules, change);
    game.inForce = game.book.inForce(game.state.rules);
    const changes = [
      ...(change.preset ? [`the preset is ${change.preset}`] : []),
      ...(change.with ?? []).map((id) => `${id} is on`),
      ...(change.without ?? []).map((id) => `${id} is off`),
      ...Object.entries(change.rulings ?? {}).map(([id, value]) => `${id} is ${String(value) || 'empty'}`),
    ];
    game.say('table', null, () => `The rules change: ${listed(changes) || 'nothing'}.`);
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
