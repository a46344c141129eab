// Through the libraries, since tsdown's command greets every Node 20 user with a deprecation notice.
import { build as buildProgram } from 'tsdown';
import { build as buildPage } from 'vite';

await buildProgram({
  entry: {
    cli: 'src/cli/main.ts',
    index: 'src/library/index.ts',
    'sim-worker': 'src/sim/workers/worker.ts',
    'table-worker': 'src/server/work/thread.ts',
    'store-writer': 'src/store/writer-thread.ts',
  },
  config: false,
  fixedExtension: false,
  // `npm run build:types` writes them, since only a package needs them.
  dts: false,
  clean: ['dist/*.js'],
  logLevel: 'error',
});
await buildPage({ logLevel: 'error' });
