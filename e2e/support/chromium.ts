import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell comes first, since it is much the quickest.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function find() {
  const onPath = NAMES.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)),
  );
  return [...onPath, ...PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

const run = (command: string, ...args: string[]) =>
  spawnSync(command, args, { stdio: 'inherit', timeout: 300_000 });

function fromPlaywright() {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, cli, 'install', '--no-shell', 'chromium');
  return find();
}

const isRoot = process.getuid?.() === 0;

function fromDebian() {
  if (!existsSync('/etc/debian_version')) return undefined;
  const apt = (...args: string[]) => (isRoot ? run('apt-get', ...args) : run('sudo', 'apt-get', ...args));
  apt('update', '-qq');
  apt('install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell', 'fonts-dejavu-core');
  return find();
}

/** The browser that CHROME_PATH names, or one that is present, or else one that this installs. */
export function chromiumPath() {
  const set = process.env.CHROME_PATH;
  if (set && !existsSync(set)) throw new Error(`CHROME_PATH names ${set}, which does not exist.`);
  // Root is usually a bare container, where Debian's package also brings the libraries that a browser needs.
  const installers = isRoot ? [fromDebian, fromPlaywright] : [fromPlaywright, fromDebian];
  const path = set || installers.reduce((found, install) => found ?? install(), find());
  if (!path)
    throw new Error('No Chrome or Chromium could be found or installed. Install one, or set CHROME_PATH.');
  return path;
}
