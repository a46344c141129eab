import {
  defineAction,
  defineCondition,
  definePrompt,
  defineRule,
  fire,
  flagged,
  gap,
  inRange,
  launch,
  rangesOf,
  readyWeapon,
  situationOf,
  whyCannotShoot,
  whyHeldUp,
  type Character,
  type Game,
  type Id,
} from '../../engine/surface.ts';

const watching = defineCondition({
  id: 'watching',
  label: 'Watching',
  effect: 'May take one shot, at -2, at an enemy who moves in sight.',
  until: 'turn-start',
  visible: true,
  stance: true,
  poised: true,
  byHand: null,
});

function isSurpriseRound({ state: { fight } }: Game): boolean {
  return fight !== null && fight.surprise && fight.round === 1;
}

function canShoot(game: Game, watcher: Character, mover: Character): boolean {
  if (!watching.on(watcher) || watcher.side === mover.side || watcher.status !== 'up' || game.exempt(mover))
    return false;
  return (
    !isSurpriseRound(game) &&
    !whyHeldUp(game, watcher) &&
    !flagged(game, watcher, 'rooted') &&
    !whyCannotShoot(watcher)
  );
}

const FIRE_OR_HOLD = [
  { id: 'fire', label: 'Fire' },
  { id: 'hold', label: 'Hold fire' },
];

const takeShot = definePrompt<{ who: Id; target: Id }>({
  id: 'take-shot',
  standing: { label: 'When an enemy moves while watching', options: FIRE_OR_HOLD },
  ask(game, data) {
    const watcher = game.get(data.who);
    const mover = game.get(data.target);
    if (mover.status !== 'up' || !canShoot(game, watcher, mover)) return undefined;
    if (!inRange(gap(watcher, mover), rangesOf(watcher, readyWeapon(watcher), false))) return undefined;
    return {
      who: watcher,
      text: (name) => `${name(mover)} moves in ${name(watcher)}'s sight. Take the shot?`,
      options: FIRE_OR_HOLD,
      takes: 'pool',
    };
  },
  answer(game, { who, target }, { choice, by }) {
    const watcher = game.get(who);
    if (choice === 'hold') return game.say('private', watcher, (name) => `${name(watcher)} holds fire.`);
    game.drop(watcher, watching);
    const { distance, bearing, cover, concealment } = situationOf(game, watcher, game.get(target));
    const weapon = fire(game, watcher, 1);
    const lines = [{ label: 'Reaction fire', dice: -2, rule: 'reaction-fire' }];
    launch(
      game,
      {
        kind: 'attack',
        who,
        target,
        weapon,
        style: 'shot',
        distance,
        bearing,
        cover,
        concealment,
        interrupts: true,
        lines,
        ...(by && { by }),
      },
      'takes a reaction shot at',
    );
  },
});

const watch = defineAction({
  id: 'watch',
  label: 'Watch',
  group: 'attack',
  help: 'Hold a shot, at -2, for the first enemy who moves in sight before your next turn.',
  cost: 'action',
  input: {},
  why(game, who) {
    if (!game.state.fight && !game.state.aftermath) return 'Nobody can watch before a fight.';
    if (isSurpriseRound(game)) return 'Nobody can watch in a surprise round.';
    return whyCannotShoot(who);
  },
  run(game, who) {
    game.give(who, watching, null);
    game.say('action', who, (name) => `${name(who)} watches for movement.`);
  },
});

export const reactionFire = defineRule({
  id: 'reaction-fire',
  summary:
    'Spend the action watching, and take a shot at -2 at an enemy who moves in sight before your next turn.',
  details: [
    'The watcher may still move, and need not have known of the enemy. If nobody moves, the shot is lost.',
  ],
  readings: [
    'It is one shot, at the first point of the path that the watcher sees. Holding fire keeps the watch. Watchers at one point go in initiative order, and the mover goes on if able.',
    'Nobody can watch before a fight, in a surprise round or while surprised. After a fight they can, until the scene ends.',
  ],
  spares: true,
  actions: [watch],
  conditions: [watching],
  steps: [takeShot],
  watches: (game, watcher, mover) => canShoot(game, watcher, mover) || undefined,
  seesMove: (game, watcher, mover) => game.next(takeShot({ who: watcher.id, target: mover.id })),
  acting(game, actor, { cost }) {
    if (cost !== 'move') game.drop(actor, watching);
  },
});
