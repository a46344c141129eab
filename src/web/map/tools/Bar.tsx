import { CloseButton } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import classes from '../map.module.css';

interface BarProps {
  readonly text: string;
  readonly detail?: string | undefined;
  readonly onClose?: (() => void) | undefined;
  readonly children?: ReactNode;
}

/** What the tool in hand is about to do, and its buttons. */
export function Bar({ text, detail, onClose, children }: BarProps): ReactElement {
  return (
    <div className={classes.bar} role="group" aria-label="Map action">
      <p role="status">
        {text} {detail && <small>{detail}</small>}
      </p>
      {children}
      {onClose && <CloseButton aria-label="Cancel" onClick={onClose} />}
    </div>
  );
}
