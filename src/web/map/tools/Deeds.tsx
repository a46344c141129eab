import { Button } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Offer } from '../../../protocol/game.ts';
import { useBegin } from '../../table/act/useDraft.ts';
import { useSend } from '../../ui/index.ts';

interface DeedProps {
  readonly main?: boolean;
  readonly title?: string | undefined;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

/** A button of the map's bar. */
export function Deed({ main = false, ...props }: DeedProps): ReactElement {
  return <Button size="compact-md" variant={main ? 'filled' : 'default'} {...props} />;
}

interface OfferedProps {
  readonly offer: Offer;
  /** The fields that the tap has settled. */
  readonly given: Readonly<Record<string, unknown>>;
  readonly label?: string | undefined;
  readonly onDone: () => void;
}

/** An action on whatever was tapped. It is done at once if nothing is left to choose, and else its form opens. */
export function Offered({ offer, given, label = offer.label, onDone }: OfferedProps): ReactElement {
  const send = useSend();
  const begin = useBegin();
  const settled = !offer.rolls && !offer.why && offer.fields.every(({ name }) => name in given);
  const act = (): void => {
    if (settled)
      return void send({ do: offer.id, who: offer.who, ...given }).then((done) => done && onDone());
    begin(offer, given);
    onDone();
  };
  return (
    <Deed title={offer.why ?? offer.help} onClick={act}>
      {settled ? label : `${label}…`}
    </Deed>
  );
}
