import { useState } from 'react';
import { useScreen } from '../../link/index.ts';
import { useSend } from '../../ui/index.ts';
import type { Edit } from './redraw.ts';

export type Editor = (edit: Edit) => Promise<boolean>;

/** Sends edits of the map. While the pens are out and nothing else happens, they share the first one's entry in the log. */
export function useSpell(drawing: boolean): Editor {
  const send = useSend();
  const log = useScreen()?.log ?? [];
  const [spell, setSpell] = useState<{ after: string | undefined } | null>(null);
  if (spell && !drawing) setSpell(null);
  const [before, last] = [log.at(-2), log.at(-1)];
  const more = spell !== null && (last?.id === spell.after || (before?.id === spell.after && !last?.undone));
  return async (edit) => {
    if (!more) setSpell({ after: last?.id });
    const done = await send({ do: 'edit-map', units: 'metres', ...edit, ...(more && { more }) });
    if (!done && !more) setSpell(null);
    return done;
  };
}
