import { Button, Group, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { parse, stringify } from 'yaml';
import { LIMITS } from '../../protocol/game.ts';
import type { RulebookView } from '../../protocol/queries.ts';
import type { DataRule, WorkshopView } from '../../protocol/workshop.ts';
import { freshId } from '../campaign/ids.ts';
import { useQuery } from '../link/index.ts';
import { useKept, useSend } from '../ui/index.ts';
import { AddPart } from './AddPart.tsx';
import { InAFight } from './InAFight.tsx';
import { Sentences } from './Sentences.tsx';
import { TryIt } from './TryIt.tsx';
import { draftOf, PARTS, ruleOf, type Draft } from './draft.ts';
import { nameFor } from './naming.ts';
import { listsWith, type Fault } from './scope.ts';
import css from './workshop.module.css';

interface Props {
  /** Unsaved changes are kept under this name. */
  readonly name: string;
  /** With an empty id, it is a new rule. */
  readonly start: Draft;
  readonly book: RulebookView;
  readonly shop: WorkshopView;
  readonly onDone: () => void;
}

/** A new rule's id follows its name, and its name follows what it says until one is typed. */
function finished(draft: Draft, { rules, presets }: RulebookView, { shipped }: WorkshopView): DataRule {
  const rule = ruleOf(draft);
  const names = rules.flatMap(({ id, name }) => (id === rule.id ? [] : name));
  const name = rule.name?.trim() || nameFor(rule, names);
  const ids = [...rules, ...presets, ...shipped.map((each) => each.rule)].map(({ id }) => id);
  return ruleOf({ ...draft, name, id: rule.id || freshId(name, ids) });
}

/** The text may be of any shape: the server says what is wrong with it. */
function read(text: string): { rule?: DataRule; fault?: Fault } {
  try {
    return { rule: JSON.parse(JSON.stringify(parse(text) ?? {})) as DataRule };
  } catch (error) {
    return { fault: { error: (error as Error).message.split('\n')[0]?.replace(/:$/, '.') ?? '', path: [] } };
  }
}

export function Builder({ name, start, book, shop, onDone }: Props): ReactElement {
  const send = useSend();
  const [draft = start, setDraft] = useKept<Draft>(`rule/${name}`);
  const [text, setText] = useKept<string>(`rule-text/${name}`);
  const [saving, setSaving] = useState(false);
  const made = finished(draft, book, shop);
  const { rule, fault: unread } = text === undefined ? { rule: made, fault: undefined } : read(text);
  const { data: check, error, stale } = useQuery(rule ? { ask: 'check-rule', rule } : null);
  const fault = unread ?? (check?.ok === false ? check : error ? { error, path: [] } : undefined);
  const isEmpty = PARTS.every((kind) => !rule?.[kind]?.length);
  const sound = check?.ok && !stale && !unread ? JSON.stringify(rule) : null;
  const lists = listsWith(shop.lists, draft);
  const isAtABlank =
    text === undefined && PARTS.some((kind) => kind === fault?.path[0]) && Number(fault?.path.length) > 1;

  const leave = (): void => {
    setDraft(undefined);
    setText(undefined);
    onDone();
  };
  const save = async (): Promise<void> => {
    setSaving(true);
    if (await send({ do: 'save-rule', rule, fresh: rule?.id !== start.id })) leave();
    else setSaving(false);
  };
  const toMenus = (): void => {
    // What was chosen for the GM, and left alone, goes on following the sentence.
    if (rule)
      setDraft({
        ...draftOf(rule),
        ...(rule.id === made.id && { id: draft.id }),
        ...(rule.name === made.name && { name: draft.name }),
      });
    setText(undefined);
  };
  const quiet = { size: 'xs', variant: 'subtle', color: 'gray', fw: 400 };

  return (
    <div className={css.builder}>
      <Stack gap="sm" miw={0}>
        {text === undefined ? (
          <>
            <Sentences draft={draft} lists={lists} fault={fault} onChange={setDraft} />
            <Group justify="space-between" gap="xs">
              <AddPart draft={draft} lists={lists} onChange={setDraft} />
              <Button {...quiet} onClick={() => setText(stringify(made))}>
                Edit as text
              </Button>
            </Group>
            <TextInput
              label="Name"
              description="It labels the rule’s lines in pools and in the log."
              maxLength={LIMITS.name}
              placeholder={made.name}
              className={css.name}
              value={draft.name ?? ''}
              onChange={(event) => setDraft({ ...draft, name: event.currentTarget.value })}
            />
          </>
        ) : (
          <>
            <Textarea
              aria-label="The rule as YAML"
              autosize
              minRows={8}
              spellCheck={false}
              autoCapitalize="none"
              styles={{ input: { fontFamily: 'monospace' } }}
              value={text}
              onChange={(event) => setText(event.currentTarget.value)}
            />
            <Group justify="flex-end" gap="xs">
              <Button {...quiet} onClick={() => setText(undefined)}>
                Drop these edits
              </Button>
              <Button size="xs" variant="default" disabled={sound === null} onClick={toMenus}>
                Back to the menus
              </Button>
            </Group>
          </>
        )}
      </Stack>
      <Stack gap="lg" className={css.aside}>
        <section aria-label="In plain English" aria-busy={Boolean(stale)}>
          <h2 className="eyebrow">In plain English</h2>
          {fault && !isAtABlank && (
            <p className={css.error} role="alert">
              {fault.path.length > 0 && `${fault.path.join(' › ')}: `}
              {fault.error}
            </p>
          )}
          {isAtABlank && <Text c="dimmed">Mend what is marked in red, and the rule is worded here.</Text>}
          {!fault &&
            check?.ok &&
            check.english.map((sentence, i) => (
              <Text key={i} mb={4}>
                {sentence}
              </Text>
            ))}
          {text === undefined && draft.text && (
            <Button
              {...quiet}
              px={0}
              variant="transparent"
              onClick={() => setDraft({ ...draft, text: undefined })}
            >
              This wording came with it. Word it from the rule
            </Button>
          )}
        </section>
        <TryIt rule={sound} />
        <InAFight rule={sound} />
      </Stack>
      <Group className={css.bar} gap="xs">
        <Button disabled={fault !== undefined || isEmpty} loading={saving} onClick={() => void save()}>
          Save the rule
        </Button>
        <Button variant="subtle" color="gray" onClick={leave}>
          Discard
        </Button>
      </Group>
    </div>
  );
}
