import { Modal, Stack, type ModalProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useDialogs } from './dialogs.tsx';

export function Dialog({ children, ...props }: Omit<ModalProps, 'opened' | 'onClose'>): ReactElement {
  return (
    <Modal opened onClose={useDialogs().close} xOffset={8} {...props}>
      <Stack gap="sm">{children}</Stack>
    </Modal>
  );
}
