import { z } from 'zod';
import { refuse, under, unknownName } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import { defineCommand } from '../../engine/rulebook/action.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RuleSettings } from '../../engine/state/state.ts';
import { inEnglish } from '../../workshop/english.ts';
import { withRuleFile } from '../../workshop/file.ts';
import { RULE_LIMITS } from '../../workshop/form.ts';
import { nameOf } from '../../workshop/roster.ts';
import { ownRules, withoutRule, withRule } from '../../workshop/workshop.ts';

function adopt(game: Game, settings: RuleSettings): void {
  const before = ownRules(game.state.rules);
  game.setRules(settings);
  for (const rule of ownRules(settings).filter((each) => !before.includes(each))) {
    const news = before.some(({ id }) => id === rule.id) ? 'is changed' : 'is added';
    game.as(rule.id, () =>
      game.say('secret', null, () => `The rule "${nameOf(rule)}" ${news}. ${inEnglish(rule).join(' ')}`),
    );
  }
  game.say('table', null, () => "The table's own rules change.");
}

const saveRule = defineCommand({
  id: 'save-rule',
  help: "Adds a rule of the table's own, or replaces the one with its id. With `fresh`, it replaces none.",
  input: { rule: z.looseObject({}), fresh: z.boolean().optional() },
  run(game, { rule, fresh }) {
    const { book, state } = game;
    if (fresh && ownRules(state.rules).some(({ id }) => id === rule.id))
      refuse('This table has a rule of that name already.', 'rule', 'id');
    adopt(
      game,
      under(['rule'], () => withRule(book, state.rules, rule)),
    );
  },
});

const importRules = defineCommand({
  id: 'import-rules',
  help: 'Saves every rule in a YAML or JSON text, or none of them.',
  input: { text: z.string().max(RULE_LIMITS.file) },
  run: (game, { text }) => adopt(game, withRuleFile(game.book, game.state.rules, text)),
});

const deleteRule = defineCommand({
  id: 'delete-rule',
  help: "Deletes a rule of the table's own. Whoever has one of its conditions keeps it, and it does nothing.",
  input: { id: f.key },
  run(game, { id }) {
    const own = ownRules(game.state.rules);
    const rule =
      own.find((each) => each.id === id) ??
      refuse(
        unknownName(
          'rule of this table',
          id,
          own.map((each) => each.id),
        ),
        'id',
      );
    game.say('secret', null, () => `The rule "${nameOf(rule)}" is deleted.`);
    adopt(game, withoutRule(game.book, game.state.rules, id));
  },
});

export const workshopCommands = [saveRule, importRules, deleteRule];
