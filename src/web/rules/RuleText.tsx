import { List, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import type { RuleView } from '../../protocol/queries.ts';

export function RuleText({ rule }: { readonly rule: RuleView }): ReactElement {
  const parts = [
    ['How it works', rule.details],
    ['Our readings', rule.readings],
    ['Our stand-in figures', rule.standIns],
  ] as const;
  return (
    <Stack gap="xs">
      {parts
        .filter(([, items]) => items.length > 0)
        .map(([heading, items]) => (
          <div key={heading}>
            <p className="eyebrow">{heading}</p>
            <List size="sm" c="dark.1" pl="md">
              {items.map((item) => (
                <List.Item key={item}>{item}</List.Item>
              ))}
            </List>
          </div>
        ))}
    </Stack>
  );
}
