import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { cli: 'src/cli/main.ts' },
  fixedExtension: false,
  clean: ['dist/*.js', 'dist/*.d.ts'],
  logLevel: 'warn',
});
