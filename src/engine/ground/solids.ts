import type { Area, BattleMap, Wall } from './battle-map.ts';

export type Solid = Wall | Extract<Area, { kind: 'cover' }>;

export function solidsOf(map: BattleMap | null): Solid[] {
  return map ? [...map.walls, ...map.areas.filter((area) => area.kind === 'cover')] : [];
}

export function solidById({ walls, areas }: BattleMap, id: string): Solid | undefined {
  const found = areas.find((area) => area.id === id) ?? walls.find((wall) => wall.id === id);
  return found?.kind === 'concealment' ? undefined : found;
}

export function nameOfSolid(solid: Solid): string {
  return solid.kind === 'cover' ? solid.name.toLowerCase() : solid.kind;
}
