import { Autocomplete, Button, CloseButton, Group, NativeSelect, TagsInput } from '@mantine/core';
import type { FormEvent, ReactElement, ReactNode } from 'react';
import { LIMITS, title, type CastEntry } from '../../protocol/game.ts';
import type { RulebookView } from '../../protocol/queries.ts';
import { RuleFor } from '../rules/RuleFor.tsx';
import { Dots } from '../ui/index.ts';
import { Section } from './Section.tsx';
import { withMerit, withSpecialty, type Unadded } from './additions.ts';
import { meritNote, meritCalled } from './merit-note.ts';
import css from './sheet.module.css';

interface Props {
  readonly entry: CastEntry;
  readonly book: RulebookView;
  readonly onChange: (change: CastEntry) => void;
  readonly unadded: Unadded;
  readonly onType: (typed: Partial<Unadded>) => void;
  /** What stands beside a heading. */
  readonly aside: (heading: string) => ReactNode;
}

interface AdderProps {
  readonly label: string;
  readonly suggestions: readonly string[];
  readonly typed: string;
  readonly onType: (typed: string) => void;
  readonly onAdd: () => void;
}

/** Takes one of the suggestions, or anything else that is typed. */
function Adder({ label, suggestions, typed, onType, onAdd }: AdderProps): ReactElement {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onAdd();
    onType('');
  };
  return (
    <form onSubmit={submit}>
      <Group gap={6} mt={6} wrap="nowrap">
        <Autocomplete
          flex={1}
          size="xs"
          aria-label={label}
          placeholder={label}
          maxLength={LIMITS.name}
          data={suggestions}
          value={typed}
          onChange={onType}
        />
        <Button type="submit" size="xs" variant="default" aria-label={`Add ${label.toLowerCase()}`}>
          Add
        </Button>
      </Group>
    </form>
  );
}

export function MeritsEditor({ entry, book, onChange, unadded, onType, aside }: Props): ReactElement {
  const { merits = {} } = entry;
  const known = (id: string): RulebookView['merits'][number] | undefined =>
    book.merits.find((merit) => merit.id === id);
  const rate = (id: string, dots: number): void =>
    onChange({
      merits: Object.fromEntries(Object.entries({ ...merits, [id]: dots }).filter(([, held]) => held > 0)),
    });
  return (
    <Section title="Merits" aside={aside('Merits')}>
      {Object.entries(merits).map(([id, dots]) => (
        <div key={id} className={css.line}>
          <span>
            {known(id)?.label ?? title(id)}
            <small>{meritNote(book, id) ?? meritCalled(book.merits, id)?.help}</small>
            <RuleFor kind="merit" id={id}>{`Add a rule for ${title(id)}`}</RuleFor>
          </span>
          <Group gap={2} wrap="nowrap">
            <Dots label={title(id)} value={dots} size={13} onChange={(rating) => rate(id, rating)} />
            <CloseButton size="sm" aria-label={`Remove ${title(id)}`} onClick={() => rate(id, 0)} />
          </Group>
        </div>
      ))}
      {Boolean(merits.contacts) && (
        <TagsInput
          size="xs"
          label="Contacts, one field a dot"
          value={entry.contacts ?? []}
          searchValue={unadded.contact}
          onSearchChange={(contact) => onType({ contact })}
          onChange={(contacts) => onChange({ contacts })}
        />
      )}
      <Adder
        label="Merit"
        suggestions={book.merits.filter(({ id }) => !merits[id]).map(({ label }) => label)}
        typed={unadded.merit}
        onType={(merit) => onType({ merit })}
        onAdd={() => onChange(withMerit(entry, unadded.merit, book))}
      />
    </Section>
  );
}

export function SpecialtiesEditor({ entry, book, onChange, unadded, onType, aside }: Props): ReactElement {
  const { specialties = {} } = entry;
  const skill = book.skills.find(({ id }) => id === unadded.skill) ?? book.skills[0];
  const put = (id: string, names: string[]): void =>
    onChange({
      specialties: Object.fromEntries(
        Object.entries({ ...specialties, [id]: names }).filter(([, held]) => held.length > 0),
      ),
    });
  return (
    <Section title="Specialties" aside={aside('Specialties')}>
      {Object.entries(specialties).flatMap(([id, names]) =>
        names.map((name) => (
          <div key={`${id}/${name}`} className={css.line}>
            <span>
              {book.skills.find((other) => other.id === id)?.label ?? title(id)}: {name}
            </span>
            <CloseButton
              size="sm"
              aria-label={`Remove ${name}`}
              onClick={() =>
                put(
                  id,
                  names.filter((other) => other !== name),
                )
              }
            />
          </div>
        )),
      )}
      <NativeSelect
        mt={6}
        size="xs"
        aria-label="Skill of the specialty"
        value={skill?.id}
        data={book.skills.map(({ id, label }) => ({ value: id, label }))}
        onChange={(event) => onType({ skill: event.currentTarget.value })}
      />
      <Adder
        label="Specialty"
        suggestions={skill?.folded.map(title) ?? []}
        typed={unadded.specialty}
        onType={(specialty) => onType({ specialty })}
        onAdd={() => onChange(withSpecialty(entry, unadded.skill, unadded.specialty))}
      />
    </Section>
  );
}
