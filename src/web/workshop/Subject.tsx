import type { ReactElement } from 'react';
import { title } from '../../protocol/game.ts';
import { WHOM, type Values, type Whom } from '../../protocol/workshop.ts';
import { Phrase } from './Phrase.tsx';
import { Figure, Pick } from './blanks.tsx';
import { begun, type Scope } from './scope.ts';

interface Props {
  readonly whom: Whom | undefined;
  readonly scope: Scope;
  /** The whole rule is for fewer than everyone. */
  readonly narrowed?: boolean;
  readonly onChange: (whom: Whom | undefined) => void;
}

const KINDS: Readonly<Record<string, string>> = {
  weapon: 'someone with a weapon…',
  merit: 'someone with a merit…',
  trait: 'a kind of creature…',
  condition: 'someone with a condition…',
};

/** Whom a rule, or a part of one, is for. */
export function Subject({ whom = {}, scope, narrowed, onChange }: Props): ReactElement {
  const everyone = narrowed ? 'any of them' : 'anyone';
  const entries = WHOM.filter(({ id }) => id in whom);
  const pick = (id: string): void => {
    const entry = WHOM.find((each) => each.id === id && id in KINDS);
    onChange(entry && (begun(entry, scope).values as Whom));
  };
  return (
    <>
      <Pick
        label="For whom"
        value={entries[0]?.id ?? 'everyone'}
        choices={WHOM.map(({ id }) => ({ value: id, label: KINDS[id] ?? everyone }))}
        onChange={pick}
      >
        {entries[0]?.text.split(' {')[0] ?? everyone}
      </Pick>{' '}
      {entries.map((entry, i) => (
        <span key={entry.id}>
          {i > 0 && `and ${title(entry.id).toLowerCase()} `}
          <Phrase
            entry={{ ...entry, text: entry.text.slice(entry.text.indexOf('{')) }}
            values={whom as Values}
            scope={scope}
            onChange={(values) => onChange(values as Whom)}
          />{' '}
        </span>
      ))}
      {whom.dots !== undefined && !whom.merit && (
        <>
          with <Figure label="Dots" value={whom.dots} onChange={(dots) => onChange({ ...whom, dots })} />{' '}
          dots{' '}
        </>
      )}
    </>
  );
}
