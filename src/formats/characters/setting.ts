import type { CastEntry } from '../../engine/character/cast-entry.ts';
import type { Armory } from '../../engine/character/gear.ts';
import type { Rulebook } from '../../engine/rulebook/rulebook.ts';
import type { State } from '../../engine/state/state.ts';
import type { RulebookView } from '../../protocol/queries.ts';
import type { SheetView } from '../../protocol/view.ts';
import { newCampaign } from '../../rules/index.ts';
import { answerQuery } from '../../view/index.ts';
import { Vocabulary } from '../typing.ts';

/** What a reader needs to know of the game that it reads for. */
export interface Setting {
  readonly armory: Armory;
  readonly merits: Vocabulary<RulebookView['merits'][number]>;
  /** What the rules make of a character's dots. Refuses an entry that the engine would. */
  formulas(entry: CastEntry): SheetView['derived'];
}

export function settingOf(book: Rulebook, state: State): Setting {
  const gm = { role: 'gm' } as const;
  // A merit is read alike whether or not its pack is on yet.
  const { merits } = answerQuery(book, newCampaign(book, state), gm, { ask: 'rulebook' });
  return {
    armory: state.armory,
    merits: new Vocabulary(merits.map((merit) => [merit.id, merit])),
    formulas: (entry) => answerQuery(book, state, gm, { ask: 'draft', entry }).derived,
  };
}
