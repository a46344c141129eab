import { addAlterations } from '../character/dots.ts';
import { isAttribute, TRAIT_LABELS } from '../character/traits.ts';
import type { Game } from '../rulebook/game.ts';
import { HIDDEN_LABEL } from '../rulebook/tally.ts';
import type { Character } from '../state/state.ts';
import { Pool, type OwnPool, type Task } from './pool.ts';
import type { Adjustments } from './roll.ts';

/** A character's dots for a task, and all that the rules add to them. */
export function buildPool(game: Game, who: Character, task: Task): OwnPool {
  const pool = new Pool(game, who, task) as OwnPool;
  for (const trait of task.traits) {
    if (isAttribute(trait)) {
      pool.push({ label: TRAIT_LABELS[trait], dice: who.sheet.attributes[trait] });
      addAlterations(pool, who, trait);
    } else game.decide('skill', pool, trait);
  }
  game.each('pool', pool);
  return pool;
}

/** Keeps the rest of a command out of the steps that are saved. */
export function adjustmentsOf({
  modifier,
  add,
  off,
  again,
  rote,
  specialty,
  willpower,
  realDice,
}: Adjustments): Adjustments {
  return { modifier, add, off, again, rote, specialty, willpower, realDice };
}

export function adjust(pool: Pool, { modifier, add, off, again, rote }: Adjustments): void {
  if (again !== undefined && again !== 10)
    pool.again = again === 'none' ? null : again < (pool.again ?? 11) ? again : pool.again;
  if (rote) pool.rote = true;
  if (modifier) pool.push({ label: 'Modifier', dice: modifier });
  for (const { label, dice } of add ?? []) pool.push({ label, dice });
  if (off?.length) {
    const lines = pool.lines;
    pool.lines = [];
    pool.total = 0;
    for (const line of lines) {
      const switchedOff = off.includes(line.label) || (line.secret === true && off.includes(HIDDEN_LABEL));
      pool.push(switchedOff ? { ...line, dice: 0, off: line.dice } : line);
    }
    if (pool.chance && off.includes(pool.chance.label)) {
      pool.push({ label: pool.chance.label, dice: 0, off: -Math.max(0, pool.total) });
      pool.chance = null;
    }
  }
}
