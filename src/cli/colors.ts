import picocolors from 'picocolors';

const { FORCE_COLOR, NO_COLOR } = process.env;

/** Left to itself, the library also colours piped output wherever CI is set. */
export const colors = picocolors.createColors(
  FORCE_COLOR ? FORCE_COLOR !== '0' : !NO_COLOR && process.stdout.isTTY === true,
);
