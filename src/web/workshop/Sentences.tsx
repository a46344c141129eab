import { Button, Group } from '@mantine/core';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { Effect } from '../../protocol/workshop.ts';
import { Line } from './Phrase.tsx';
import { Subject } from './Subject.tsx';
import { PARTS, type Draft, type PartKind } from './draft.ts';
import { ActionPart, ConditionPart, EffectPart, OptionPart, ResourcePart, type PartProps } from './parts.tsx';
import { scopeOfChoice, under, type Fault, type Lists } from './scope.ts';
import css from './workshop.module.css';

interface Props {
  readonly draft: Draft;
  readonly lists: Lists;
  readonly fault: Fault | undefined;
  readonly onChange: (draft: Draft) => void;
}

/** Every part of a rule, each on a card. */
export function Sentences({ draft, lists, fault, onChange }: Props): ReactElement {
  const several = PARTS.flatMap((kind): unknown[] => draft[kind] ?? []).length > 1;
  const small = (label: string, run: () => void): ReactElement => (
    <Button size="compact-xs" h={26} variant="subtle" color="gray" fw={400} onClick={run}>
      {label}
    </Button>
  );
  const follow = (label: string, effect: Effect): ReactElement =>
    small(label, () => onChange({ ...draft, effects: [...(draft.effects ?? []), effect] }));

  function cards<Part extends object>(
    kind: PartKind,
    noun: string,
    parts: Part[] | undefined,
    Body: ComponentType<PartProps<Part>>,
    more?: (part: Part) => ReactNode,
  ): ReactNode {
    return parts?.map((part, i) => (
      <div
        key={`${kind}/${i}/${parts.length}`}
        className={css.card}
        role="group"
        aria-label={`${noun} ${i + 1}`}
      >
        <Body
          part={part}
          lists={lists}
          narrowed={draft.for !== undefined}
          fault={under(fault, kind, i)}
          // Its own wording would no longer be true of it.
          change={(fields) =>
            onChange({ ...draft, [kind]: parts.with(i, { ...part, ...fields, text: undefined }) })
          }
        />
        {(several || more) && (
          <Group justify="flex-end" gap={4}>
            {more?.(part)}
            {several &&
              small(`Remove this ${noun.toLowerCase()}`, () =>
                onChange({ ...draft, [kind]: parts.toSpliced(i, 1) }),
              )}
          </Group>
        )}
      </div>
    ));
  }

  return (
    <>
      {(draft.for !== undefined || Boolean(draft.resources?.length)) && (
        <div className={css.card} role="group" aria-label="The whole rule">
          <Line lead="All">
            of this is for{' '}
            <Subject
              whom={draft.for}
              scope={scopeOfChoice(lists, false)}
              onChange={(whom) => onChange({ ...draft, for: whom })}
            />
          </Line>
        </div>
      )}
      {cards('resources', 'Pool', draft.resources, ResourcePart)}
      {cards('conditions', 'Condition', draft.conditions, ConditionPart, ({ id }) =>
        follow('+ What gives it', { when: 'hit', then: [{ give: id, to: 'other' }] }),
      )}
      {cards('actions', 'Action', draft.actions, ActionPart)}
      {cards('options', 'Option', draft.options, OptionPart, ({ id }) =>
        follow('+ What it does on a hit', {
          when: 'hit',
          if: `attack.uses('${id}')`,
          then: [{ give: 'prone', to: 'other' }],
        }),
      )}
      {cards('effects', 'Sentence', draft.effects, EffectPart)}
    </>
  );
}
