import type { ReactElement } from 'react';
import { useView } from '../link/index.ts';

export function Table(): ReactElement {
  return (
    <p>
      {useView()
        .cast.map((character) => character.name)
        .join(', ')}
    </p>
  );
}
