import { useMediaQuery } from '@mantine/hooks';

/** Whether order, field and log fit side by side. The style sheets break at the same width. */
export function useWide(): boolean {
  return useMediaQuery('(min-width: 62em)', undefined, { getInitialValueInEffect: false });
}
