import { z } from 'zod';
import { LIMITS } from '../../engine/input/limits.ts';
import * as f from '../../engine/input/values.ts';
import { plural } from '../../engine/input/words.ts';
import { defineCommand } from '../../engine/rulebook/action.ts';

export const realDice = defineCommand({
  id: 'real-dice',
  help: 'Has every roll that is not secret thrown by hand and typed in, or none: for the whole cast, or those in `for`.',
  input: { on: z.boolean(), for: z.array(f.key).max(LIMITS.fighters).optional() },
  run(game, input) {
    const cast = input.for?.map((id, i) => game.get(id, 'for', i)) ?? game.state.cast;
    for (const who of cast) who.realDice = input.on && 'all';
    const whose = input.for ? plural(cast.length, 'character') : 'the whole table';
    game.say('secret', null, () => `Real dice are ${input.on ? 'on' : 'off'} for ${whose}.`);
  },
});
