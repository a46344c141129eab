import { marked } from '../engine/character/wounds.ts';
import type { Game } from '../engine/rulebook/game.ts';
import type { RulePart } from '../engine/rulebook/rule.ts';
import { ROUND_SECONDS } from '../engine/state/clock.ts';
import type { Character, Condition } from '../engine/state/state.ts';
import { setOff } from './acts.ts';
import type { Trigger } from './compile.ts';
import { sourceOf } from './conditions.ts';
import type { Facts, Held } from './facts.ts';
import { isFor, type Roster } from './roster.ts';
import { countBeat } from './runaway.ts';
import { figureOf, holds } from './vocabulary.ts';

const SECONDS = { rounds: ROUND_SECONDS, minutes: 60, hours: 3600, days: 86_400 } as const;

function periodOf({ every = {} }: Trigger, facts: Facts): number {
  let seconds = 0;
  for (const [unit, length] of Object.entries(SECONDS)) {
    const amount = every[unit as keyof typeof SECONDS] ?? 0;
    seconds += typeof amount === 'number' ? amount * length : figureOf(amount, facts, 1, 100_000) * length;
  }
  return Math.max(ROUND_SECONDS, Math.round(seconds));
}

function timed(game: Game, { whom }: Trigger, who: Character): Condition<Held> | undefined {
  const held = who.conditions.find(({ id }) => id === whom.condition);
  return held && sourceOf(game.book.conditions.get(held.id)?.kind) ? (held as Condition<Held>) : undefined;
}

/** An effect for those with a data rule's condition counts from when they got it. Any other keeps the game's time. */
export function clockHooks(roster: Roster<Trigger>): RulePart {
  return {
    alarms(game, alarms) {
      const now = game.state.seconds;
      for (const me of game.state.cast)
        for (const trigger of me.status === 'dead' ? [] : roster.of(me)) {
          const facts = { game, me };
          // Between alarms only rest changes anything, so for the unhurt an `if` that fails now goes on failing.
          if (!isFor(trigger.whom, facts) || !(holds(trigger.if, facts) || mayHealInto(trigger, me)))
            continue;
          const held = timed(game, trigger, me);
          const period = periodOf(trigger, facts);
          alarms.push(now + period - ((now - (held ? (held.data.since ?? now) : 0)) % period));
        }
    },
    timePasses(game, seconds) {
      const now = game.state.seconds;
      for (const me of game.state.cast)
        for (const trigger of roster.of(me)) {
          const facts = { game, me };
          if (me.status === 'dead' || !isFor(trigger.whom, facts)) continue;
          const held = timed(game, trigger, me);
          const since = held ? (held.data.since ?? now - seconds) : 0;
          // One that the GM gave by hand starts its clock now.
          if (held && held.data.since === undefined) game.change(me, held, { data: { ...held.data, since } });
          if (now <= since || (now - since) % periodOf(trigger, facts) >= ROUND_SECONDS) continue;
          const due = holds(trigger.if, facts);
          if (due || mayHealInto(trigger, me)) countBeat(game, trigger.voice.name);
          if (due) setOff(game, trigger.voice, facts, trigger.then);
        }
    },
  };
}

/** Whether rest could make its `if` come true. Having some wounds is a test that healing can only fail. */
function mayHealInto(trigger: Trigger, who: Character): boolean {
  const test = String(trigger.if).replace(/(^|&& )me\.health\.(bashing|lethal|aggravated) > 0(?= &&|$)/g, '');
  return marked(who.track) > 0 && /health|status/.test(test);
}
