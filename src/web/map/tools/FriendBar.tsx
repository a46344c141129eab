import type { ReactElement } from 'react';
import { distance, toward, type Point } from '../../../geometry/point.ts';
import type { Offer } from '../../../protocol/game.ts';
import { useDraft } from '../../table/act/useDraft.ts';
import { useFocus } from '../../table/focus.tsx';
import { isAlight, type Figure } from '../figures.ts';
import { Bar } from './Bar.tsx';
import { Deed, Offered } from './Deeds.tsx';
import { REACH, STEP } from './PartBar.tsx';

export function needsHelp(figure: Figure): boolean {
  return figure.status !== 'up' || isAlight(figure);
}

interface FriendBarProps {
  readonly friend: Figure;
  readonly actor: Figure;
  readonly onWalk: (to: Point) => void;
  readonly onClose: () => void;
}

/** What can be done for a comrade who is down or on fire. */
export function FriendBar({ friend, actor, onWalk, onClose }: FriendBarProps): ReactElement {
  const { setActor } = useFocus();
  const offers = useDraft().offers.filter(({ who, group }) => who === actor.id && group === 'aid');
  const far = distance(actor.at, friend.at) > REACH;
  const carried = friend.conditions.some(({ id }) => id === 'carried');
  const aims = ({ fields }: Offer): boolean => fields.some(({ name }) => name === 'target');
  const helps = (offer: Offer): boolean =>
    offer.id === 'put-down'
      ? carried
      : !far && aims(offer) && !offer.why && (offer.id !== 'put-out' || isAlight(friend));
  const state = [
    friend.name,
    friend.status !== 'up' && friend.status,
    isAlight(friend) && 'burning',
    carried && 'carried',
  ];
  return (
    <Bar
      text={state.filter(Boolean).join(', ')}
      detail={offers.find(({ id }) => id === 'carry')?.why}
      onClose={onClose}
    >
      {far && (
        <Deed main onClick={() => onWalk(toward(friend.at, actor.at, STEP))}>
          Go to them
        </Deed>
      )}
      {offers.filter(helps).map((offer) => (
        <Offered
          key={offer.id}
          offer={offer}
          given={aims(offer) ? { target: friend.id } : {}}
          onDone={onClose}
        />
      ))}
      {friend.dossier && (
        <Deed
          onClick={() => {
            setActor(friend.id);
            onClose();
          }}
        >
          Act as them
        </Deed>
      )}
    </Bar>
  );
}
