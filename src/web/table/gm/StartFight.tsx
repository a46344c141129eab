import { MultiSelect } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { title } from '../../../protocol/game.ts';
import { useView } from '../../link/index.ts';
import { Choose } from '../act/inputs.tsx';
import { CommandDialog } from './CommandDialog.tsx';

export function StartFight(): ReactElement {
  const { cast } = useView();
  const [ambush, setAmbush] = useState<string>();
  const [surprised, setSurprised] = useState<string[]>([]);
  return (
    <CommandDialog
      title="Start a fight by surprise"
      verb="Start"
      command={{ do: 'start-fight', ambush, surprised }}
    >
      <Choose
        label="Who springs the ambush"
        description="Everyone else rolls Perception. Whoever fails has no action and no Defense in round 1."
        size="sm"
        blank="Nobody"
        options={[...new Set(cast.map(({ side }) => side))].map((side) => ({
          value: side,
          label: title(side),
        }))}
        value={ambush}
        onChange={setAmbush}
      />
      <MultiSelect
        label="Surprised without a roll"
        data={cast.map(({ id, name }) => ({ value: id, label: name }))}
        value={surprised}
        onChange={setSurprised}
      />
    </CommandDialog>
  );
}
