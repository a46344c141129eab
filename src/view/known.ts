import type { BattleMap } from '../engine/battle-map.ts';
import { maxHealth, onSheet } from '../engine/derived.ts';
import { blankCharacter } from '../engine/entry.ts';
import { publicName } from '../engine/facts.ts';
import { marked, UNHURT } from '../engine/health.ts';
import { HIDDEN_LABEL } from '../engine/pool.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import { memoryOf } from '../engine/sides.ts';
import type { Character, Condition, Id, State, Track } from '../engine/state.ts';
import { heldWeapon } from '../engine/weapons.ts';
import type { Point } from '../geometry/point.ts';
import type { CharacterView, Seat } from '../protocol/view.ts';
import { sideOf } from './seat.ts';

export function looksOf(who: Character): CharacterView['looks'] {
  const filled = marked(who.track);
  return filled === 0 ? 'unhurt' : filled < maxHealth(who) - 2 ? 'hurt' : 'badly hurt';
}

/** The strangers that a side sees now. */
export function seenBy(state: State, side: string | undefined): ReadonlySet<Id> {
  const eyes = state.cast.filter((c) => c.side === side && c.status === 'up');
  return new Set(
    state.cast
      .filter((c) => !c.hidden && eyes.some(({ aware }) => aware[c.id] === 'seen'))
      .map(({ id }) => id),
  );
}

export function visibleConditions(book: Rulebook, who: Character): Condition[] {
  return who.conditions.filter(({ id, secret }) => !secret && book.conditions.get(id)?.kind.visible);
}

/** What an ordinary person who looked like that would have marked. */
const TRACKS: Record<CharacterView['looks'], Track> = {
  unhurt: UNHURT,
  hurt: { ...UNHURT, lethal: 2 },
  'badly hurt': { ...UNHURT, lethal: 5 },
};

function outOfSight(who: Character, at: Point | null): Character {
  const blank = blankCharacter(who.id);
  return { ...blank, side: who.side, at, sheet: { ...blank.sheet, name: publicName(who) } };
}

/** An ordinary person, but for what shows and what an attack's pool would give away anyway. */
function appearance(book: Rulebook, who: Character, ours: readonly Id[]): Character {
  const stranger = outOfSight(who, who.at);
  const conditions = visibleConditions(book, who);
  const held = heldWeapon(who);
  const { attributes, skills, traits, name } = who.sheet;
  const undisguised = name.startsWith(publicName(who));
  const grappled = conditions.some(({ id }) => book.conditions.get(id)?.kind.rooted);
  return {
    ...stranger,
    sheet: {
      ...stranger.sheet,
      attributes: { ...stranger.sheet.attributes, ...(grappled && { strength: attributes.strength }) },
      skills: { athletics: skills.athletics ?? 0 },
      traits: traits.filter((trait) => trait === 'inorganic' || (undisguised && trait !== 'head-only')),
      derived: { defense: onSheet(who.sheet).defense.total },
    },
    weapons: held ? [{ ...held, loaded: undefined, rounds: undefined }] : [],
    inHand: held ? 0 : null,
    armor: who.armor,
    track: TRACKS[looksOf(who)],
    status: who.status,
    conditions,
    aware: Object.fromEntries(ours.map((id) => [id, 'seen'])),
    turn: who.turn,
    defended: who.defended,
    attackers: who.attackers.filter((attacker) => ours.includes(attacker.who)),
  };
}

const appearances = new WeakMap<Character, { readonly ours: string; readonly known: Character }>();

/** Most strangers are unchanged from one command to the next. */
function inSight(book: Rulebook, who: Character, ours: readonly Id[]): Character {
  let kept = appearances.get(who);
  if (kept?.ours !== ours.join())
    appearances.set(who, (kept = { ours: ours.join(), known: appearance(book, who, ours) }));
  return kept.known;
}

/** A secret condition is felt in a pool, and that is all that its bearer knows of it. */
export function withoutSecrets(conditions: readonly Condition[]): readonly Condition[] {
  if (!conditions.some(({ secret }) => secret)) return conditions;
  return conditions.map((condition) => {
    if (!condition.secret) return condition;
    const { modifier } = condition.data as { modifier?: number };
    return {
      id: condition.id,
      until: 'removed',
      left: 1,
      secret: true,
      data: { label: HIDDEN_LABEL, modifier },
    };
  });
}

function comrade(who: Character, known: (id: Id) => boolean): Character {
  const conditions = withoutSecrets(who.conditions);
  const attackers = who.attackers.filter((attacker) => known(attacker.who));
  const whole = conditions === who.conditions && attackers.length === who.attackers.length;
  if (whole && Object.keys(who.aware).every(known)) return who;
  const aware = Object.fromEntries(Object.entries(who.aware).filter(([id]) => known(id)));
  return { ...who, aware, conditions, attackers };
}

function knownMap(state: State, side: string): BattleMap | null {
  const { explored } = memoryOf(state, side);
  return (
    state.map && {
      width: state.map.width,
      height: state.map.height,
      walls: explored?.walls ?? [],
      areas: explored?.areas ?? [],
    }
  );
}

function build(book: Rulebook, state: State, side: string | undefined): State {
  const seen = seenBy(state, side);
  const { lastSeen } = memoryOf(state, side ?? '');
  const ours = state.cast.filter((c) => c.side === side).map(({ id }) => id);
  const known = (id: Id): boolean => seen.has(id) || id in lastSeen || ours.includes(id);
  const cast: Character[] = [];
  for (const who of state.cast) {
    if (who.side === side) cast.push(comrade(who, known));
    else if (seen.has(who.id)) cast.push(inSight(book, who, ours));
    else if (known(who.id)) cast.push(outOfSight(who, lastSeen[who.id] ?? null));
  }
  const { fight } = state;
  const order = fight?.order.filter(({ id }) => seen.has(id) || ours.includes(id)) ?? [];
  const current = order.find(({ id }) => id === fight?.current)?.id ?? null;
  return {
    campaign: { ...state.campaign, notes: '' },
    rules: state.rules,
    units: state.units,
    armory: state.armory,
    bestiary: {},
    encounters: [],
    cast,
    map: knownMap(state, side ?? ''),
    sides: {},
    seconds: state.seconds,
    calendar: state.calendar,
    fight: fight && { round: fight.round, order, current, surprise: fight.surprise },
    aftermath: state.aftermath,
    pending: [],
  };
}

const built = new WeakMap<State, Map<string | undefined, State>>();

/** The game as this seat knows it, for previews, odds and errors to work from. It has no prompt open. */
export function knownState(book: Rulebook, state: State, seat: Seat): State {
  if (seat.role === 'gm') return state.pending.length > 0 ? { ...state, pending: [] } : state;
  const side = sideOf(state, seat);
  const bySide = built.get(state) ?? new Map<string | undefined, State>();
  const known = bySide.get(side) ?? build(book, state, side);
  built.set(state, bySide.set(side, known));
  return known;
}
