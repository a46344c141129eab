import { ActionIcon, Button, Group, Menu, Modal, Stack, Text, TextInput } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import type { CampaignSummary } from '../../protocol/messages.ts';
import { linkUrl, useHost } from '../link/index.ts';
import { Hint } from '../sheet/Section.tsx';
import css from '../sheet/sheet.module.css';
import { attempt } from '../ui/index.ts';
import { saveAs, useApi } from './files.ts';
import { signed } from './hosting.ts';

interface Props {
  readonly campaign: CampaignSummary;
  /** The host's token, if this browser has it. */
  readonly host: string | undefined;
  readonly onChange: () => void;
}

function Handover({ token }: { readonly token: string }): ReactElement {
  const [address] = useHost()?.addresses ?? [];
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (
    <Stack gap="sm">
      <Text size="sm">
        This link runs that one campaign as its GM. It reaches no other, and is not the host’s.
      </Text>
      <TextInput
        label="The other GM’s link"
        readOnly
        data-autofocus
        value={linkUrl(token, local ? address : undefined)}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Hint>To take the campaign back, open it and replace the GM’s link on the join page.</Hint>
    </Stack>
  );
}

export function CampaignRow({ campaign, host, onChange }: Props): ReactElement {
  const { id, name, token, current, archived } = campaign;
  const api = useApi();
  const [guest, setGuest] = useState<string>();
  const [doomed, setDoomed] = useState(false);
  const [busy, setBusy] = useState(false);
  const manage = (path: string, init: RequestInit): Promise<Response> =>
    api(`campaigns/${id}${path}`, signed(host ?? '', init));

  const handOver = async (): Promise<void> =>
    setGuest(((await (await manage('/hand-over', { method: 'POST' })).json()) as { token: string }).token);
  const archive = async (): Promise<void> => {
    const body = JSON.stringify({ archived: !archived });
    await manage('/archive', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
    onChange();
  };
  const save = async (): Promise<void> =>
    saveAs(`${name}.reckon`, await (await api('campaigns/export', signed(token))).blob());
  const remove = async (): Promise<void> => {
    await manage('', { method: 'DELETE' });
    if (!current) return onChange();
    // The host's link may be this page's own, and then a new address alone would load nothing.
    history.replaceState(null, '', linkUrl(host ?? '', location.search));
    location.reload();
  };
  const during = (work: () => Promise<void>) => (): void => {
    setBusy(true);
    void attempt(work()).then(() => setBusy(false));
  };

  return (
    <div className={css.thing}>
      <span>{name}</span>
      <Group gap="xs" wrap="nowrap" flex="none">
        {current ? (
          <Hint>Open now</Hint>
        ) : (
          <Button
            component="a"
            href={linkUrl(token, '?page=campaign')}
            size="xs"
            variant="default"
            aria-label={`Open ${name}`}
          >
            Open
          </Button>
        )}
        {host && (
          <Menu position="bottom-end">
            <Menu.Target>
              <ActionIcon variant="default" size={30} aria-label={`More for ${name}`}>
                <IconDots size={16} />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item onClick={() => void attempt(handOver())}>Hand to another GM…</Menu.Item>
              <Menu.Item onClick={() => void attempt(archive())}>
                {archived ? 'Bring back' : 'Archive'}
              </Menu.Item>
              <Menu.Item onClick={() => setDoomed(true)}>Delete…</Menu.Item>
            </Menu.Dropdown>
          </Menu>
        )}
      </Group>
      <Modal opened={guest !== undefined} onClose={() => setGuest(undefined)} title={`Hand over ${name}`}>
        {guest && <Handover token={guest} />}
      </Modal>
      <Modal opened={doomed} onClose={() => setDoomed(false)} title={`Delete ${name}?`}>
        <Stack gap="sm">
          <Text size="sm">
            Its characters, maps, log and links go for good, and Undo cannot bring them back. An exported copy
            can be restored here at any time.
          </Text>
          <Group gap="xs" justify="space-between">
            <Button data-autofocus disabled={busy} onClick={during(save)}>
              Export it first
            </Button>
            <Button variant="outline" color="blood.4" disabled={busy} onClick={during(remove)}>
              Delete for good
            </Button>
          </Group>
        </Stack>
      </Modal>
    </div>
  );
}
