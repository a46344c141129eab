import { Button, FileButton, Stack, Text } from '@mantine/core';
import { useRef, useState, type ReactElement } from 'react';
import type { CampaignList, CampaignSummary } from '../../protocol/messages.ts';
import { linkUrl } from '../link/index.ts';
import { Hint, Section } from '../sheet/Section.tsx';
import css from '../sheet/sheet.module.css';
import { attempt } from '../ui/index.ts';
import { upload, useAnswer, useApi } from './files.ts';
import { NameForm } from './NameForm.tsx';

export function Campaigns(): ReactElement {
  const api = useApi();
  const { data, error } = useAnswer<CampaignList>('campaigns');
  const [restoring, setRestoring] = useState(false);
  const forgetFile = useRef<() => void>(null);

  const open = async (path: string, init: RequestInit): Promise<void> => {
    const made = (await (await api(path, init)).json()) as CampaignSummary;
    location.href = linkUrl(made.token, '?page=campaign');
  };
  const create = (name: string): Promise<boolean> =>
    attempt(
      open('campaigns', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ name }),
      }),
    );
  const restore = async (file: File | null): Promise<void> => {
    if (!file) return;
    setRestoring(true);
    await attempt(open('campaigns/restore', upload(file)));
    forgetFile.current?.();
    setRestoring(false);
  };

  return (
    <Stack gap="lg" maw={640}>
      <Section title="On this server">
        {error && <Text c="blood.4">{error}</Text>}
        {data?.campaigns.map(({ id, name, token, current }) => (
          <div key={id} className={css.thing}>
            <span>{name}</span>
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
          </div>
        ))}
        {data?.host === false && (
          <Hint>
            Other campaigns are listed, started and restored from the host’s link, which the server prints
            when it starts.
          </Hint>
        )}
      </Section>
      {data?.host && (
        <>
          <Section title="Start another">
            <NameForm label="Name of the new campaign" action="Start" onSubmit={create} />
          </Section>
          <Section title="Restore">
            <Stack gap="xs" align="flex-start">
              <Hint>
                An exported campaign becomes a new one here, with new links. Nothing is overwritten.
              </Hint>
              <FileButton
                resetRef={forgetFile}
                onChange={(file) => void restore(file)}
                inputProps={{ 'aria-label': 'Campaign file' }}
              >
                {(props) => (
                  <Button {...props} variant="default" loading={restoring}>
                    Choose a .reckon file
                  </Button>
                )}
              </FileButton>
            </Stack>
          </Section>
        </>
      )}
    </Stack>
  );
}
