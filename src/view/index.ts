export { authorize } from './authorize.ts';
export { knownState } from './known.ts';
export { linesFor } from './log.ts';
export { answerQuery } from './queries.ts';
export { viewFor } from './view.ts';
