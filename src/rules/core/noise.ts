import { bringOn } from '../../engine/combat/reinforcements.ts';
import * as f from '../../engine/input/values.ts';
import { lengthIn } from '../../engine/input/words.ts';
import { carriesTo } from '../../engine/knowledge/hearing.ts';
import { LOUDNESS } from '../../engine/knowledge/noise.ts';
import { defineAction, defineCommand } from '../../engine/rulebook/action.ts';
import type { RulePart } from '../../engine/rulebook/rule.ts';
import { distance, EPSILON } from '../../geometry/point.ts';
import { landingOf } from './explosives.ts';

/** Metres that something can be thrown to make a noise elsewhere. The figure is ours. */
const TOSS = 20;

const makeNoise = defineAction({
  id: 'noise',
  label: 'Make a noise',
  group: 'other',
  help: 'Shout, or toss something to clatter elsewhere, as part of a move. Whoever hears learns the place.',
  cost: 'move',
  whileHeld: true,
  input: { at: f.point.optional(), radius: f.length.positive().optional() },
  offered: ({ state }, who) => who.at !== null && state.map !== null,
  fields: () => [{ name: 'at', label: 'Toss something to (or else shout)', type: 'point' }],
  run(game, who, input) {
    const aim = input.at && game.point(input.at);
    const radius = input.radius === undefined ? LOUDNESS[aim ? 'crash' : 'shout'] : game.metres(input.radius);
    if (radius > LOUDNESS.shout + EPSILON)
      game.forbid(`A voice carries ${lengthIn(game.state.units, LOUDNESS.shout)}.`, 'radius');
    if (aim && who.at && distance(who.at, aim) > TOSS) game.forbid('That is too far to throw.', 'at');
    game.say('action', who, (name) => `${name(who)} ${aim ? 'tosses something to make a noise' : 'shouts'}.`);
    game.noise({
      kind: aim ? 'crash' : 'shout',
      at: aim ? landingOf(game, who, aim) : who.at,
      radius,
      who: who.id,
    });
  },
});

const gmNoise = defineCommand({
  id: 'noise',
  help: 'A noise at a point, which carries that far in the open.',
  input: { at: f.point, radius: f.length.positive().optional() },
  run(game, input) {
    const radius = input.radius === undefined ? LOUDNESS.shout : game.metres(input.radius);
    game.say(
      'secret',
      null,
      () => `The GM makes a noise that carries ${lengthIn(game.state.units, radius)}.`,
    );
    game.noise({ kind: 'noise', at: game.point(input.at), radius });
  },
});

export const noises: RulePart = {
  yields: true,
  actions: [makeNoise],
  commands: [gmNoise],
  // A group that waits for noise counts what reaches any of it, and comes in together.
  noiseMade(game, noise) {
    const { cast, map } = game.state;
    if (!cast.some(({ arrival }) => arrival?.noise)) return;
    const maker = noise.who === undefined ? undefined : game.find(noise.who);
    const waiting = cast.filter(({ arrival, side }) => arrival?.noise && side !== maker?.side);
    const hearers = waiting.filter(
      ({ arrival }) => !arrival?.at || !noise.at || carriesTo(map, noise, arrival.at),
    );
    const roused = waiting.filter((who) =>
      hearers.some((other) => other === who || (who.group !== null && other.group === who.group)),
    );
    for (const who of roused)
      who.arrival = who.arrival && { ...who.arrival, noise: (who.arrival.noise ?? 0) - 1 };
    bringOn(
      game,
      roused.filter(({ arrival }) => arrival?.noise === 0),
      noise.at ? { why: 'heard', at: noise.at } : undefined,
    );
  },
};
