import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useFocus } from './focus.tsx';
import css from './table.module.css';

export function Field(): ReactElement {
  const { picking, setPicking } = useFocus();
  return (
    <section className={css.field} aria-label="Field">
      {picking && (
        <Button className={css.cancel} variant="default" size="xs" onClick={() => setPicking(null)}>
          Tap a place, or cancel
        </Button>
      )}
    </section>
  );
}
