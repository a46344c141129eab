import { Loader, Table, Text } from '@mantine/core';
import { useEffect, useState, type ReactElement } from 'react';
import { signed } from '../../protocol/game.ts';
import { effectsOf, type ActionOdds } from '../../protocol/odds.ts';
import { percent } from '../../protocol/percent.ts';
import type { Tryout } from '../../protocol/workshop.ts';
import { useLink, useView } from '../link/index.ts';
import { marginOf } from '../odds/margin.ts';
import { diceOf } from '../table/words.ts';
import css from './workshop.module.css';

/** Milliseconds: a number that is being typed is tried once. */
const SETTLE = 150;

export type Row = readonly [label: string, before: string, after: string];

export function BeforeAfter({
  head,
  rows,
}: {
  readonly head: Row;
  readonly rows: readonly Row[];
}): ReactElement {
  return (
    <Table verticalSpacing={3} horizontalSpacing={4} className={css.figures}>
      <Table.Thead>
        <Table.Tr>
          {head.map((label) => (
            <Table.Th key={label} scope="col">
              {label}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map(([label, before, after]) => (
          <Table.Tr key={label} data-changed={before !== after}>
            <Table.Th scope="row">{label}</Table.Th>
            <Table.Td>{before}</Table.Td>
            <Table.Td>{after}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function figuresOf({ pool, victims }: ActionOdds): Map<string, string> {
  const named = (name: string, label: string): string => (victims.length > 1 ? `${name}: ${label}` : label);
  return new Map([
    ['Pool', pool ? diceOf(pool) : 'no roll'],
    ...victims.flatMap((victim) => [
      [named(victim.name, 'Mean damage'), victim.meanDamage.toFixed(2)] as const,
      ...effectsOf(victim).map(({ label, chance }) => [named(victim.name, label), percent(chance)] as const),
    ]),
  ]);
}

function Odds({ tryout }: { readonly tryout: Tryout }): ReactElement {
  if (!tryout.changes)
    return (
      <Text size="sm" c="dimmed">
        It changes none of the sample attacks, so there are no odds to show. It may still act at other times.
      </Text>
    );
  const [before, after] = [figuresOf(tryout.without), figuresOf(tryout.with)];
  const labels = [...new Set([...before.keys(), ...after.keys()])];
  const lines = tryout.with.pool?.lines.map(({ label, dice }) => `${label} ${signed(dice)}`);
  return (
    <>
      <Text size="sm">{tryout.sample}</Text>
      <BeforeAfter
        head={['Odds', 'Without', 'With']}
        rows={labels.map((label) => [label, before.get(label) ?? percent(0), after.get(label) ?? percent(0)])}
      />
      <p className={css.note}>
        {lines && `The pool with it: ${lines.join(', ')}.`} {marginOf(tryout.with)}
      </p>
    </>
  );
}

/** `rule` is a draft as JSON, or null while it has a fault. The last answer stays, dimmed, until the next one comes. */
export function TryIt({ rule }: { readonly rule: string | null }): ReactElement {
  const { request, status } = useLink();
  const { rules } = useView();
  const [last, setLast] = useState<{ rule: string; tryout?: Tryout; error?: string }>();
  useEffect(() => {
    if (rule === null || status !== 'online') return;
    const stop = new AbortController();
    const { signal } = stop;
    const ask = (): void =>
      void request({ type: 'try-rule', rule: JSON.parse(rule) as Record<string, unknown> }, { signal }).then(
        (tryout) => signal.aborted || setLast({ rule, tryout }),
        ({ message }: Error) => signal.aborted || setLast({ rule, error: message }),
      );
    const timer = setTimeout(ask, SETTLE);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [request, status, rule, rules]);
  return (
    <section aria-label="Try it" aria-busy={last?.rule !== rule}>
      <h2 className="eyebrow">Try it</h2>
      {!last && rule !== null && <Loader type="dots" size="sm" />}
      {last?.tryout && <Odds tryout={last.tryout} />}
      {last?.error && (
        <p className={css.error} role="alert">
          {last.error}
        </p>
      )}
    </section>
  );
}
