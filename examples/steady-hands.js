import { defineAction, defineCondition, defineRule } from 'dead-reckoning';

const rested = defineCondition({
  id: 'gun-rested',
  label: 'Gun rested',
  effect: '+2 to the next shot.',
  until: 'fight',
  ends: 'on doing anything else',
});

const restGun = defineAction({
  id: 'rest-gun',
  label: 'Rest the gun',
  group: 'attack',
  help: 'Lay the barrel on something solid.',
  cost: 'action',
  input: {},
  run(game, who) {
    game.give(who, rested, null);
    game.say('action', who, (name) => `${name(who)} rests the gun.`);
  },
});

export default defineRule({
  id: 'steady-hands',
  summary: 'An action spent resting a gun on something solid is +2 to the next shot.',
  actions: [restGun],
  conditions: [rested],
  pool(game, pool) {
    if (pool.task.attack?.style === 'shot' && rested.on(pool.who)) pool.add(2, 'Gun rested');
  },
  acting(game, who, action) {
    if (action.id !== 'attack') game.drop(who, rested);
  },
  attackMade(game, attack) {
    game.drop(game.get(attack.who), rested);
  },
});
