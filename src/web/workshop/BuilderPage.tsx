import { Button, NativeSelect, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { title } from '../../protocol/game.ts';
import type { RulebookView } from '../../protocol/queries.ts';
import { nameOf, type DataRule, type WorkshopView } from '../../protocol/workshop.ts';
import { useQuery } from '../link/index.ts';
import { goTo, useParam } from '../shell/address.ts';
import { Page } from '../ui/index.ts';
import { Builder } from './Builder.tsx';
import { draftOf, firstDraft, type Draft } from './draft.ts';
import { nameFor } from './naming.ts';

function CopyMenu({
  book,
  shop,
}: {
  readonly book: RulebookView;
  readonly shop: WorkshopView;
}): ReactElement {
  const packs = [...new Set(shop.shipped.map(({ pack }) => pack))].map((id) => ({
    group: book.rules.find((rule) => rule.id === id)?.name ?? title(id),
    items: shop.shipped
      .filter(({ pack }) => pack === id)
      .map(({ rule }) => ({ value: rule.id, label: nameOf(rule) })),
  }));
  return (
    <NativeSelect
      size="xs"
      aria-label="Start from a shipped rule"
      value=""
      data={[{ value: '', label: 'Or change a shipped rule…' }, ...packs]}
      onChange={(event) => goTo('rules', { edit: event.currentTarget.value })}
    />
  );
}

/** A name that was made for a rule goes on following it. */
function reopened(rule: DataRule): Draft {
  return draftOf({ ...rule, name: rule.name === nameFor(rule, []) ? undefined : nameOf(rule) });
}

/** The address has `edit`, a rule's id, or `add`: the kind of thing that a new rule is for, and `id`, which one. */
export function BuilderPage(): ReactNode {
  const book = useQuery({ ask: 'rulebook' }).data;
  const shop = useQuery({ ask: 'workshop' }).data;
  const [edit, add, id] = [useParam('edit'), useParam('add'), useParam('id')];
  if (!book || !shop) return null;
  const own = shop.own.find(({ rule }) => rule.id === edit)?.rule;
  const shipped = shop.shipped.find(({ rule }) => rule.id === edit)?.rule;
  const whom = add && id && ['merit', 'weapon', 'trait'].includes(add) ? { [add]: id } : undefined;
  const source = own ?? shipped;
  if (edit !== null && !source)
    return (
      <Page title="No such rule">
        <Text>It may have been deleted, or its making undone.</Text>
        <Button w="fit-content" variant="default" onClick={() => goTo('rules')}>
          Back to the rules
        </Button>
      </Page>
    );

  const name = edit === null ? `new/${add}/${id}` : `edit/${edit}`;
  const start = own
    ? reopened(own)
    : shipped
      ? draftOf({ ...shipped, name: nameOf(shipped), text: undefined })
      : firstDraft(whom);
  return (
    <Page
      title={source ? nameOf(source) : 'A new rule'}
      lead={
        shipped
          ? 'Your copy takes the place of the shipped rule. Delete it, and that one is back.'
          : 'Change any of the marked words. Nothing is in play until you save it.'
      }
      actions={!source && !whom && <CopyMenu book={book} shop={shop} />}
    >
      <Builder
        key={name}
        name={name}
        start={start}
        book={book}
        shop={shop}
        onDone={() => (whom ? history.back() : goTo('rules'))}
      />
    </Page>
  );
}
