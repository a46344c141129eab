import type { ReactElement } from 'react';
import { stringify } from 'yaml';
import { actOf, outcomeOf, OUTCOMES, type Act, type Outcome } from '../../protocol/workshop.ts';
import { MISFIT } from './Clauses.tsx';
import { EntryMenu, Line, Phrase } from './Phrase.tsx';
import { afterRoll, begun, under, type Fault, type Scope } from './scope.ts';
import css from './workshop.module.css';

interface Props {
  readonly acts: readonly Act[];
  readonly scope: Scope;
  readonly fault: Fault | undefined;
  readonly onChange: (acts: Act[]) => void;
}

/** The path within an outcome's act at which a blank stands. */
function pathOf(blank: string, template: unknown): PropertyKey[] | undefined {
  if (template === `{${blank}}`) return [];
  if (typeof template !== 'object' || template === null) return undefined;
  for (const [field, inner] of Object.entries(template)) {
    const rest = pathOf(blank, inner);
    if (rest) return field.startsWith('{') ? [] : [Array.isArray(template) ? Number(field) : field, ...rest];
  }
  return undefined;
}

interface ActProps extends Omit<Props, 'acts'> {
  readonly act: Act;
  readonly lead: string;
}

/** `onChange` gives what takes the act's place. */
function ActLine({ act, lead, scope, fault, onChange }: ActProps): ReactElement {
  const { label, ...said } = act;
  const filled = outcomeOf(said);
  const entry = OUTCOMES.find(({ id }) => id === filled?.id);
  const remove = { label: 'Remove this outcome', run: () => onChange([]) };
  if (!filled || !entry)
    return (
      <Line lead={lead} error={fault?.error} remove={remove}>
        <pre className={css.written}>{stringify(act).trim()}</pre>
        <p className={css.note}>
          The menus have no words for this. It is kept, and “Edit as text” changes it.
        </p>
      </Line>
    );

  const { values } = filled;
  const fill = (next: typeof values): void => onChange([{ ...actOf({ id: entry.id, values: next }), label }]);
  const faultAt = (blank: string): Fault | undefined => {
    const path = pathOf(blank, entry.act);
    return path && under(fault, ...path);
  };
  const faulty = Object.keys(entry.blanks).find(faultAt);
  const isDeeper = faulty !== undefined && entry.blanks[faulty]?.type === 'acts';
  const error = faulty && values[faulty] === '' ? 'Fill this in.' : fault?.error;
  return (
    <Line
      lead={lead}
      error={scope.outcomes.includes(entry) ? (isDeeper ? undefined : error) : MISFIT}
      remove={remove}
    >
      <Phrase entry={entry} values={values} scope={scope} faulty={faulty} onChange={fill} />{' '}
      <EntryMenu
        label="Something else happens"
        entries={scope.outcomes}
        scope={scope}
        onPick={(other) => onChange([actOf(begun(other, scope))])}
      >
        change
      </EntryMenu>
      {Object.entries(entry.blanks)
        .filter(([, { type }]) => type === 'acts')
        .map(([name, blank]) => (
          <div key={name} className={css.branch} role="group" aria-label={blank.label}>
            <span className={css.lead}>{blank.label.toLowerCase()}</span>
            <Acts
              acts={(values[name] ?? []) as Act[]}
              scope={act.roll ? afterRoll(scope) : scope}
              fault={faultAt(name)}
              onChange={(acts) => fill({ ...values, [name]: acts })}
            />
          </div>
        ))}
    </Line>
  );
}

/** The `then` of a sentence. */
export function Acts({ acts, scope, fault, onChange }: Props): ReactElement {
  const add = (entry: Outcome): void => onChange([...acts, actOf(begun(entry, scope))]);
  return (
    <>
      {acts.map((act, i) => (
        <ActLine
          key={i}
          act={act}
          lead={i === 0 ? 'then' : 'and'}
          scope={scope}
          fault={under(fault, i)}
          onChange={(next) => onChange(acts.toSpliced(i, 1, ...next))}
        />
      ))}
      <Line lead={acts.length > 0 ? '' : 'then'} error={fault?.path.length === 0 ? fault.error : undefined}>
        <EntryMenu label="What happens" entries={scope.outcomes} scope={scope} onPick={add}>
          {acts.length > 0 ? '+ and also' : '+ what happens'}
        </EntryMenu>
      </Line>
    </>
  );
}
