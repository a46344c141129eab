import { Button, Checkbox, Group, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import {
  LIMITS,
  plural,
  wholeOf,
  withLayers,
  type Level,
  type Light,
  type Wall,
} from '../../../protocol/game.ts';
import { useView } from '../../link/index.ts';
import { Dialog } from '../../shell/Dialog.tsx';
import { useDialogs } from '../../shell/dialogs.tsx';
import { LengthInput } from '../../table/act/LengthInput.tsx';
import { Choose, Count } from '../../table/act/inputs.tsx';
import { LIGHTS } from '../../table/words.ts';
import { useKeptForm } from '../../ui/index.ts';
import { nameOf } from './part-words.ts';
import { partsOf, type Part } from './parts.ts';
import { redrawn } from './redraw.ts';
import { levelsOf } from './stuff.tsx';
import type { Editor } from './useSpell.ts';

/** Only what the GM has touched. Null is a field that was emptied. */
interface Changes {
  readonly name?: string;
  readonly height?: number | null;
  readonly radius?: number | null;
  readonly structure?: number | null;
  readonly durability?: number | null;
  readonly level?: Level;
  readonly light?: Light;
  readonly locked?: boolean;
  readonly barricade?: number;
}

const LAYERS = [0, 1, 2, 3].map((value) => ({ value, label: value ? plural(value, 'layer') : 'None' }));

function boarded(wall: Wall, { barricade, locked }: Changes): Wall {
  const layered = barricade === undefined ? wall : withLayers(wall, barricade - (wall.barricade ?? 0));
  return {
    ...layered,
    ...(locked !== undefined && { locked, lockedFrom: undefined }),
    ...(locked && { lockBroken: undefined }),
    ...(wall.open && (locked || barricade) ? { open: false } : {}),
  };
}

function changed(part: Part, changes: Changes): Part {
  const { name, height, radius, structure, durability, level, light } = changes;
  const base = 'from' in part ? boarded(part, changes) : part;
  const figures = Object.entries({ radius, structure, durability, level, light }).filter(
    ([, value]) => (value ?? null) !== null,
  );
  const whole = 'structure' in base && wholeOf(base);
  return {
    ...base,
    ...Object.fromEntries(figures),
    ...(whole !== false && { whole }),
    ...('from' in base && structure === whole && { lockBroken: undefined }),
    ...(name !== undefined && { name: name.trim() || undefined }),
    ...(height !== undefined && { height: height || undefined }),
  } as Part;
}

/** The GM's hand on one thing that is drawn: its name, height, lock, barricade and what is left of it. */
export function PartDialog({
  id,
  edit,
}: {
  readonly id: string;
  readonly edit: Editor;
}): ReactElement | null {
  const { map, armory } = useView();
  const { close } = useDialogs();
  const [changes, change, forget] = useKeptForm<Changes>(`part/${id}`, {});
  const part = map && partsOf(map).find((each) => each.id === id);
  if (!map || !part) return null;
  const now = changed(part, changes);
  const shown = <T,>(typed: T | undefined, value: T): T => (typed === undefined ? value : typed);
  const leave = (): void => {
    forget();
    close();
  };
  const save = (saved: Part): void =>
    void edit(redrawn([saved], map, armory)).then((done) => done && leave());
  const opening = 'from' in now && now.kind !== 'wall' ? now : undefined;
  return (
    <Dialog title={nameOf(part)}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save(now);
        }}
      >
        <SimpleGrid cols={2} spacing="xs" style={{ alignItems: 'end' }}>
          <TextInput
            size="xs"
            label="Name"
            maxLength={LIMITS.name}
            value={changes.name ?? part.name ?? ''}
            onChange={(event) => change({ name: event.currentTarget.value })}
          />
          {('from' in now || 'height' in now) && (
            <LengthInput
              label="Height"
              placeholder={'from' in now ? 'Full height' : undefined}
              value={now.height}
              onChange={(height = 0) => change({ height })}
            />
          )}
          {'radius' in now && (
            <LengthInput
              label="Radius"
              value={shown(changes.radius, now.radius)}
              onChange={(radius) => change({ radius: radius ?? null })}
            />
          )}
          {'level' in now && (
            <Choose
              label="Level"
              options={levelsOf(now.kind)}
              value={now.level}
              onChange={(level) => change({ level })}
            />
          )}
          {'light' in now && (
            <Choose
              label="Light"
              options={LIGHTS}
              value={now.light}
              onChange={(light) => change({ light })}
            />
          )}
          {opening && (
            <Choose
              label="Barricade"
              options={LAYERS}
              value={opening.barricade ?? 0}
              onChange={(barricade) => change({ barricade, durability: undefined, structure: undefined })}
            />
          )}
          {opening && (
            <Checkbox
              size="xs"
              py={7}
              label="Locked"
              checked={opening.locked === true}
              onChange={(event) => change({ locked: event.currentTarget.checked })}
            />
          )}
          {'structure' in now && (
            <>
              <Count
                label="Durability"
                min={0}
                value={shown(changes.durability, now.durability)}
                onChange={(durability) => change({ durability: durability ?? null })}
              />
              <Count
                label={`Structure, of ${wholeOf(now)}`}
                min={0}
                value={shown(changes.structure, now.structure)}
                onChange={(structure) => change({ structure: structure ?? null })}
              />
            </>
          )}
        </SimpleGrid>
        <Group gap="xs" mt="md">
          {'structure' in now && now.structure > 0 && (
            <Button
              variant="default"
              onClick={() =>
                save(
                  changed(part, {
                    ...changes,
                    structure: 0,
                    ...(opening && { barricade: 0, locked: false }),
                  }),
                )
              }
            >
              Break
            </Button>
          )}
          {'structure' in now && (now.structure < wholeOf(now) || opening?.lockBroken) && (
            <Button
              variant="default"
              onClick={() => save(changed(part, { ...changes, structure: wholeOf(now) }))}
            >
              Mend
            </Button>
          )}
          <Button variant="default" ml="auto" onClick={leave}>
            Cancel
          </Button>
          <Button type="submit">Save</Button>
        </Group>
      </form>
    </Dialog>
  );
}
