import '@fontsource-variable/ibm-plex-sans/wght.css';
import '@fontsource/barlow-condensed/latin-600.css';
import { MantineProvider } from '@mantine/core';
import '@mantine/core/styles.layer.css';
import { Notifications } from '@mantine/notifications';
import '@mantine/notifications/styles.layer.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './base.css';
import { LinkProvider } from './link/index.ts';
import { Shell } from './shell/Shell.tsx';
import { ignoreStrayTaps } from './shell/stray-taps.ts';
import { colours, theme } from './theme.ts';

const root = document.getElementById('root');
if (root) {
  ignoreStrayTaps();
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
