import type { Character, Id, State } from './state.ts';

// Copies to assign fields on. They are written out because on Node 20 a spread of a spread gets a hidden class of its
// own, which slows every rule that reads it.

export function copyOfState(state: State, cast: Character[] = state.cast): State {
  return {
    campaign: state.campaign,
    rules: state.rules,
    units: state.units,
    armory: state.armory,
    bestiary: state.bestiary,
    encounters: state.encounters,
    cast,
    map: state.map,
    sides: state.sides,
    seconds: state.seconds,
    calendar: state.calendar,
    fight: state.fight,
    aftermath: state.aftermath,
    pending: state.pending,
  };
}

export function copyOf(who: Character, id: Id = who.id): Character {
  return {
    id,
    side: who.side,
    player: who.player,
    group: who.group,
    sheet: who.sheet,
    tactic: who.tactic,
    standing: who.standing,
    realDice: who.realDice,
    weapons: who.weapons,
    inHand: who.inHand,
    armor: who.armor,
    items: who.items,
    load: who.load,
    track: who.track,
    wounds: who.wounds,
    healing: who.healing,
    status: who.status,
    hurtBy: who.hurtBy,
    willpowerSpent: who.willpowerSpent,
    conditions: who.conditions,
    at: who.at,
    hidden: who.hidden,
    aware: who.aware,
    turn: who.turn,
    moved: who.moved,
    acted: who.acted,
    defended: who.defended,
    usedWillpower: who.usedWillpower,
    attackers: who.attackers,
  };
}

/** Whether no field of a copy has been assigned anything new. */
export function untouched(who: Character, copy: Character): boolean {
  let field: keyof Character;
  for (field in copy) if (!Object.is(who[field], copy[field])) return false;
  return true;
}
