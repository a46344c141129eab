import {
  defineAction,
  defineCondition,
  defineResource,
  defineRule,
  dotsOf,
  isGun,
  pointsLeft,
} from 'dead-reckoning';

const HOUR = 3600;

const isTroll = (who) => who.sheet.merits['troll-blood'] > 0;

const vigor = defineResource({
  id: 'vigor',
  label: 'Vigor',
  max: (who) => (isTroll(who) ? dotsOf(who, 'resolve') + 1 : 0),
});

const swollen = defineCondition({
  id: 'swollen',
  label: 'Swollen',
  effect: '+2 Strength and +1 Size.',
  until: 'scene',
  visible: true,
});

const swell = defineAction({
  id: 'swell',
  label: 'Swell with rage',
  group: 'other',
  help: 'Spend 1 Vigor for +2 Strength and +1 Size until the scene ends.',
  cost: 'move',
  input: {},
  why: (_game, who) =>
    pointsLeft(who, vigor) > 0 && !swollen.on(who) ? undefined : 'It takes Vigor, once a scene.',
  run(game, who) {
    game.spend(who, vigor, 1);
    game.give(who, swollen, null);
    game.say('action', who, (name) => `${name(who)} swells.`);
  },
});

export default defineRule({
  id: 'trolls',
  summary: 'A troll regenerates at the cost of Vigor, takes bashing from guns, and can swell with rage.',
  merits: [{ id: 'troll-blood', dots: [3], help: 'Regenerates, and has Vigor.' }],
  resources: [vigor],
  conditions: [swollen],
  actions: [swell],
  dots(_game, who, dots) {
    if (!swollen.on(who)) return;
    dots.add('strength', 2, 'Swollen');
    dots.add('size', 1, 'Swollen');
  },
  beforeInjury(_game, harm) {
    const { attack } = harm.injury;
    if (isTroll(harm.victim) && attack && isGun(attack.weapon)) harm.type = 'bashing';
  },
  // A point of Vigor closes a lethal wound. Bashing heals for nothing.
  turnStart(game, who) {
    if (!isTroll(who)) return;
    const paid = who.track.lethal > 0 && game.spend(who, vigor, 1);
    game.heal(who, { amount: 1, type: paid ? 'lethal' : 'bashing', cause: 'Regeneration' });
  },
  timePasses(game, seconds) {
    const now = game.state.seconds;
    const hours = Math.floor(now / HOUR) - Math.floor((now - seconds) / HOUR);
    for (const who of game.state.cast) game.gain(who, vigor, hours);
  },
});
