// Stryker's own vitest runner loads the tests again for every mutant, which takes over a second. This loads them once.
/* global performance */
import { dirname, resolve } from 'node:path';
import { readdirSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import { determineHitLimitReached, TestStatus } from '@stryker-mutator/api/test-runner';
import { buildSync } from 'esbuild';

// Only tests of set moments count. Random play would notice a change without saying what is right.
const TESTS = /^(rules|workshop\/packs|engine\/(rolls|combat|rulebook))\/.*\.test\.ts$/;
const shim = resolve(dirname(fileURLToPath(import.meta.url)), 'vitest-in-place.js');
const stryker = (globalThis.__stryker__ ??= {});

function failureOf({ run }) {
  try {
    run();
  } catch (error) {
    return String(error?.message).slice(0, 300);
  }
}

class InPlace {
  tests = [];

  capabilities = () => ({ reloadEnvironment: false });

  async init() {
    const files = readdirSync('src', { recursive: true }).filter((file) => TESTS.test(file));
    const loads = files.map(
      (file) => `await import('./src/${file}'); for (const test of collected) test.file ??= 'src/${file}';`,
    );
    const outfile = resolve(`tests-${process.pid}.mjs`);
    buildSync({
      stdin: {
        contents: `import { collected } from 'vitest'; export { collected }; ${loads.join('\n')}`,
        resolveDir: process.cwd(),
      },
      alias: { vitest: shim },
      external: [shim],
      packages: 'external',
      bundle: true,
      format: 'esm',
      outfile,
    });
    const { collected } = await import(pathToFileURL(outfile).href);
    this.tests = collected.map((test, i) => ({ ...test, id: `${i} ${test.name}` }));
  }

  async dryRun() {
    const tests = this.tests.map((test) => {
      const start = performance.now();
      stryker.currentTestId = test.id;
      const failureMessage = failureOf(test);
      stryker.currentTestId = undefined;
      const status = failureMessage === undefined ? TestStatus.Success : TestStatus.Failed;
      return {
        id: test.id,
        name: test.id,
        fileName: resolve(test.file),
        timeSpentMs: performance.now() - start,
        status,
        failureMessage,
      };
    });
    return { status: 'complete', tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    const covering = new Set(testFilter);
    // A file's own tests are the likeliest to notice.
    const isOwn = ({ file }) => Number(activeMutant.fileName.endsWith(file.replace('.test', '')));
    const tests = this.tests
      .filter(({ id }) => !testFilter || covering.has(id))
      .sort((a, b) => isOwn(b) - isOwn(a));
    Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    try {
      for (const [i, test] of tests.entries()) {
        const failureMessage = failureOf(test);
        if (determineHitLimitReached(stryker.hitCount, hitLimit)) return { status: 'timeout' };
        if (failureMessage !== undefined)
          return { status: 'killed', killedBy: [test.id], failureMessage, nrOfTests: i + 1 };
      }
      return { status: 'survived', nrOfTests: tests.length };
    } finally {
      stryker.activeMutant = undefined;
    }
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, 'in-place', InPlace)];
