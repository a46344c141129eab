import type { Prompt, Step } from '../state/state.ts';
import type { Game } from './game.ts';

/** Tells the GM of waiting work that the rules no longer know. A prompt remembers whose it was; other steps do not. */
export function sayDropped(game: Game, { step }: Step, prompt?: Prompt): void {
  const { book } = game;
  const rule = book.steps.get(step)?.rule ?? prompt?.rule;
  const what = prompt ? `The question "${prompt.question}"` : `What was to follow ("${step}")`;
  const cause = (id: string): string => {
    if (!book.houseRules.some((listed) => listed.rule.id === id)) return 'is not loaded';
    return game.inForce.on.has(id) ? `no longer has the prompt or step "${step}"` : 'is switched off';
  };
  const why =
    rule === undefined
      ? 'no rule that is loaded lists it in `steps`'
      : `the rule "${book.nameOf(rule)}" ${cause(rule)}`;
  game.as(undefined, () => game.say('secret', null, () => `${what} is dropped: ${why}.`));
}
