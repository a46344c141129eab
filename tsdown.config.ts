import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { cli: 'src/cli/main.ts', index: 'src/library/index.ts', 'sim-worker': 'src/sim/workers/worker.ts' },
  fixedExtension: false,
  // `npm run build:types` writes them, since only a package needs them.
  dts: false,
  clean: ['dist/*.js', 'dist/*.d.ts'],
  logLevel: 'warn',
});
