import { z } from 'zod';
import { armorOver } from '../../engine/character/weapons.ts';
import { refuse } from '../../engine/input/refusal.ts';
import * as f from '../../engine/input/values.ts';
import { lengthIn } from '../../engine/input/words.ts';
import { lookAround } from '../../engine/knowledge/awareness.ts';
import type { Adjustments } from '../../engine/rolls/roll.ts';
import { adjustShape, defineCommand } from '../../engine/rulebook/action.ts';
import type { Game } from '../../engine/rulebook/game.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import { defineOutcome } from '../../engine/rulebook/step.ts';
import { reasons } from '../../engine/rulebook/tally.ts';
import type { Id } from '../../engine/state/state.ts';
import { groundHeight } from '../../geometry/height.ts';
import { EPSILON, YARD } from '../../geometry/point.ts';

const TERMINAL = { yards: 30, damage: 10 };

export interface Falling {
  readonly who: Id;
  readonly metres: number;
  readonly sharp: boolean;
}

function land(game: Game, { who: id, metres, sharp }: Falling, successes: number): void {
  const who = game.get(id);
  const armor = armorOver(who, 'torso', 'general');
  const damage = game.tally();
  const height = `A fall of ${lengthIn(game.state.units, metres)}`;
  const terminal = metres >= TERMINAL.yards * YARD - EPSILON;
  damage.add(terminal ? TERMINAL.damage : boxesFor(metres), height);
  if (!terminal) {
    damage.add(-Math.min(3, successes), 'Breaking the fall');
    if (armor) damage.add(-armor.general, armor.name);
  }
  const { total: amount, lines } = damage;
  if (amount <= 0)
    game.say(
      'harm',
      who,
      (name) => `${name(who)} lands unhurt${lines.length > 0 ? ` (${reasons(lines)})` : ''}.`,
    );
  game.hurt(who, {
    amount,
    type: terminal || sharp ? 'lethal' : 'bashing',
    cause: 'A fall',
    source: 'fall',
    lines,
  });
}

function boxesFor(metres: number): number {
  return Math.floor(metres / (3 * YARD) + EPSILON);
}

const fell = defineOutcome<Falling>('core/fell', (game, { successes }, falling) =>
  land(game, falling, successes),
);

export function takeFall(game: Game, falling: Falling, by?: Adjustments): void {
  const who = game.get(falling.who);
  const helps = boxesFor(falling.metres) > 0 && falling.metres < TERMINAL.yards * YARD - EPSILON;
  if (!helps || who.status !== 'up') return land(game, falling, 0);
  const pool = game.pool(who, { kind: 'fall', traits: ['dexterity', 'athletics'], purpose: 'jumping' });
  game.roll(pool, fell(falling), { by, thresholds: [1, 2, 3] });
}

const fall = defineCommand({
  id: 'fall',
  help: 'Someone falls: from that height, or else from where they are. With `sharp`, onto spikes or glass.',
  waits: true,
  input: { who: f.key, height: f.length.optional(), sharp: z.boolean().optional(), ...adjustShape },
  run(game, { who: id, height, sharp = false, ...by }) {
    const who = game.get(id, 'who');
    const metres =
      height === undefined ? (who.elevation ?? refuse('Say how far.', 'height')) : game.metres(height);
    game.say('action', who, (name) => `${name(who)} falls.`);
    who.elevation =
      Math.max(groundHeight(game.state.map, who.at), (who.elevation ?? 0) - metres) || undefined;
    lookAround(game, who);
    takeFall(game, { who: who.id, metres, sharp }, by);
  },
});

export const falls: RulePart = { commands: [fall], steps: [fell] };
