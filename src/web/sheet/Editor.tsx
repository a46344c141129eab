import { Button, Checkbox, Group, Text, Title } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import type { CastEntry } from '../../protocol/game.ts';
import type { RulebookView } from '../../protocol/queries.ts';
import type { SheetView } from '../../protocol/view.ts';
import { useQuery, useView } from '../link/index.ts';
import { priceOf, withChange } from './changes.ts';
import { carriedBy } from '../../protocol/summaries.ts';
import { Inventory } from './Inventory.tsx';
import { MeritsEditor, SpecialtiesEditor } from './MeritsEditor.tsx';
import { GmParticulars, Identity, Standing } from './Particulars.tsx';
import { Hint } from './Section.tsx';
import css from './sheet.module.css';
import { Traits } from './Traits.tsx';

interface Props {
  /** Unsaved changes are kept under this name, through a reload or a look at another page. */
  readonly name: string;
  readonly title: string;
  /** A live character's gear is changed on its sheet, not here. */
  readonly purpose: 'create' | 'change' | 'template';
  /** As it is saved now. Another's change to it shows at once, in every field that has not been changed here. */
  readonly saved: CastEntry;
  readonly book: RulebookView;
  /** Resolves to whether it worked. */
  readonly onSave: (entry: CastEntry, change: CastEntry) => Promise<boolean>;
  readonly onClose: () => void;
}

const NO_CHANGE: CastEntry = {};

export function Editor({ name, title, purpose, saved, book, onSave, onClose }: Props): ReactElement {
  const { seat, armory } = useView();
  const key = `draft/${location.hash.slice(1, 7)}/${name}`;
  const [change, setChange, forget] = useSessionStorage({
    key,
    defaultValue: NO_CHANGE,
    getInitialValueInEffect: false,
  });
  const [counting, setCounting] = useState(purpose === 'create');
  const [paying, setPaying] = useState(false);
  const entry = withChange(saved, change);
  const edit = (more: CastEntry): void => setChange((old) => withChange(old, more));
  const parts = { entry, book, onChange: edit };

  // Words change no figure, so typing them asks nothing of the server.
  const { name: called, concept, notes, side, publicName, ...rated } = entry;
  const { data: figures, error } = useQuery({ ask: 'draft', entry: rated });
  const price = purpose === 'change' && !counting ? priceOf(saved, entry, book.experience) : 0;

  const close = (): void => {
    forget();
    onClose();
  };
  const save = async (): Promise<void> => {
    const last: CastEntry = {
      ...(!called?.trim() && { name: 'Unnamed' }),
      ...(side?.trim() === '' && { side: saved.side }),
      ...(paying && price > 0 && { experience: (entry.experience ?? 0) - price }),
    };
    if (await onSave(withChange(entry, last), withChange(change, last))) close();
  };

  return (
    <div className={css.sheet}>
      <Group justify="space-between" align="flex-end">
        <div className={css.prose}>
          <Title order={1}>{title}</Title>
          <Hint>
            {counting
              ? 'Rank the three groups of attributes, and of skills, as you like. The counts below are advice: any sheet can be saved.'
              : 'Nothing changes until you save.'}
          </Hint>
        </div>
        {purpose !== 'template' && (
          <Checkbox
            label="Count the dots of a new character"
            checked={counting}
            onChange={(event) => setCounting(event.currentTarget.checked)}
          />
        )}
      </Group>
      <Identity {...parts} />
      <Traits sheet={entry} skills={book.skills} onChange={edit} />
      <div className={css.columns}>
        <SpecialtiesEditor {...parts} />
        <MeritsEditor {...parts} />
        <Standing {...parts} />
      </div>
      {purpose !== 'change' && (
        <Inventory
          carried={carriedBy(entry, armory)}
          inHand={0}
          load={figures?.load}
          onChange={async (gear) => edit(gear)}
        />
      )}
      {seat.role === 'gm' && (
        <GmParticulars {...parts} derived={figures?.derived} template={purpose === 'template'} />
      )}

      <div className={css.bar}>
        <div role="status" style={{ flex: '1 1 16rem' }}>
          {counting && figures && <Counts creation={figures.creation} />}
          {[...(figures?.warnings ?? []), ...(error ? [error] : [])].map((warning) => (
            <Text key={warning} c="lamp" size="xs">
              {warning}
            </Text>
          ))}
          {price > 0 && (
            <Checkbox
              mt={4}
              label={`Pay ${price} experience, of ${entry.experience ?? 0} (stand-in prices)`}
              checked={paying}
              onChange={(event) => setPaying(event.currentTarget.checked)}
            />
          )}
        </div>
        <Group gap="xs" ml="auto">
          <Button variant="subtle" color="gray" onClick={close}>
            Cancel
          </Button>
          <Button
            disabled={purpose === 'change' && Object.keys(change).length === 0}
            onClick={() => void save()}
          >
            {purpose === 'create' ? 'Create' : 'Save'}
          </Button>
        </Group>
      </div>
    </div>
  );
}

function Counts({ creation }: Pick<SheetView, 'creation'>): ReactElement {
  return (
    <Group gap="0 12px">
      {creation.map(({ label, spent, allowed }) => (
        <Text key={label} size="xs" c={spent > allowed ? 'blood.4' : spent === allowed ? 'moss' : 'dimmed'}>
          {label} {spent}/{allowed}
          {spent > allowed ? ' over' : spent === allowed && ' ✓'}
        </Text>
      ))}
    </Group>
  );
}
