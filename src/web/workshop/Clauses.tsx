import type { ReactElement } from 'react';
import { CLAUSES, type Filled } from '../../protocol/workshop.ts';
import { EntryMenu, Line, Phrase } from './Phrase.tsx';
import { begun, type Fault, type Scope } from './scope.ts';

interface Props {
  readonly clauses: readonly Filled[];
  readonly scope: Scope;
  readonly fault: Fault | undefined;
  readonly onChange: (clauses: readonly Filled[]) => void;
}

export const MISFIT = 'This does not go with that moment. Change one or the other.';

/** The `if` of a sentence. */
export function Clauses({ clauses, scope, fault, onChange }: Props): ReactElement {
  const fits = ({ id }: Filled): boolean => scope.clauses.some((clause) => clause.id === id);
  // A refusal is of the whole formula, so the clause that it is about must be picked out.
  const suspects = [
    clauses.findIndex((clause) => !fits(clause)),
    clauses.findIndex(({ values }) =>
      Object.values(values).some((value) => fault?.error.includes(`"${value}"`)),
    ),
    clauses.findLastIndex(({ id }) => id === 'formula'),
  ];
  const atFault = fault && (suspects.find((place) => place >= 0) ?? 0);
  return (
    <>
      {clauses.map((clause, i) => {
        const entry = CLAUSES.find(({ id }) => id === clause.id);
        // A distance from nobody is no fault to the server, but it is never what was meant.
        const isSuspect = i === atFault || entry?.needs === 'other';
        return (
          <Line
            key={i}
            lead={i === 0 ? 'if' : 'and'}
            error={isSuspect && !fits(clause) ? MISFIT : i === atFault ? fault?.error : undefined}
            remove={{ label: 'Remove this “if”', run: () => onChange(clauses.toSpliced(i, 1)) }}
          >
            {entry && (
              <Phrase
                entry={entry}
                values={clause.values}
                scope={scope}
                faulty={i === atFault ? 'formula' : undefined}
                onChange={(values) => onChange(clauses.with(i, { ...clause, values }))}
              />
            )}
          </Line>
        );
      })}
      <Line lead="">
        <EntryMenu
          label="Only if"
          entries={scope.clauses}
          scope={scope}
          onPick={(entry) => onChange([...clauses, begun(entry, scope)])}
        >
          {clauses.length > 0 ? '+ and if' : '+ only if'}
        </EntryMenu>
      </Line>
    </>
  );
}
