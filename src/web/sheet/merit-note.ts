import type { RulebookView } from '../../protocol/queries.ts';

type Known = Pick<RulebookView['merits'][number], 'id' | 'aliases'>;

export function meritCalled<Merit extends Known>(merits: readonly Merit[], held: string): Merit | undefined {
  const fits = (alias: string): boolean => (alias.endsWith('-') ? held.startsWith(alias) : held === alias);
  return merits.find(({ id }) => id === held) ?? merits.find(({ aliases }) => aliases?.some(fits));
}

/** Why a merit on a sheet does nothing to the dice, if it does not. */
export function meritNote({ merits, idleMerits, rules }: RulebookView, held: string): string | undefined {
  if (meritCalled(merits, held)) return undefined;
  const idle = rules.find(({ id }) => id === meritCalled(idleMerits, held)?.rule);
  return idle ? `A note, while “${idle.name}” is off.` : 'A note: no rule uses it.';
}
