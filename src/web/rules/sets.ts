import { title } from '../../protocol/game.ts';

const SETS: Readonly<Record<string, string>> = {
  core: 'The base game',
  'war-of-the-dead': 'War of the Dead',
  custom: 'From rule files',
  own: 'This table’s own',
};

export function setName(set: string): string {
  return SETS[set] ?? title(set);
}
