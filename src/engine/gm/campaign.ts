import { z } from 'zod';
import { defineCommand } from '../actions.ts';
import { everyoneLooks } from '../awareness.ts';
import { castEntrySchema } from '../cast-entry.ts';
import { characterFrom, entryOf } from '../entry.ts';
import * as f from '../fields.ts';
import type { Game } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { parse } from '../parse.ts';
import { refuse } from '../refusal.ts';
import { changeRules, ruleChangeShape } from '../settings.ts';
import type { Encounter } from '../state.ts';
import { digest, listed } from '../words.ts';
import { dismiss, enlist } from './cast.ts';
import { changeGround } from './map.ts';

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

const saveEncounter = defineCommand({
  id: 'save-encounter',
  help: "Keeps the map, the party's places and everyone else, under a name.",
  input: { name: f.name },
  run(game, { name }) {
    const { cast, map, encounters } = game.state;
    const others = cast.filter((who) => !who.player);
    const encounter: Encounter = {
      id: digest(name),
      name,
      cast: others.map(entryOf),
      map,
      party: cast.flatMap((who) => (who.player && who.at ? [who.at] : [])),
    };
    if (encounters.length >= LIMITS.library) refuse(`A campaign holds at most ${LIMITS.library} encounters.`);
    game.state.encounters = [...encounters.filter(({ id }) => id !== encounter.id), encounter];
    game.say('secret', null, () => `The encounter "${name}" is saved.`);
  },
});

function encounterById(game: Game, id: string): Encounter {
  return (
    game.state.encounters.find((encounter) => encounter.id === id) ??
    refuse('There is no such encounter.', 'id')
  );
}

const loadEncounter = defineCommand({
  id: 'load-encounter',
  help: 'Replaces the map and everyone but the party, who keep their wounds.',
  waits: true,
  input: { id: f.key },
  run(game, { id }) {
    const { name, cast, map, party } = encounterById(game, id);
    if (game.state.fight) refuse('End the fight first.');
    for (const who of game.state.cast.filter(({ player }) => !player)) dismiss(game, who);
    game.state.cast.forEach((who, i) => (who.at = party[i] ?? party.at(-1) ?? null));
    changeGround(game, map);
    game.units = 'metres';
    const newcomers = cast.map((entry, i) =>
      characterFrom(game, digest(`${game.options.id}/${i}`), parse(castEntrySchema, entry)),
    );
    enlist(game, newcomers);
    game.say('secret', null, () => `The encounter "${name}" is loaded.`);
  },
});

const dropEncounter = defineCommand({
  id: 'drop-encounter',
  help: 'Forgets a prepared encounter.',
  input: { id: f.key },
  run(game, { id }) {
    const dropped = encounterById(game, id);
    game.state.encounters = game.state.encounters.filter((encounter) => encounter !== dropped);
    game.say('secret', null, () => `The encounter "${dropped.name}" is dropped.`);
  },
});

export const campaignCommands = [setRules, setCampaign, saveEncounter, loadEncounter, dropEncounter];
