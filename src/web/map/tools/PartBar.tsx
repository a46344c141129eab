import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { title, type Armory } from '../../../protocol/game.ts';
import type { Command } from '../../../protocol/queries.ts';
import { useView } from '../../link/index.ts';
import { useSend } from '../../ui/index.ts';
import type { Figure } from '../figures.ts';
import { Bar } from './Bar.tsx';
import type { Part } from './parts.ts';

function nameOf(part: Part): string {
  if ('outline' in part) return 'level' in part ? `${part.name}, ${part.kind} ${part.level}` : part.name;
  return part.kind === 'door' ? `Door, ${part.open ? 'open' : 'shut'}` : title(part.kind);
}

function fabricOf(part: Part, { materials }: Armory): string {
  if (!('structure' in part)) return '';
  if (part.structure === 0) return 'Broken. It stops nothing.';
  const material = materials.find(({ id }) => id === part.material)?.name;
  const bullets = part.vsBullets === undefined ? '' : ` (${part.vsBullets} against bullets)`;
  return `${material ? `${material}: ` : ''}Durability ${part.durability}${bullets}, Structure ${part.structure}`;
}

interface PartBarProps {
  readonly part: Part;
  readonly actor: Figure | undefined;
  readonly onClose: () => void;
}

/** What a wall or an area is made of, and the handle of a door. */
export function PartBar({ part, actor, onClose }: PartBarProps): ReactElement {
  const { armory, seat } = useView();
  const send = useSend();
  const act = (command: Command) => () => void send(command).then((done) => done && onClose());
  const door = part.kind === 'door' && part.structure > 0 ? part : null;
  const verb = door?.open ? 'Shut' : 'Open';
  return (
    <Bar text={nameOf(part)} detail={fabricOf(part, armory)} onClose={onClose}>
      {door && seat.role === 'gm' && (
        <Button size="compact-md" onClick={act({ do: 'door', wall: door.id, open: !door.open })}>
          {verb}
        </Button>
      )}
      {door && actor && (
        <Button
          size="compact-md"
          variant={seat.role === 'gm' ? 'default' : 'filled'}
          onClick={act({ do: 'door', who: actor.id, wall: door.id, open: !door.open })}
        >
          {seat.role === 'gm' ? `${actor.name} ${verb.toLowerCase()}s it` : verb}
        </Button>
      )}
    </Bar>
  );
}
