import { slug, type CastEntry } from '../../protocol/game.ts';
import type { RulebookView } from '../../protocol/queries.ts';

/** What is typed in the editor's Add fields. Saving the sheet adds it too. */
export interface Unadded {
  readonly merit: string;
  readonly contact: string;
  readonly specialty: string;
  /** The specialty's. */
  readonly skill: string;
}

export function withMerit({ merits }: CastEntry, name: string, book: RulebookView): CastEntry {
  const known = book.merits.find(({ id, label }) => label === name.trim() || id === slug(name));
  const id = known?.id ?? slug(name);
  return id ? { merits: { ...merits, [id]: merits?.[id] ?? known?.dots[0] ?? 1 } } : {};
}

export function withSpecialty({ specialties }: CastEntry, skill: string, name: string): CastEntry {
  if (!slug(name)) return {};
  return {
    specialties: { ...specialties, [skill]: [...new Set([...(specialties?.[skill] ?? []), name.trim()])] },
  };
}

export function additionsTo(
  entry: CastEntry,
  { merit, contact, specialty, skill }: Unadded,
  book: RulebookView,
): CastEntry {
  return {
    ...withMerit(entry, merit, book),
    ...withSpecialty(entry, skill, specialty),
    ...(contact.trim() && { contacts: [...new Set([...(entry.contacts ?? []), contact.trim()])] }),
  };
}
