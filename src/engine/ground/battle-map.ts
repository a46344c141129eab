import { z } from 'zod';
import type { Point, Segment } from '../../geometry/point.ts';
import { LIMITS } from '../input/limits.ts';
import * as f from '../input/values.ts';

/** What something is made of, and how much of it is left. */
export interface Fabric {
  readonly material?: string;
  readonly durability: number;
  readonly vsBullets?: number;
  /** Left. At 0 it is broken: it stays on the map as rubble and stops nothing. */
  readonly structure: number;
}

/** Full height: it stops feet and bullets, and sight too unless it is clear. */
export interface Wall extends Segment, Fabric {
  /** Made from its ends, so that it tells a player nothing about other walls. */
  readonly id: string;
  readonly kind: 'wall' | 'door' | 'window';
  readonly clear: boolean;
  readonly open?: boolean;
}

/** Low cover, such as a car, stops feet and shelters whoever is close behind it. Concealment only hides. */
export type Area = { readonly id: string; readonly name: string; readonly outline: readonly Point[] } & (
  | ({ readonly kind: 'cover'; readonly level: 1 | 2 | 3 } & Fabric)
  | { readonly kind: 'concealment'; readonly level: f.Level }
);

/** Never changed in place: geometry is indexed once for each map object. */
export interface BattleMap {
  /** The map spans [0, 0] to [width, height]. Fighters and walls may lie outside it. */
  readonly width: number;
  readonly height: number;
  /** Nobody stated its size, so the frame is no edge to walk off. */
  readonly endless?: boolean | undefined;
  readonly walls: readonly Wall[];
  readonly areas: readonly Area[];
  /** The side of a grid cell, if a grid is drawn. */
  readonly grid?: number;
  /** The id of a stored picture, stretched over the map. */
  readonly picture?: string;
}

/** What a side has seen of the map. */
export interface Exploration {
  /** Each as it was when last seen. */
  readonly walls: readonly Wall[];
  readonly areas: readonly Area[];
  /** Which cells of the map have been in sight, packed. */
  readonly ground: string;
}

/** What stands between an attacker and a target. Layers are already added up. */
export interface Cover {
  readonly level: f.Level;
  readonly durability: number;
  readonly vsBullets?: number;
  readonly structure?: number;
  readonly clear: boolean;
  /** The walls and areas that it is made of, nearest to the attacker first. */
  readonly parts?: readonly string[];
}

const fabric = {
  /** An armory material. The figures beside it override its own. */
  material: f.name.optional(),
  durability: f.dots.optional(),
  vsBullets: f.dots.optional(),
  structure: f.amount.optional(),
};

export const wallSchema = z.strictObject({
  from: f.point,
  to: f.point,
  kind: z.enum(['wall', 'door', 'window']).default('wall'),
  clear: z.boolean().optional(),
  open: z.boolean().optional(),
  ...fabric,
});
export type WallEntry = z.input<typeof wallSchema>;

export const areaSchema = z.strictObject({
  kind: z.enum(['cover', 'concealment']),
  name: f.name.optional(),
  outline: z.array(f.point).min(3).max(LIMITS.outline),
  level: f.level.default(2),
  ...fabric,
});
export type AreaEntry = z.input<typeof areaSchema>;

export const mapSchema = z.strictObject({
  width: f.length.positive(),
  height: f.length.positive(),
  grid: f.length.positive().optional(),
  picture: f.key.optional(),
  walls: z.array(wallSchema).max(LIMITS.walls).default([]),
  areas: z.array(areaSchema).max(LIMITS.areas).default([]),
});
export type MapEntry = z.input<typeof mapSchema>;
