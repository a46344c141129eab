import { describeCondition, isUrgent } from '../engine/conditions.ts';
import { maxHealth, maxWillpower, willpowerLeft, woundPenalty } from '../engine/derived.ts';
import { publicName } from '../engine/facts.ts';
import type { Game } from '../engine/game.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import type { Character, Clock, Condition, RuleSettings, State } from '../engine/state.ts';
import { openTurn } from '../engine/turns.ts';
import { heldWeapon } from '../engine/weapons.ts';
import { plural } from '../engine/words.ts';
import type { Point } from '../geometry/point.ts';
import type { CharacterView, ConditionView, Dossier, Vitals } from '../protocol/view.ts';
import { looksOf, visibleConditions, withoutSecrets } from './known.ts';
import { scratchGame } from './seat.ts';

/** How well a seat knows a character that it sees. */
export type Acquaintance = 'gm' | 'own' | 'comrade' | 'stranger';

const OTHERS = 'others';
const LONGEST_FORECAST = 1000;

const ENDS: Record<Clock, readonly [once: string, unit: string]> = {
  'turn-start': ['as their next turn begins', 'turn'],
  'turn-end': ['when their turn ends', 'turn'],
  round: ['with the round', 'round'],
  fight: ['with the fight', 'fight'],
  scene: ['with the scene', 'scene'],
  chapter: ['with the chapter', 'chapter'],
  story: ['with the story', 'story'],
  removed: ['when the GM removes it', ''],
};

function endOf(game: Game, { id, until, left }: Condition): string {
  const kind = game.book.conditions.get(id)?.kind;
  if (kind?.ends && until === kind.until && left === 1) return kind.ends;
  const [once, unit] = ENDS[until];
  return left === 1 || !unit ? once : `after ${plural(left, unit, unit === 'story' ? 'stories' : undefined)}`;
}

function conditionsOf(game: Game, who: Character, known: Acquaintance): ConditionView[] {
  const shown = known === 'stranger' ? visibleConditions(game.book, who) : who.conditions;
  return shown.flatMap((condition, index): ConditionView[] => {
    const listed = game.book.conditions.get(condition.id);
    if (listed?.kind.quiet || (condition.secret && known !== 'gm')) return [];
    return [
      {
        id: condition.id,
        label: describeCondition(game, condition),
        effect: known === 'stranger' ? '' : describeCondition(game, condition, 'effect'),
        ends: known === 'stranger' ? '' : endOf(game, condition),
        ...(known === 'gm' && { index }),
        ...(listed?.rule && { rule: listed.rule }),
        ...(condition.secret && { secret: true }),
        ...(!game.inForce.conditions.has(condition.id) && { dormant: true }),
      },
    ];
  });
}

/** Plays their turns forward on the scratch copy, so the count comes from the rules themselves. */
function turnsLeft(game: Game, who: Character): number | null {
  const worsens = (): boolean => who.status === 'dying' || who.conditions.some((c) => isUrgent(game, c));
  for (let turn = 1; turn <= LONGEST_FORECAST && worsens(); turn++) {
    openTurn(game, who);
    if (who.status === 'dead') return turn;
  }
  return null;
}

function vitalsOf(game: Game, who: Character, known: Acquaintance): Vitals {
  const forecast = { ...who, conditions: known === 'gm' ? who.conditions : withoutSecrets(who.conditions) };
  return {
    health: { max: maxHealth(who), ...who.track },
    woundPenalty: woundPenalty(game, who).total,
    willpower: { max: maxWillpower(who), left: willpowerLeft(who) },
    turnsLeft: turnsLeft(game, forecast),
  };
}

function dossierOf(who: Character, known: Acquaintance): Dossier {
  const {
    sheet,
    group,
    tactic,
    standing,
    realDice,
    weapons,
    inHand,
    armor,
    items,
    load,
    wounds,
    healing,
    acted,
    moved,
  } = who;
  const hidden = known === 'gm' && who.hidden;
  return {
    sheet,
    group,
    hidden,
    tactic,
    standing,
    realDice,
    weapons,
    inHand,
    armor,
    items,
    load,
    wounds,
    healing,
    acted,
    moved,
  };
}

function build(book: Rulebook, state: State, who: Character, known: Acquaintance): CharacterView {
  const game = scratchGame(book, { ...state, cast: [] });
  const stranger = known === 'stranger';
  return {
    id: who.id,
    name: stranger ? publicName(who) : who.sheet.name,
    side: stranger ? OTHERS : who.side,
    player: who.player,
    seen: true,
    at: who.at,
    status: who.status,
    looks: looksOf(who),
    holding: heldWeapon(who)?.name ?? null,
    conditions: conditionsOf(game, who, known),
    ...(!stranger && { vitals: vitalsOf(game, who, known) }),
    ...((known === 'gm' || known === 'own') && { dossier: dossierOf(who, known) }),
  };
}

// An unchanged character is the same object from one state to the next, and so gets the same view.
const views = new WeakMap<
  Character,
  { rules: RuleSettings } & Partial<Record<Acquaintance, CharacterView>>
>();

export function characterView(
  book: Rulebook,
  state: State,
  who: Character,
  known: Acquaintance,
): CharacterView {
  let kept = views.get(who);
  if (kept?.rules !== state.rules) views.set(who, (kept = { rules: state.rules }));
  return (kept[known] ??= build(book, state, who, known));
}

export function lastSeenView(who: Character, at: Point | null): CharacterView {
  const unknown = { status: 'up', looks: 'unhurt', holding: null, conditions: [] } as const;
  return { id: who.id, name: publicName(who), side: OTHERS, player: who.player, seen: false, at, ...unknown };
}
