import '@fontsource-variable/ibm-plex-sans/wght.css';
import '@fontsource/barlow-condensed/latin-600.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './base.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { LinkProvider } from './link/index.ts';
import { Shell } from './shell/Shell.tsx';
import { colours, theme } from './theme.ts';

const root = document.getElementById('root');
if (root) {
  // A fault that a part of the page survives is still reported as one.
  createRoot(root, { onCaughtError: (error) => reportError(error) }).render(
    <StrictMode>
      <MantineProvider theme={theme} cssVariablesResolver={colours} forceColorScheme="dark">
        <Notifications position="top-center" limit={3} />
        <LinkProvider>
          <Shell />
        </LinkProvider>
      </MantineProvider>
    </StrictMode>,
  );
}
