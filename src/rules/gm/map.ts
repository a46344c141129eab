import { z } from 'zod';
import { fromArmory } from '../../engine/character/create.ts';
import { replaceSolid } from '../../engine/combat/breaking.ts';
import {
  areaSchema,
  mapSchema,
  wallSchema,
  type Area,
  type BattleMap,
  type Fabric,
  type Wall,
} from '../../engine/ground/battle-map.ts';
import { LIMITS } from '../../engine/input/limits.ts';
import { refuse, under } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import { digest, listed } from '../../engine/input/words.ts';
import { everyoneLooks } from '../../engine/knowledge/awareness.ts';
import { defineCommand } from '../../engine/rulebook/action.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { Point } from '../../geometry/point.ts';
import { hasLength } from '../../geometry/segment.ts';

const MOST_NAMED = 6;

type WallInput = z.output<typeof wallSchema>;
type AreaInput = z.output<typeof areaSchema>;

/** What each is made of when nobody says. The wall's Size is ours. */
const USUAL = {
  wall: { durability: 2, size: 15, clear: false },
  door: { durability: 1, size: 5, clear: false },
  window: { durability: 1, size: 3, clear: true },
  cover: { durability: 3, size: 12, clear: false },
} as const;

function fabricOf(
  game: Game,
  kind: keyof typeof USUAL,
  input: WallInput | AreaInput,
): Fabric & { clear: boolean } {
  const { material: id } = input;
  const material =
    id === undefined
      ? undefined
      : under(['material'], () => fromArmory(game.state.armory.materials, 'material', id));
  const { size, clear, ...usual } = material ?? USUAL[kind];
  const durability = input.durability ?? usual.durability;
  const vsBullets = input.vsBullets ?? material?.vsBullets;
  return {
    ...(material && { material: material.id }),
    durability,
    ...(vsBullets !== undefined && { vsBullets }),
    structure: input.structure ?? Math.max(1, durability + size),
    clear,
  };
}

function wallFrom(game: Game, input: WallInput): Wall {
  const from = game.point(input.from);
  const to = game.point(input.to);
  const { clear, ...fabric } = fabricOf(game, input.kind, input);
  const door = input.kind === 'door' && { open: input.open ?? false };
  return {
    id: digest(`${from}/${to}`),
    from,
    to,
    kind: input.kind,
    clear: input.clear ?? clear,
    ...door,
    ...fabric,
  };
}

function areaFrom(game: Game, input: AreaInput): Area {
  const outline = input.outline.map((corner): Point => game.point(corner));
  const id = digest(`${input.kind}/${outline.join('/')}`);
  const { level } = input;
  if (input.kind === 'concealment')
    return { id, name: input.name ?? 'Concealment', kind: 'concealment', outline, level };
  if (level === 'total') refuse('Low cover has a level from 1 to 3. Draw walls for total cover.', 'level');
  const { clear, ...fabric } = fabricOf(game, 'cover', input);
  return { id, name: input.name ?? 'Low cover', kind: 'cover', outline, level, ...fabric };
}

/** Something drawn again in the same place replaces what was there. */
function merged<T extends { id: string }>(
  old: readonly T[],
  added: readonly T[],
  limit: number,
  what: string,
): readonly T[] {
  if (added.length === 0) return old;
  const all = [...new Map([...old, ...added].map((thing) => [thing.id, thing])).values()];
  return all.length <= limit ? all : refuse(`A map holds at most ${limit} ${what}.`, what);
}

export function drawOn(
  game: Game,
  map: BattleMap,
  walls: readonly WallInput[],
  areas: readonly AreaInput[],
): BattleMap {
  const newWalls = walls.map((wall, i) => under(['walls', i], () => wallFrom(game, wall))).filter(hasLength);
  const newAreas = areas.map((area, i) => under(['areas', i], () => areaFrom(game, area)));
  return {
    ...map,
    walls: merged(map.walls, newWalls, LIMITS.walls, 'walls'),
    areas: merged(map.areas, newAreas, LIMITS.areas, 'areas'),
  };
}

export function mapFrom(
  game: Game,
  { width, height, grid, picture, walls, areas }: z.output<typeof mapSchema>,
): BattleMap {
  const frame = { width: game.metres(width), height: game.metres(height), walls: [], areas: [] };
  return drawOn(
    game,
    { ...frame, ...(grid && { grid: game.metres(grid) }), ...(picture && { picture }) },
    walls,
    areas,
  );
}

/** Each side with players keeps only what it sees now. */
function forget({ state }: Game): void {
  for (const who of state.cast.filter(({ side }) => side in state.sides)) {
    const inSight = Object.entries(who.aware).filter(([, how]) => how !== 'tracked' && who.status === 'up');
    who.aware = Object.fromEntries(inSight);
  }
  state.sides = {};
}

export function sayUnplaced(game: Game): void {
  const waiting = game.state.map ? game.state.cast.filter(({ at }) => !at) : [];
  if (waiting.length === 0) return;
  game.say('secret', null, (name) => {
    const who = waiting.length > MOST_NAMED ? `${waiting.length} characters` : listed(waiting.map(name));
    return `Waiting to be placed on the map, and unseen until then: ${who}.`;
  });
}

/** Whatever a condition had at a place on the old map, such as a charge that was set, is at none on the new one. */
function forgetPlaces(game: Game): void {
  for (const who of game.state.cast) {
    for (const condition of who.conditions) {
      const data = condition.data as { readonly at?: unknown } | null;
      if (Array.isArray(data?.at)) game.change(who, condition, { data: { ...data, at: null } });
    }
  }
}

/** On new ground, nobody remembers anything. */
export function changeGround(game: Game, map: BattleMap | null): void {
  if (game.state.map) forgetPlaces(game);
  game.state.map = map;
  game.state.sides = {};
  game.state.blasts = undefined;
  for (const who of game.state.cast) who.aware = {};
  everyoneLooks(game);
}

const setMap = defineCommand({
  id: 'set-map',
  help: 'Opens a map. Whoever stood on the old one waits to be placed. With null, the game goes on without positions.',
  input: { map: mapSchema.nullable() },
  run(game, { map }) {
    // A place on the old map means nothing on the new one.
    if (!map || game.state.map) for (const who of game.state.cast) who.at = null;
    changeGround(game, map && under(['map'], () => mapFrom(game, map)));
    game.say('secret', null, () => (map ? 'The GM opens a map.' : 'The GM closes the map.'));
    sayUnplaced(game);
  },
});

const editMap = defineCommand({
  id: 'edit-map',
  help: 'Erases walls and areas by id, then draws new ones.',
  input: {
    width: f.length.positive().optional(),
    height: f.length.positive().optional(),
    grid: f.length.positive().nullable().optional(),
    picture: f.key.nullable().optional(),
    walls: z.array(wallSchema).max(LIMITS.walls).optional(),
    areas: z.array(areaSchema).max(LIMITS.areas).optional(),
    erase: z.array(f.key).max(LIMITS.walls).optional(),
  },
  run(game, input) {
    const map = game.state.map ?? refuse('No map is open.');
    const erased = new Set(input.erase);
    const kept = <T extends { id: string }>(things: readonly T[]): readonly T[] =>
      things.some(({ id }) => erased.has(id)) ? things.filter(({ id }) => !erased.has(id)) : things;
    const grid = input.grid === undefined ? map.grid : input.grid && game.metres(input.grid);
    const picture = input.picture === undefined ? map.picture : input.picture;
    const frame = {
      width: input.width ? game.metres(input.width) : map.width,
      height: input.height ? game.metres(input.height) : map.height,
      ...(map.endless && !input.width && !input.height && { endless: true }),
      ...(grid && { grid }),
      ...(picture && { picture }),
    };
    const base = { ...frame, walls: kept(map.walls), areas: kept(map.areas) };
    game.state.map = drawOn(game, base, input.walls ?? [], input.areas ?? []);
    game.say('secret', null, () => 'The GM edits the map.');
    everyoneLooks(game);
  },
});

export function doorById(game: Game, id: string): Wall {
  const door = game.state.map?.walls.find((wall) => wall.id === id && wall.kind === 'door');
  return door ?? refuse('There is no such door.', 'wall');
}

export function swingDoor(game: Game, door: Wall, open: boolean): void {
  replaceSolid(game, door, { ...door, open });
  everyoneLooks(game);
}

const door = defineCommand({
  id: 'door',
  help: 'Opens or shuts a door.',
  input: { wall: f.key, open: z.boolean().optional() },
  run(game, input) {
    const found = doorById(game, input.wall);
    const open = input.open ?? !found.open;
    game.say('secret', null, () => `The GM ${open ? 'opens' : 'shuts'} a door.`);
    swingDoor(game, found, open);
  },
});

const resetFog = defineCommand({
  id: 'reset-fog',
  help: 'Makes every side forget the ground that it has explored, and whoever it no longer sees.',
  input: {},
  run(game) {
    forget(game);
    game.say('secret', null, () => 'The GM resets the fog.');
  },
});

export const mapCommands = [setMap, editMap, door, resetFog];
