import type { Rulebook } from '../engine/rulebook.ts';
import { memoryOf } from '../engine/sides.ts';
import type { Encounter, Id, Prompt, State } from '../engine/state.ts';
import { plural } from '../engine/words.ts';
import type { CharacterView, EncounterView, FightView, MapView, Seat, View } from '../protocol/view.ts';
import { characterView, lastSeenView } from './characters.ts';
import { seenBy } from './known.ts';
import { rollForPlayer } from './log.ts';
import { controls, sideOf } from './seat.ts';

const NOTHING = Object.freeze([]);
const NO_TEMPLATES = Object.freeze({});

function castFor(book: Rulebook, state: State, seat: Seat, side: string | undefined): CharacterView[] {
  if (seat.role === 'gm') return state.cast.map((who) => characterView(book, state, who, 'gm'));
  const seen = seenBy(state, side);
  const { lastSeen } = memoryOf(state, side ?? '');
  const cast: CharacterView[] = [];
  for (const who of state.cast) {
    if (controls(seat, who.id)) cast.push(characterView(book, state, who, 'own'));
    else if (who.side === side) cast.push(characterView(book, state, who, 'comrade'));
    else if (seen.has(who.id)) cast.push(characterView(book, state, who, 'stranger'));
    else if (who.id in lastSeen) cast.push(lastSeenView(who, lastSeen[who.id] ?? null));
  }
  return cast;
}

function fightFor({ fight, cast }: State, shown: ReadonlySet<Id>): FightView | null {
  if (!fight) return null;
  const done = new Set(cast.filter(({ turn }) => turn === 'done').map(({ id }) => id));
  return {
    round: fight.round,
    order: fight.order
      .filter(({ id }) => shown.has(id))
      .map(({ id, initiative }) => ({ id, initiative, done: done.has(id) })),
    current: fight.current !== null && shown.has(fight.current) ? fight.current : null,
  };
}

function mapFor(state: State, seat: Seat, side: string | undefined): MapView | null {
  const { map } = state;
  if (!map) return null;
  const known = seat.role === 'gm' ? { ...map, ground: null } : memoryOf(state, side ?? '').explored;
  return {
    width: map.width,
    height: map.height,
    grid: map.grid ?? null,
    picture: map.picture ?? null,
    walls: known?.walls ?? NOTHING,
    areas: known?.areas ?? NOTHING,
    ground: known ? known.ground : '',
  };
}

function promptsFor({ pending }: State, seat: Seat): Prompt[] {
  const prompts = pending.map(({ prompt }) => prompt);
  if (seat.role === 'gm') return prompts;
  return prompts
    .filter(({ who }) => controls(seat, who))
    .map((p) => (p.roll ? { ...p, roll: rollForPlayer(p.roll) } : p));
}

function waitingFor({ pending }: State, cast: readonly CharacterView[], seat: Seat): string[] {
  const names = pending.flatMap(({ prompt, aside }) => {
    const asked = cast.find(({ id, player, seen }) => id === prompt.who && player && seen);
    return asked ? [asked.name] : aside && seat.role !== 'gm' ? [] : ['The GM'];
  });
  return [...new Set(names)];
}

function encounterView({ id, name, cast, map }: Encounter): EncounterView {
  return { id, name, summary: `${plural(cast.length, 'character')}, ${map ? 'with' : 'without'} a map` };
}

/** Built field by field, so that nothing reaches a seat unless it is put here. */
export function viewFor(book: Rulebook, state: State, seat: Seat): View {
  const gm = seat.role === 'gm';
  const side = sideOf(state, seat);
  const cast = castFor(book, state, seat, side);
  const { name, gm: host, schedule, notes } = state.campaign;
  return {
    seat,
    campaign: { name, gm: host, schedule, notes: gm ? notes : '' },
    rules: state.rules,
    units: state.units,
    seconds: state.seconds,
    calendar: state.calendar,
    cast,
    fight: fightFor(state, new Set(cast.filter(({ seen }) => seen).map(({ id }) => id))),
    aftermath: state.aftermath,
    prompts: promptsFor(state, seat),
    waitingFor: waitingFor(state, cast, seat),
    map: mapFor(state, seat, side),
    armory: state.armory,
    bestiary: gm ? state.bestiary : NO_TEMPLATES,
    encounters: gm ? state.encounters.map(encounterView) : NOTHING,
  };
}
