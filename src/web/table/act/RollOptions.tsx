import { Group, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Command, Preview } from '../../../protocol/queries.ts';
import { useView } from '../../link/index.ts';
import { characterIn } from '../cast.ts';
import css from './act.module.css';
import { Choose, Flag } from './inputs.tsx';
import type { Drafting } from './useDraft.ts';

interface Props extends Pick<Drafting, 'change'> {
  readonly command: Command;
  readonly preview: Preview | undefined;
  readonly unfolded: boolean;
}

function Contest({ command, change }: Pick<Props, 'command' | 'change'>): ReactElement {
  const against = command.against as { who: string; pool: string } | undefined;
  const others = useView().cast.filter(({ id, seen }) => id !== command.who && seen);
  return (
    <>
      <Choose
        label="Contested by"
        blank="—"
        options={others.map(({ id, name }) => ({ value: id, label: name }))}
        value={against?.who}
        onChange={(who) => change({ against: who && { pool: 'wits + composure', ...against, who } })}
      />
      {against && (
        <TextInput
          label="Their pool"
          size="xs"
          autoCapitalize="none"
          value={against.pool}
          onChange={(event) => change({ against: { ...against, pool: event.currentTarget.value } })}
        />
      )}
    </>
  );
}

/** What any roll takes besides its action's own fields. An option that is in use never folds away. */
export function RollOptions({ command, change, preview, unfolded }: Props): ReactElement {
  const view = useView();
  const dossier = characterIn(view, command.who)?.dossier;
  const boosts = (preview?.willpower ?? []).map(({ id, label }) => ({ value: id, label }));
  const shows = (name: string): boolean => unfolded || command[name] !== undefined;
  const free = command.do === 'roll';
  return (
    <>
      {(boosts.length > 0 || command.willpower !== undefined) && (
        <Choose
          label="Willpower"
          blank="Keep it"
          options={boosts}
          value={command.willpower}
          onChange={(willpower) => change({ willpower })}
        />
      )}
      {free && shows('against') && <Contest command={command} change={change} />}
      {free && view.seat.role === 'gm' && shows('secret') && (
        <Flag label="Secret" value={command.secret} onChange={(secret) => change({ secret })} />
      )}
      {!free && (shows('again') || shows('rote')) && (
        <Group gap="sm" className={css.wide}>
          {[9, 8].map((again) => (
            <Flag
              key={again}
              label={`${again}-again`}
              value={command.again === again}
              onChange={(on) => change({ again: on && again })}
            />
          ))}
          <Flag label="Rote" value={command.rote} onChange={(rote) => change({ rote })} />
        </Group>
      )}
      {shows('realDice') && (
        <Flag
          label="Real dice"
          value={command.realDice ?? dossier?.realDice}
          onChange={(realDice) => change({ realDice: realDice ?? false })}
        />
      )}
    </>
  );
}
