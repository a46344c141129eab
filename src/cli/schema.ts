import { scenarioJsonSchema } from '../formats/scenario/json-schema.ts';
import { loadRulebook } from './input.ts';

export async function run(_args: readonly string[], options: { rules?: string[] }): Promise<void> {
  console.log(JSON.stringify(scenarioJsonSchema(await loadRulebook(options.rules))));
}
