import { YARD } from '../../../geometry/point.ts';
import type { Offer } from '../../../protocol/game.ts';
import type { Command } from '../../../protocol/queries.ts';
import { useQuery, useView } from '../../link/index.ts';
import { useFocus } from '../focus.tsx';

export interface Drafting {
  readonly offers: readonly Offer[];
  /** The command as it would be sent now, and the offer that describes it. */
  readonly command: Command | null;
  readonly offer: Offer | undefined;
  /** Sets fields of the command. An undefined value takes its field away. */
  readonly change: (fields: Record<string, unknown>) => void;
  readonly cancel: () => void;
}

/** The one command of the GM's that needs the map and a preview, so it borrows the actions' form. */
const EXPLOSION: Offer = {
  id: 'explode',
  who: '',
  label: 'Explosion',
  group: 'other',
  help: 'A gas main, a mine, a shell. Pick the place, or give each victim’s distance from it.',
  rolls: false,
  fields: [
    { name: 'blast', label: 'Blast Area (yd)', type: 'number', min: 0, max: 1000, required: true },
    { name: 'damage', label: 'Damage', type: 'number', min: 1, max: 50, required: true },
    { name: 'at', label: 'Where', type: 'point' },
    { name: 'caught', label: 'Distances', type: 'distances' },
  ],
};

function changed(command: Command, fields: Record<string, unknown>): Command {
  const kept = Object.entries({ ...command, ...fields }).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(kept), do: command.do };
}

/** Sends the next tap on the map to a field of the draft, in that draft's units. */
export function usePointPicker(): (field: string) => void {
  const { units } = useView();
  const { setDraft, setPicking } = useFocus();
  return (field) =>
    setPicking((at) => {
      setPicking(null);
      setDraft((draft) => {
        const scale = (draft?.units ?? units) === 'yards' ? YARD : 1;
        return draft && changed(draft, { [field]: at.map((metres) => metres / scale) });
      });
    });
}

export function useDraft(): Drafting {
  const { actor, target, draft, setDraft, setTarget, setPicking } = useFocus();
  const asked = useQuery(actor === null ? null : { ask: 'actions', who: actor }).data;
  const offers = actor === null ? [] : (asked ?? []);
  const begun = draft ?? (target !== null && actor !== null ? { do: 'attack', who: actor } : null);
  const offer = [...offers, EXPLOSION].find(({ id }) => id === begun?.do);
  const aims = begun?.do === 'attack' || offer?.fields.some(({ name }) => name === 'target');
  return {
    offers,
    offer,
    command: begun && aims && target !== null ? { ...begun, target } : begun,
    change(fields) {
      if (!begun) return;
      if ('target' in fields) setTarget(typeof fields.target === 'string' ? fields.target : null);
      setDraft(changed(begun, fields));
    },
    cancel() {
      setDraft(null);
      setTarget(null);
      setPicking(null);
    },
  };
}
