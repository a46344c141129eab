import { Button, Group, List, Menu, Radio, Stack, Text } from '@mantine/core';
import { IconFirstAidKit } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Command } from '../../../protocol/queries.ts';
import type { CharacterView } from '../../../protocol/view.ts';
import { useQuery, useView } from '../../link/index.ts';
import { useDialogs } from '../../shell/dialogs.tsx';
import { useKeptForm, useSend } from '../../ui/index.ts';
import { Tags } from '../Conditions.tsx';
import { Choose, Count } from '../act/inputs.tsx';
import { candidates, characterIn } from '../cast.ts';
import { useFocus } from '../focus.tsx';
import css from '../table.module.css';
import { CommandDialog } from './CommandDialog.tsx';

/** Ends the fight if there is one, since first aid then needs no turn, and prepares the roll. */
function FirstAid({ patient }: { readonly patient: CharacterView }): ReactElement {
  const view = useView();
  const send = useSend();
  const { close } = useDialogs();
  const { setDraft, setTarget } = useFocus();
  const treat = async (who: string): Promise<void> => {
    if (view.fight && !(await send({ do: 'end-fight' }))) return;
    setDraft({ do: 'stabilize', who });
    setTarget(patient.id);
    close();
  };
  const able = ({ status, side, player }: CharacterView): boolean =>
    status === 'up' && (player || side === patient.side);
  return (
    <Group component="li" aria-label={patient.name} gap="xs" wrap="nowrap" py={3}>
      <div className={css.tags} style={{ flex: 1 }}>
        <Text size="sm" mr={4}>
          {patient.name}
        </Text>
        <Tags of={patient} />
      </div>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button
            size="xs"
            variant="default"
            flex="none"
            leftSection={<IconFirstAidKit size={15} stroke={1.5} />}
          >
            First aid
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>{view.fight ? 'End the fight, and be treated by' : 'Treated by'}</Menu.Label>
          {candidates(view, patient, 'anyone')
            .filter(able)
            .map(({ id, name }) => (
              <Menu.Item key={id} onClick={() => void treat(id)}>
                {name}
              </Menu.Item>
            ))}
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}

interface Props {
  readonly title: string;
  readonly command: Command;
  readonly children?: ReactNode;
}

/** Anything that lets time pass, with what would lapse and who would not survive it. */
export function Ending({ title, command, children }: Props): ReactElement {
  const view = useView();
  const [untreated, setUntreated] = useState<string | null>(null);
  const { data, error } = useQuery({ ask: 'preview', command });
  const patients = (data?.untreated ?? []).flatMap((id) => characterIn(view, id) ?? []);
  // After a fight, rounds go on passing for the wounded. Anything longer needs a ruling on them.
  const needsRuling = patients.length > 0 && command.do !== 'end-fight' && command.rounds === undefined;
  const refusal = error ?? (patients.length === 0 && data?.refused);
  const ruled = untreated === null ? null : { ...command, untreated };
  return (
    <CommandDialog title={title} verb={title} command={needsRuling ? ruled : command}>
      {children}
      {refusal && (
        <Text size="sm" c="blood.3">
          {refusal}
        </Text>
      )}
      <div>
        <h3 className="eyebrow">What follows</h3>
        <List size="sm" pl="md" mah="30dvh" style={{ overflowY: 'auto' }} tabIndex={0}>
          {[...new Set(data?.notes)].map((note) => (
            <List.Item key={note}>{note}</List.Item>
          ))}
          {data?.notes.length === 0 && <List.Item>Nothing lapses.</List.Item>}
        </List>
      </div>
      {patients.length > 0 && (
        <div>
          <h3 className="eyebrow">Still bleeding or dying</h3>
          <ul className={css.plain}>
            {patients.map((patient) => (
              <FirstAid key={patient.id} patient={patient} />
            ))}
          </ul>
        </div>
      )}
      {needsRuling && (
        <Radio.Group label="What becomes of them?" value={untreated} onChange={setUntreated}>
          <Stack gap={6} mt={6}>
            <Radio value="stabilize" label="They are stabilized, with no roll" />
            <Radio value="play-out" label="Their wounds run their course" />
          </Stack>
        </Radio.Group>
      )}
    </CommandDialog>
  );
}

const SPANS = ['rounds', 'minutes', 'hours', 'days'].map((value) => ({ value, label: value }));

export function Wait(): ReactElement {
  const [{ amount, span }, change] = useKeptForm<{ amount?: number; span?: string }>('wait', {
    amount: 1,
    span: 'rounds',
  });
  return (
    <Ending title="Let time pass" command={{ do: 'wait', [span ?? 'rounds']: amount }}>
      <Group grow>
        <Count label="How long" size="sm" min={1} value={amount} onChange={(amount) => change({ amount })} />
        <Choose label="In" size="sm" options={SPANS} value={span} onChange={(span) => change({ span })} />
      </Group>
    </Ending>
  );
}
