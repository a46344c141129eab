import type { MouseEvent } from 'react';

/** For a button that appears where another has just been: the second half of a double tap is not meant for it. */
export function once(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) act();
  };
}
