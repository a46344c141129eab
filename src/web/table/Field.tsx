import { Button } from '@mantine/core';
import { lazy, type ReactElement } from 'react';
import { Loadable } from '../shell/Loadable.tsx';
import { useFocus } from './focus.tsx';
import css from './table.module.css';

const MapPanel = lazy(async () => ({ default: (await import('../map/MapPanel.tsx')).MapPanel }));

export function Field(): ReactElement {
  const { picking, setPicking } = useFocus();
  return (
    <section className={css.field} aria-label="Field">
      <Loadable>
        <MapPanel />
      </Loadable>
      {picking && (
        <Button className={css.cancel} variant="default" size="xs" onClick={() => setPicking(null)}>
          Tap a place, or cancel
        </Button>
      )}
    </section>
  );
}
