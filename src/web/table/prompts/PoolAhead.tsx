import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { plural, type Prompt } from '../../../protocol/game.ts';
import { useQuery } from '../../link/index.ts';
import { AttackOdds } from '../../odds/AttackOdds.tsx';
import { PoolLines, type Adjustment } from '../act/PoolLines.tsx';

interface Props {
  readonly prompt: Prompt;
  readonly adjustment: Adjustment;
  readonly onChange: (adjustment: Adjustment) => void;
}

/** The pool and odds of the roll that a prompt's first answer would make. */
export function PoolAhead({ prompt, adjustment, onChange }: Props): ReactElement | null {
  const command = { do: 'answer', prompt: prompt.id, ...adjustment };
  const pool = useQuery({ ask: 'preview', command }).data?.pool;
  if (!pool) return null;
  return (
    <Stack gap={6}>
      <details>
        <Text component="summary" size="sm" py={4} style={{ cursor: 'pointer' }}>
          <b>{pool.pool > 0 ? plural(pool.pool, 'die', 'dice') : 'A chance die'}</b>: see or change the pool
        </Text>
        <PoolLines
          lines={pool.lines}
          adjustment={adjustment}
          onChange={(changed) => onChange({ ...adjustment, ...changed })}
        />
      </details>
      <AttackOdds command={command} />
    </Stack>
  );
}
