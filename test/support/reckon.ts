import { execFile } from 'node:child_process';
import { CLI } from './process.ts';

/** Runs a program to its end, whatever its status. */
export function execute(file, args, options = {}) {
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, ...options.env };
  return new Promise((resolve) => {
    execFile(file, args, { maxBuffer: 1e8, ...options, env }, (error, out, err) =>
      resolve({ status: error?.code ?? 0, out, err }),
    );
  });
}

/** The built command line. */
export const reckon = (args, options) => execute(process.execPath, [CLI, ...args], options);
