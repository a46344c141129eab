import { Button, Loader, Stack, Text } from '@mantine/core';
import { Component, Suspense, type ReactNode } from 'react';

/** Waits for a part that is fetched on demand. If it cannot be had or drawn, the rest of the page goes on. */
export class Loadable extends Component<{ readonly children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    const waiting = (
      <Stack h="100%" align="center" justify="center">
        <Loader type="dots" />
      </Stack>
    );
    if (!this.state.failed) return <Suspense fallback={waiting}>{this.props.children}</Suspense>;
    return (
      <Stack h="100%" align="center" justify="center" p="md" role="alert">
        <Text ta="center">This part could not be loaded. The game is safe on the server.</Text>
        <Button variant="default" onClick={() => location.reload()}>
          Reload
        </Button>
      </Stack>
    );
  }
}
