import { seededDice } from '../../dice/port.ts';
import { poundsCarried } from '../../engine/derived.ts';
import { characterFrom } from '../../engine/entry.ts';
import { Game } from '../../engine/game.ts';
import { enlist } from '../../engine/gm/cast.ts';
import { mapFrom } from '../../engine/gm/map.ts';
import { LIMITS } from '../../engine/limits.ts';
import { parse } from '../../engine/parse.ts';
import { refuse, under, type FieldPath } from '../../engine/refusal.ts';
import type { Rulebook } from '../../engine/rulebook.ts';
import { run } from '../../engine/run.ts';
import { changeRules } from '../../engine/settings.ts';
import { remember } from '../../engine/sides.ts';
import type { Character, State } from '../../engine/state.ts';
import { title } from '../../engine/words.ts';
import { newGame } from '../../rules/index.ts';
import type { z } from 'zod';
import { scenarioSchema, type ScriptStep } from './schema.ts';

type Parsed = z.output<typeof scenarioSchema>;

export interface Scenario {
  /** Before the first step. */
  readonly state: State;
  readonly script: readonly ScriptStep[];
  readonly seed: number;
  readonly warnings: readonly string[];
  /** Names a field for a message, with its line if it came from a file. */
  readonly place: (path: FieldPath) => string;
}

/** What happens before the script draws on a stream of its own. */
const SETUP_STREAM = 0x5e7;
const MARGIN = 5;

export function fieldName(path: FieldPath): string {
  return path.map((part, i) => (typeof part === 'number' ? `[${part}]` : i > 0 ? `.${part}` : part)).join('');
}

function layGround(game: Game, { map, walls, areas, cast }: Parsed): void {
  if (!map && !walls?.length && !areas?.length) return;
  const points = [
    ...(walls ?? []).flatMap(({ from, to }) => [from, to]),
    ...(areas ?? []).flatMap(({ outline }) => outline),
    ...Object.values(cast).flatMap((entry) => (entry?.at ? [entry.at] : [])),
  ];
  const reach = (axis: 0 | 1): number =>
    points.reduce((most, point) => Math.max(most, point[axis]), 0) + MARGIN;
  game.state.map = mapFrom(game, {
    width: reach(0),
    height: reach(1),
    ...map,
    walls: walls ?? [],
    areas: areas ?? [],
  });
}

function castOf(game: Game, { cast }: Parsed, idOf: (id: string) => string): Character[] {
  const characters: Character[] = [];
  for (const [key, given] of Object.entries(cast)) {
    const { count, ...entry } = given ?? {};
    if (characters.length + (count ?? 1) > LIMITS.fighters)
      refuse(`A game holds at most ${LIMITS.fighters} characters.`, 'cast', key);
    for (let n = 1; n <= (count ?? 1); n++) {
      const id = idOf(count === undefined ? key : `${key}-${n}`);
      const name = entry.name ?? title(key);
      const numbered = count !== undefined && {
        name: `${name} ${n}`,
        publicName: entry.publicName ?? name,
        group: entry.group ?? key,
      };
      if (characters.some((other) => other.id === id)) refuse('Two characters have this id.', 'cast', key);
      const who = under(['cast', key], () => characterFrom(game, id, { ...entry, name, ...numbered }));
      const tooMuch = who.load === null ? undefined : game.decide('burden', who, poundsCarried(who))?.tooMuch;
      if (tooMuch) refuse(tooMuch, 'cast', key, 'load');
      characters.push(who);
    }
  }
  return characters.length > 0 ? characters : refuse('There is nobody in the cast.', 'cast');
}

/** Sets a scenario up from plain data. `idOf` gives each character's id from its key in the cast. */
export function stage(book: Rulebook, data: unknown, idOf: (id: string) => string = (id) => id): Scenario {
  const parsed = parse(scenarioSchema, data);
  const { rules = {}, units, seed, name } = parsed;
  const start = newGame(book);
  const change = typeof rules === 'string' ? { preset: rules } : rules;
  const settings = under(['rules'], () => changeRules(book, start.rules, change));
  const campaign = { ...start.campaign, ...(name && { name }) };
  const game = new Game(
    book,
    { ...start, campaign, rules: settings, units },
    { dice: seededDice(seed, SETUP_STREAM) },
  );
  layGround(game, parsed);
  enlist(game, castOf(game, parsed, idOf));
  run(game, []);
  remember(game.state);
  const warnings = game.state.cast.flatMap((who) => {
    const found: string[] = [];
    game.each('warnings', who, found);
    return found.map((warning) => `${who.sheet.name}: ${warning}`);
  });
  return { state: game.state, script: parsed.script ?? [], seed, warnings, place: fieldName };
}
