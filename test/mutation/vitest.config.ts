import { defineConfig } from 'vitest/config';

// Only the tests that lie beside the rules count. Random play would notice changes without saying what is right.
export default defineConfig({
  test: { include: ['src/rules/**/*.test.ts', 'src/engine/{rolls,combat}/*.test.ts'], isolate: false },
});
