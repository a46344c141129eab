import { Button, Checkbox, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { CharacterView, Dossier } from '../../../protocol/view.ts';
import { useView } from '../../link/index.ts';
import { useDialogs } from '../../shell/dialogs.tsx';
import { useKeptForm, useSend } from '../../ui/index.ts';
import { LengthInput } from '../act/LengthInput.tsx';
import { useFocus } from '../focus.tsx';
import { whenDue } from '../words.ts';

interface Props {
  readonly of: CharacterView;
  readonly dossier: Dossier;
}

const LEADS = {
  saw: 'Making for where it last saw someone.',
  heard: 'Making for a noise.',
  sent: 'Making for where it was sent.',
  wander: 'Wandering.',
};

const small = (label: string, onClick: () => void, disabled = false): ReactElement => (
  <Button size="xs" px="xs" variant="default" disabled={disabled} onClick={onClick}>
    {label}
  </Button>
);

/** A fighter's height, and a fall from it or from any other. */
export function Height({ of: { id: who, elevation, at } }: Pick<Props, 'of'>): ReactElement {
  const send = useSend();
  const { close } = useDialogs();
  const [{ typed, sharp }, change, forget] = useKeptForm<{ typed?: number | null; sharp: boolean }>(
    `height/${who}`,
    { sharp: false },
  );
  const height = typed === undefined ? elevation : typed;
  const raise = (): void =>
    void send({ do: 'edit', who, units: 'metres', set: { elevation: height ?? 0 } }).then(
      (done) => done && forget(),
    );
  const fall = async (): Promise<void> => {
    if (!(await send({ do: 'fall', who, units: 'metres', height, sharp }))) return;
    forget();
    close();
  };
  return (
    <Group gap={6}>
      <LengthInput
        w={76}
        aria-label="Height"
        placeholder="Height"
        value={height}
        onChange={(metres) => change({ typed: metres ?? null })}
      />
      {at && small('Put there', raise, typed === undefined)}
      {small('Fall that far', () => void fall(), !height)}
      {Boolean(height) && (
        <Checkbox size="xs" label="Onto spikes" checked={sharp} onChange={() => change({ sharp: !sharp })} />
      )}
    </Group>
  );
}

/** Where a fighter's group is to go on its horde turns, or when it comes in. */
export function Orders({ of: { id: who }, dossier: { group, lead, arrival } }: Props): ReactElement {
  const { cast } = useView();
  const send = useSend();
  const { close } = useDialogs();
  const { setPicking } = useFocus();
  const waiting = cast.filter(
    ({ id, dossier }) => dossier?.arrival && (id === who || (group !== null && dossier.group === group)),
  );
  const point = (): void => {
    close();
    setPicking((to) => {
      setPicking(null);
      void send({ do: 'send', who, to, units: 'metres' });
    });
  };
  return (
    <>
      {(arrival ?? lead) && (
        <Text size="xs" c="dimmed">
          {arrival ? `Arrives ${whenDue(arrival)}.` : lead && LEADS[lead.why]}
        </Text>
      )}
      <Group gap={6}>
        {arrival ? (
          small(
            waiting.length > 1 ? `Bring all ${waiting.length} in now` : 'Bring in now',
            () => void send({ do: 'bring-on', who }),
          )
        ) : (
          <>
            {small('Send to a spot', point)}
            {small('Wander', () => void send({ do: 'send', who, wander: true }), lead?.why === 'wander')}
            {small('Stay', () => void send({ do: 'send', who }), !lead)}
          </>
        )}
      </Group>
    </>
  );
}
