import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** V8 collects at 80%, which is nearly always in the middle of a command. */
const FULL_ENOUGH = 0.7;

/** Sets up this process's heap for serving. What it returns collects young garbage, if that is nearly due. */
export function heapForServing(): () => void {
  // On a machine with memory to spare, V8 would let garbage grow to four times what is in use.
  setFlagsFromString('--heap-growing-percent=100');
  // Patches that wait for the disk outlive a collection now and then, and V8 would take all patches for long-lived.
  setFlagsFromString('--no-allocation-site-pretenuring');
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as (options: { type: 'minor' }) => void;
  return () => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    if (young && young.space_used_size > FULL_ENOUGH * (young.space_used_size + young.space_available_size))
      collect({ type: 'minor' });
  };
}
