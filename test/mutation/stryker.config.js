// Changes one operator of the rules at a time, and counts the changes that some test notices.
//   npm run mutation [-- --mutate src/rules/firefight/flanking.ts]
export default {
  testRunner: 'in-place',
  plugins: ['./test/mutation/runner.js'],
  coverageAnalysis: 'perTest',
  mutate: ['src/rules/**/*.ts', 'src/engine/{rolls,combat}/*.ts', '!**/*.test.ts'],
  // Wording is not a rule, and what is worked out as a file loads cannot be changed for one test alone.
  mutator: { excludedMutations: ['StringLiteral'] },
  ignoreStatic: true,
  ignorePatterns: ['dist', 'docs', 'e2e', 'bench', 'src/web', 'test/mutation/node_modules'],
  disableTypeChecks: false,
  tsconfigFile: 'none',
  concurrency: 2,
  timeoutMS: 2000,
  tempDirName: 'test-results/mutation/sandbox',
  reporters: ['progress-append-only', 'clear-text', 'json'],
  clearTextReporter: { reportMutants: false, reportTests: false },
  jsonReporter: { fileName: 'test-results/mutation/report.json' },
};
