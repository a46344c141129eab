import { CloseButton } from '@mantine/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Amount, Blank, MenuEntry, Values } from '../../protocol/workshop.ts';
import { AmountBlank, Figure, OpenPick, Pick, Typed } from './blanks.tsx';
import { labelOf, textOf, type Scope } from './scope.ts';
import css from './workshop.module.css';

interface BlankProps {
  readonly blank: Blank;
  readonly scope: Scope;
  readonly value: Values[string];
  readonly faulty: boolean;
  readonly onChange: (value: Amount) => void;
}

function BlankInput({ blank, scope, value, ...rest }: BlankProps): ReactNode {
  const props = { ...rest, label: blank.label, value: String(value ?? '') };
  switch (blank.type) {
    case 'number':
      return <Figure {...props} value={Number(value ?? blank.start)} />;
    case 'amount':
      return <AmountBlank {...props} value={value as Amount} ready={scope.amounts} />;
    case 'text':
      return <Typed {...props} least={18} />;
    case 'party':
      if (scope.parties.length === 1 && value === 'me') return scope.parties[0]?.label;
      return <Pick {...props} choices={scope.parties} />;
    case 'choice':
      return <Pick {...props} choices={blank.choices} />;
    case 'list': {
      const Input = blank.open ? OpenPick : Pick;
      return <Input {...props} choices={scope.lists[blank.list]} />;
    }
    case 'acts':
      return null;
  }
}

interface PhraseProps {
  readonly entry: MenuEntry;
  readonly values: Values;
  readonly scope: Scope;
  /** The name of the blank at fault. */
  readonly faulty?: string | undefined;
  readonly onChange: (values: Values) => void;
}

/** A menu entry's words and blanks. Any acts that follow from it are left to the caller. */
export function Phrase({ entry, values, scope, faulty, onChange }: PhraseProps): ReactNode {
  const [opening = ''] = textOf(entry, scope).split(';');
  return opening.split(/\{(\w+)\}/).map((piece, i) => {
    const blank = i % 2 === 1 ? entry.blanks[piece] : undefined;
    return (
      <Fragment key={`${entry.id}/${i}`}>
        {blank ? (
          <BlankInput
            blank={blank}
            scope={scope}
            value={values[piece]}
            faulty={faulty === piece}
            onChange={(value) => onChange({ ...values, [piece]: value })}
          />
        ) : (
          piece
        )}
      </Fragment>
    );
  });
}

interface MenuProps<Entry> {
  readonly label: string;
  readonly entries: readonly Entry[];
  readonly scope: Scope;
  readonly onPick: (entry: Entry) => void;
  readonly children: ReactNode;
}

export function EntryMenu<Entry extends MenuEntry>({
  label,
  entries,
  scope,
  onPick,
  children,
}: MenuProps<Entry>): ReactElement {
  return (
    <Pick
      quiet
      label={label}
      value=""
      choices={entries.map((entry) => ({ value: entry.id, label: labelOf(entry, scope) }))}
      onChange={(id) => entries.filter((entry) => entry.id === id).forEach(onPick)}
    >
      {children}
    </Pick>
  );
}

interface LineProps {
  /** The word in the margin. */
  readonly lead: string;
  readonly error?: string | undefined;
  readonly remove?: { readonly label: string; readonly run: () => void } | undefined;
  readonly children: ReactNode;
}

export function Line({ lead, error, remove, children }: LineProps): ReactElement {
  return (
    <div className={css.line}>
      <span className={css.lead}>{lead}</span>
      <div>
        {children}
        {error && (
          <p className={css.error} role="alert">
            {error}
          </p>
        )}
      </div>
      {remove && (
        <CloseButton mt={4} c="dimmed" aria-label={remove.label} title={remove.label} onClick={remove.run} />
      )}
    </div>
  );
}
