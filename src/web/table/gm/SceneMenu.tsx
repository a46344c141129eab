import { Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useView } from '../../link/index.ts';
import { useDialogs } from '../../shell/dialogs.tsx';
import { IconButton } from '../../ui/index.ts';
import { useFocus } from '../focus.tsx';
import { Ending, Wait } from './Ending.tsx';
import { StartFight } from './StartFight.tsx';
import { clockOf } from '../../../protocol/game.ts';

export function SceneMenu(): ReactElement {
  const { fight, calendar, seconds } = useView();
  const { open } = useDialogs();
  const { setDraft } = useFocus();
  const end = (clock: string): ReactElement => (
    <Menu.Item onClick={() => open(<Ending title={`End the ${clock}`} command={{ do: `end-${clock}` }} />)}>
      End the {clock}…
    </Menu.Item>
  );
  return (
    <Menu position="bottom-end" returnFocus={false}>
      <Menu.Target>
        <IconButton icon={IconDots} label="Fight and scene" />
      </Menu.Target>
      <Menu.Dropdown>
        {fight ? (
          end('fight')
        ) : (
          <Menu.Item onClick={() => open(<StartFight />)}>Start a fight by surprise…</Menu.Item>
        )}
        <Menu.Item onClick={() => setDraft({ do: 'explode' })}>Set off an explosion…</Menu.Item>
        {!fight && <Menu.Item onClick={() => open(<Wait />)}>Let time pass…</Menu.Item>}
        <Menu.Divider />
        <Menu.Label>
          Story {calendar.story}, chapter {calendar.chapter}, scene {calendar.scene}
          <br />
          {clockOf(seconds)}
        </Menu.Label>
        {end('scene')}
        {end('chapter')}
        {end('story')}
      </Menu.Dropdown>
    </Menu>
  );
}
