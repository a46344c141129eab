import { Button, Menu } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import type { CastEntry } from '../../protocol/game.ts';
import { pounds, SHELVES, type Carried, type Thing } from '../../protocol/summaries.ts';
import type { SheetView } from '../../protocol/view.ts';
import { useView } from '../link/index.ts';
import { attempt, useKept } from '../ui/index.ts';
import { GearForm } from './GearForm.tsx';
import { GearLine } from './GearLine.tsx';
import { Hint, Section } from './Section.tsx';
import css from './sheet.module.css';

type Pack = keyof Carried;
const PACKS: readonly Pack[] = ['weapons', 'armor', 'items'];

interface Props {
  /** Tells this inventory's unsaved changes from another's. */
  readonly owner: string;
  readonly carried: Carried;
  readonly inHand: number | null;
  readonly load: SheetView['load'] | undefined;
  readonly onChange: (change: CastEntry) => Promise<void>;
  /** More that can be done with the thing that is open. */
  readonly actions?: (pack: Pack, index: number, done: () => void) => ReactNode;
}

export function Inventory({ owner, carried, inHand, load, onChange, actions }: Props): ReactElement {
  const { armory } = useView();
  const [open, setOpen] = useKept<{ pack: Pack; thing: Thing | null; index: number } | null>(
    `unpacked/${owner}`,
  );
  const put = (pack: Pack, things: readonly Thing[]): Promise<void> => onChange({ [pack]: things });
  const held = (pack: Pack): readonly Thing[] => carried[pack];

  const add = (pack: Pack, thing: Thing): void => {
    const stack = carried.items.find((item) => pack === 'items' && item.id === thing.id);
    const more = stack && 'count' in thing && { ...stack, count: stack.count + thing.count };
    void attempt(
      put(pack, more ? carried.items.map((item) => (item === stack ? more : item)) : [...held(pack), thing]),
    );
  };

  const form = (): ReactNode => {
    if (!open) return null;
    const { pack, thing } = open;
    const things = held(pack);
    // Someone else may have moved it, or taken it, since it was opened.
    const same = (other: Thing | undefined): boolean => other?.name === thing?.name;
    const index = thing === null ? -1 : same(things[open.index]) ? open.index : things.findIndex(same);
    return (
      <GearForm
        name={`gear/${owner}/${pack}/${thing?.name ?? ''}`}
        shelf={pack}
        thing={things[index] ?? thing}
        carried
        onSave={(saved) => put(pack, index < 0 ? [...things, saved] : things.with(index, saved))}
        onRemove={index < 0 ? undefined : () => put(pack, things.toSpliced(index, 1))}
        onClose={() => setOpen(null)}
      >
        {(close) => index >= 0 && actions?.(pack, index, close)}
      </GearForm>
    );
  };

  return (
    <div>
      <div className={css.columns}>
        {PACKS.map((pack) => (
          <Section key={pack} title={SHELVES[pack]}>
            {held(pack).map((thing, index) => (
              <GearLine
                key={index}
                shelf={pack}
                thing={thing}
                remark={pack === 'weapons' && index === inHand ? 'in hand' : undefined}
                onOpen={() => setOpen({ pack, thing, index })}
              />
            ))}
            <Menu position="bottom-start">
              <Menu.Target>
                <Button
                  className={css.screenOnly}
                  mt={6}
                  size="xs"
                  variant="default"
                  aria-label={`Add to ${SHELVES[pack].toLowerCase()}`}
                  leftSection={<IconPlus size={14} stroke={1.5} />}
                >
                  Add
                </Button>
              </Menu.Target>
              <Menu.Dropdown mah={320} style={{ overflowY: 'auto' }}>
                <Menu.Item onClick={() => setOpen({ pack, thing: null, index: -1 })}>
                  Something of your own…
                </Menu.Item>
                <Menu.Divider />
                {armory[pack].map((thing) => (
                  <Menu.Item key={thing.id} onClick={() => add(pack, thing)}>
                    {thing.name}
                  </Menu.Item>
                ))}
              </Menu.Dropdown>
            </Menu>
          </Section>
        ))}
      </div>
      {load && (
        <div style={{ marginTop: 8 }}>
          <Hint>
            Carrying {pounds(load.pounds)}; up to {pounds(load.free)} is free.{' '}
            <strong>{load.effects.join(', ')}</strong>
          </Hint>
        </div>
      )}
      {form()}
    </div>
  );
}
