import { ActionIcon, type ActionIconProps } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ComponentProps, ReactElement } from 'react';

interface Props extends ActionIconProps, Pick<ComponentProps<'button'>, 'onClick' | 'ref'> {
  readonly icon: Icon;
  readonly label: string;
  /** Said on hover in place of the label. */
  readonly hint?: string;
}

export function IconButton({ icon: Icon, label, hint, ...props }: Props): ReactElement {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={30}
      aria-label={label}
      title={hint ?? label}
      style={props.disabled ? { background: 'none' } : {}}
      {...props}
    >
      <Icon size={18} stroke={1.5} />
    </ActionIcon>
  );
}
