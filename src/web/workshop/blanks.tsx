import { IconChevronDown } from '@tabler/icons-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { LIMITS, slug, title, type Choice } from '../../protocol/game.ts';
import type { Amount } from '../../protocol/workshop.ts';
import css from './workshop.module.css';

// The words of a sentence that can be changed.

interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly faulty?: boolean | undefined;
}

interface PickProps extends Props<string> {
  readonly choices: readonly Choice[];
  /** In place of the chosen label. */
  readonly children?: ReactNode;
  /** It does something, and is no word of the sentence. */
  readonly quiet?: boolean;
}

/** The device's own menu, unseen, over words that wrap like any others. */
export function Pick({ label, value, onChange, faulty, choices, children, quiet }: PickProps): ReactElement {
  const chosen = choices.find((choice) => choice.value === value);
  return (
    <span className={quiet ? css.quiet : css.blank} data-faulty={faulty}>
      {children ?? chosen?.label ?? title(value)}
      <IconChevronDown size={13} aria-hidden />
      <select
        aria-label={label}
        aria-invalid={faulty}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {!chosen && (
          <option value={value} disabled>
            {title(value) || 'Choose…'}
          </option>
        )}
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </span>
  );
}

export function choicesOf(labels: Readonly<Record<string, string>>): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

interface TypedProps extends Props<string> {
  readonly autoFocus?: boolean;
  readonly maxLength?: number;
  readonly onBlur?: () => void;
  /** In characters, while it is empty. */
  readonly least?: number;
}

export function Typed({
  label,
  value,
  onChange,
  faulty,
  least = label.length + 2,
  ...props
}: TypedProps): ReactElement {
  return (
    <input
      className={css.blank}
      style={{ width: `calc(${Math.max(least, value.length)}ch + 16px)` }}
      aria-label={label}
      aria-invalid={faulty}
      data-faulty={faulty}
      placeholder={least > 2 ? label : ''}
      autoCapitalize="none"
      autoComplete="off"
      spellCheck={false}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...props}
    />
  );
}

/** While it has the focus it shows what was typed, such as "-". Only a number is passed on. */
export function Figure({ value, onChange, faulty, ...props }: Props<number>): ReactElement {
  const [typed, setTyped] = useState<string>();
  const numberIn = (text: string): number => (text.trim() ? Number(text.replace(',', '.')) : NaN);
  return (
    <span onFocus={({ target }) => target instanceof HTMLInputElement && target.select()}>
      <Typed
        {...props}
        least={2}
        maxLength={7}
        faulty={faulty || (typed !== undefined && !Number.isFinite(numberIn(typed)))}
        value={typed ?? String(value)}
        onBlur={() => setTyped(undefined)}
        onChange={(text) => {
          setTyped(text);
          if (Number.isFinite(numberIn(text))) onChange(numberIn(text));
        }}
      />
    </span>
  );
}

/** No id or formula has this shape. */
const [NUMBER, OTHER] = ['#number', '#other'];

/** A number, a ready-made formula, or a typed one. */
export function AmountBlank({
  ready,
  value,
  ...props
}: Props<Amount> & { readonly ready: readonly Choice[] }): ReactElement {
  const choices = [
    { value: NUMBER, label: 'a number' },
    ...ready,
    { value: OTHER, label: 'a formula that I type' },
  ];
  const [typing, setTyping] = useState(false);
  const pick = (picked: string): void => {
    setTyping(picked === OTHER);
    props.onChange(picked === NUMBER ? 1 : picked === OTHER ? String(value) : picked);
  };
  if (typeof value === 'string' && !typing && ready.some((choice) => choice.value === value))
    return <Pick {...props} value={value} choices={choices} onChange={pick} />;
  return (
    <span className={css.joined}>
      {typeof value === 'number' ? (
        <Figure {...props} value={value} />
      ) : (
        <Typed {...props} value={value} onChange={(text) => (setTyping(true), props.onChange(text))} />
      )}
      <Pick
        label={`${props.label}: what kind`}
        value={typeof value === 'number' ? NUMBER : OTHER}
        choices={choices}
        onChange={pick}
      >
        {'\u200b'}
      </Pick>
    </span>
  );
}

/** One of a list, or a name that is not in it yet. */
export function OpenPick({
  choices,
  ...props
}: Props<string> & { readonly choices: readonly Choice[] }): ReactElement {
  const [typed, setTyped] = useState<string>();
  if (typed === undefined)
    return (
      <Pick
        {...props}
        choices={[...choices, { value: OTHER, label: 'Another, by name…' }]}
        onChange={(picked) => (picked === OTHER ? setTyped('') : props.onChange(picked))}
      />
    );
  return (
    <Typed
      {...props}
      autoFocus
      maxLength={LIMITS.name}
      value={typed}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        if (slug(text)) props.onChange(slug(text));
      }}
    />
  );
}
