import { z } from 'zod';
import type { Again } from '../dice/throw.ts';
import type { Attack, Crossing } from './attack.ts';
import * as f from './fields.ts';
import type { Character } from './state.ts';
import { Tally, type Speaker } from './tally.ts';
import type { Arms, Purpose, Trait } from './traits.ts';

/** What a roll is for. Rules read this to decide whether they apply. */
export interface Task {
  readonly kind: string;
  readonly traits: readonly Trait[];
  readonly purpose?: Purpose | undefined;
  readonly arms?: Arms | undefined;
  readonly specialty?: string | undefined;
  readonly attack?: Attack;
  readonly crossing?: Crossing | null;
  /** For a look or a listen: how far off, in metres, and with what help. */
  readonly looking?: { readonly distance: number | null; readonly optics: boolean };
}

export class Pool extends Tally {
  again: Again = 10;
  rote = false;
  /** Set when only a chance die is thrown, whatever the bonuses. */
  chance: { readonly label: string; readonly rule: string | undefined } | null = null;

  constructor(
    private readonly voice: Speaker,
    /** Null for the GM's own dice. */
    readonly who: Character | null,
    readonly task: Task,
  ) {
    super(voice);
  }

  chanceDie(label: string, rule = this.voice.rule): void {
    this.chance ??= { label, rule };
  }
}

/** A pool that belongs to a character. */
export type OwnPool = Pool & { readonly who: Character };

/** What anyone may do to a pool by hand. Every action that rolls takes these. */
export const adjustShape = {
  modifier: f.modifier.optional(),
  add: z
    .array(z.strictObject({ label: f.name, dice: f.modifier }))
    .max(20)
    .optional(),
  /** Labels of the lines to switch off. */
  off: z.array(z.string().max(300)).max(50).optional(),
  specialty: f.name.optional(),
  willpower: f.key.optional(),
  realDice: z.boolean().optional(),
};
export type Adjustments = z.infer<z.ZodObject<typeof adjustShape>>;

/** Keeps the rest of a command out of the steps that are saved. */
export function adjustmentsOf({
  modifier,
  add,
  off,
  specialty,
  willpower,
  realDice,
}: Adjustments): Adjustments {
  return { modifier, add, off, specialty, willpower, realDice };
}

/** What a player reads in place of a secret line's label. */
export const HIDDEN_LABEL = 'Something unseen';

export function adjust(pool: Pool, { modifier, add, off }: Adjustments): void {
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
