import { refuse, unknownName } from '../input/refusal.ts';
import type { Game } from '../rulebook/game.ts';
import type { Resource } from '../rulebook/resource.ts';
import type { InForce } from '../rulebook/rulebook.ts';
import type { Character } from '../state/state.ts';
import type { CastEntry } from './cast-entry.ts';

export interface Reserve {
  readonly id: string;
  readonly label: string;
  readonly max: number;
  readonly left: number;
}

export function pointsLeft(who: Character, resource: Resource): number {
  return Math.max(0, resource.max(who) - (who.spent?.[resource.id] ?? 0));
}

/** Those that this character has, under the rules in force. */
export function reservesOf({ resources }: InForce, who: Character): Reserve[] {
  return resources
    .map((kind) => ({ id: kind.id, label: kind.label, max: kind.max(who), left: pointsLeft(who, kind) }))
    .filter(({ max }) => max > 0);
}

function setSpent(who: Character, id: string, points: number): void {
  const spent = Object.entries({ ...who.spent, [id]: points }).filter(([, each]) => each > 0);
  who.spent = spent.length > 0 ? Object.fromEntries(spent) : undefined;
}

function shift(game: Game, who: Character, resource: Resource, points: number): void {
  if (points === 0) return;
  const left = pointsLeft(who, resource) + points;
  setSpent(who, resource.id, resource.max(who) - left);
  const news = `${points < 0 ? 'spends' : 'regains'} ${Math.abs(points)} ${resource.label}`;
  game.say('private', who, (name) => `${name(who)} ${news}, and has ${left} left.`);
}

/** False, with nothing spent, if there are too few. */
export function spend(game: Game, who: Character, resource: Resource, points: number): boolean {
  if (pointsLeft(who, resource) < points) return false;
  shift(game, who, resource, -Math.max(0, points));
  return true;
}

export function gain(game: Game, who: Character, resource: Resource, points: number): void {
  shift(game, who, resource, Math.max(0, Math.min(points, resource.max(who) - pointsLeft(who, resource))));
}

/** Points spent need no rule to be loaded, so that an exported character always reads back. */
export function setResources(game: Game, who: Character, given: NonNullable<CastEntry['resources']>): void {
  const { resources } = game.book;
  for (const [id, points] of Object.entries(given)) {
    if (typeof points !== 'number') {
      setSpent(who, id, points.spent);
      continue;
    }
    const { kind } =
      resources.get(id) ?? refuse(unknownName('resource', id, [...resources.keys()]), 'resources', id);
    if (points > kind.max(who)) refuse(`${kind.label} is only ${kind.max(who)}.`, 'resources', id);
    setSpent(who, id, kind.max(who) - points);
  }
}
