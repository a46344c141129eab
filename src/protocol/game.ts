// The game's vocabulary, as the page may know it. No rule comes through here.
export { EXCEPTIONAL, isSuccess, type Again, type Outcome } from '../dice/throw.ts';
export type { Area, AreaEntry, Cover, MapEntry, Wall, WallEntry } from '../engine/battle-map.ts';
export type { CastEntry, Derived } from '../engine/cast-entry.ts';
export type { DamageType, Level } from '../engine/fields.ts';
export type { ActionGroup, Choice, Field, Offer } from '../engine/form.ts';
export type { Armor, Armory, BodyPart, CarriedWeapon, Item, Material, Weapon } from '../engine/gear.ts';
export { LIMITS } from '../engine/limits.ts';
export type { Line, Roll } from '../engine/roll.ts';
export type { Clock, Id, Option, Prompt, RulingValue, Sheet, Status, Track } from '../engine/state.ts';
export * from '../engine/traits.ts';
export * from '../engine/words.ts';
