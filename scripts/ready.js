// Makes a clone ready to run: installs and builds, unless nothing has changed since it last did.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const inside = (folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
];

function step(news, command) {
  console.error(news);
  execSync(command, { stdio: ['ignore', 2, 2] });
}

if (changed('package-lock.json') > changed('node_modules/.package-lock.json')) {
  step('Installing...', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}
const sources = [
  ...inside('src'),
  ...inside('scripts'),
  'package.json',
  'package-lock.json',
  'vite.config.ts',
];
const built = Math.min(changed('dist/cli.js'), changed('dist/web/index.html'));
if (sources.some((file) => changed(file) > built)) step('Building...', 'npm run --silent build');
