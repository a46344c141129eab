import { castEntrySchema } from '../../engine/character/cast-entry.ts';
import { characterFrom, entryOf } from '../../engine/character/create.ts';
import { LIMITS } from '../../engine/input/limits.ts';
import { parse } from '../../engine/input/parse.ts';
import { refuse } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import { digest } from '../../engine/input/words.ts';
import { defineCommand } from '../../engine/rulebook/action.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { Encounter } from '../../engine/state/state.ts';
import { dismiss, enlist } from './cast.ts';
import { changeGround } from './map.ts';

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

export const encounterCommands = [saveEncounter, loadEncounter, dropEncounter];
