import type { DamageType } from '../input/values.ts';
import type { Game } from '../rulebook/game.ts';
import { reasons } from '../rulebook/tally.ts';
import type { Character, Status, Track } from '../state/state.ts';
import { lapse } from './conditions.ts';
import { is, maxHealth } from './figures.ts';
import type { Injury } from './injury.ts';

export const UNHURT: Track = { bashing: 0, lethal: 0, aggravated: 0 };

const HEAD_ONLY_LIMIT = 2;

export function marked({ bashing, lethal, aggravated }: Track): number {
  return bashing + lethal + aggravated;
}

/** Damage is marked a point at a time, and on a full track it worsens what is there. */
export function mark(track: Track, boxes: number, amount: number, type: DamageType): Track {
  let { bashing, lethal, aggravated } = track;
  for (let point = 0; point < amount && aggravated < boxes; point++) {
    if (bashing + lethal + aggravated < boxes) {
      if (type === 'bashing') bashing++;
      else if (type === 'lethal') lethal++;
      else aggravated++;
    } else if (bashing > 0) {
      bashing--;
      if (type === 'aggravated') aggravated++;
      else lethal++;
    } else {
      lethal--;
      aggravated++;
    }
  }
  return { bashing, lethal, aggravated };
}

/** The status that the track calls for. Passing out takes a roll, so the track alone never causes it. */
export function statusByTrack(who: Character): Status {
  const boxes = maxHealth(who);
  const filled = marked(who.track);
  if (who.track.aggravated >= boxes || (is(who, 'head-only') && filled >= HEAD_ONLY_LIMIT)) return 'dead';
  if (filled < boxes) return 'up';
  if (is(who, 'undead')) return 'dead';
  if (who.track.bashing === 0) return 'dying';
  return who.status === 'up' ? 'up' : 'unconscious';
}

const NEWS: Record<Status, string> = {
  up: 'comes to',
  unconscious: 'is unconscious',
  dying: 'is dying',
  dead: 'is dead',
};

export function setStatus(game: Game, who: Character, status: Status): void {
  if (who.status === status) return;
  const news = status === 'dead' && is(who, 'undead') ? 'is destroyed' : NEWS[status];
  // Said first, while the one who falls still has eyes to see it.
  game.as(undefined, () => game.say('harm', who, (name) => `${name(who)} ${news}.`));
  who.status = status;
  if (status === 'up') return;
  game.each('falls', who);
  if (status === 'dead') who.conditions = who.conditions.filter((condition) => condition.until === 'story');
  else lapse(game, who, (condition) => game.book.conditions.get(condition.id)?.kind.stance === true);
}

function sayHurt(game: Game, victim: Character, { amount, type, cause, lines, secret }: Injury): void {
  game.say('harm', victim, (name) => {
    const why = secret ? '' : ` (${lines ? reasons(lines) : cause})`;
    return `${name(victim)} takes ${amount} ${type}${why}.`;
  });
}

export function hurt(game: Game, victim: Character, injury: Injury): void {
  const { amount, type, cause } = injury;
  if (amount <= 0 || victim.status === 'dead') return;
  if (!injury.vital && is(victim, 'head-only')) {
    game.say('harm', victim, (name) => `${name(victim)} is hit, and shrugs it off.`);
    return;
  }
  victim.track = mark(victim.track, maxHealth(victim), amount, type);
  victim.hurtBy = cause;
  if (!injury.tick)
    victim.wounds = [...victim.wounds, { amount, type, cause: injury.secret ? 'Unknown' : cause }];
  if (game.facts) sayHurt(game, victim, injury);
  const status = statusByTrack(victim);
  // More damage never wakes anyone.
  if (status !== 'up') setStatus(game, victim, status);
  if (status !== 'dead') game.each('afterInjury', victim, injury);
}
