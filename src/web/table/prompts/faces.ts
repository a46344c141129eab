/** Reads "8 3 10", "8,3,0" or "830", where 0 is a ten. Null if anything but faces was typed. */
export function readFaces(typed: string): number[] | null {
  const words = typed
    .normalize('NFKC')
    .split(/[\s,.;+]+/)
    .filter(Boolean);
  if (!words.every((word) => /^\d+$/.test(word))) return null;
  return words.flatMap((word) => (word === '10' ? [10] : [...word].map((digit) => Number(digit) || 10)));
}

/** Whether a typed count is more likely a slip of the finger than luck. It is asked about, and never refused. */
export function isUnlikely(
  successes: number,
  { pool, rote }: { readonly pool: number; readonly rote: boolean },
): boolean {
  return successes > Math.max(1, rote ? pool : Math.min(pool, Math.ceil(0.6 * pool) + 2));
}
