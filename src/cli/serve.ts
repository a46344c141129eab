import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { seededDice } from '../dice/port.ts';
import type { Rulebook } from '../engine/rulebook/rulebook.ts';
import { demoGame, isDemo } from '../formats/demos/index.ts';
import { gameFromScenario } from '../formats/scenario/read.ts';
import { decodeText } from '../formats/text.ts';
import { startServer, type RunningServer, type ServerOptions } from '../server/start.ts';
import { heapForServing } from './heap.ts';
import { inFile, loadRulebook, readBytes } from './input.ts';

export interface ServeOptions {
  readonly port: number;
  readonly data?: string;
  readonly lan?: boolean;
  readonly rules?: readonly string[];
  readonly scenario?: string;
  readonly seed?: number;
}

async function scenarioIn(book: Rulebook, file = 'demo'): Promise<ServerOptions['scenario']> {
  if (file === 'demo') return undefined;
  if (isDemo(file)) return { text: file, state: demoGame(book, file) };
  const bytes = await readBytes(file);
  return inFile(file, () => {
    const text = decodeText(bytes);
    return { text, state: gameFromScenario(book, text) };
  });
}

/** The GM's link comes first. No player's link is printed. */
function banner({ tables, port, host, campaign }: RunningServer): string {
  const linkTo = (token: string): string => `http://127.0.0.1:${port}/#${token}`;
  const hosts = tables.store.hostLink();
  const gms = hosts?.campaign === campaign ? hosts : tables.get(campaign).links()[0];
  return [
    `The GM's link:  ${linkTo(gms?.token ?? '')}`,
    ...(hosts && hosts !== gms ? [`The host's:     ${linkTo(hosts.token)}`] : []),
    host.loopbackOnly
      ? 'Only this computer can reach the table. For phones, start it with --lan.'
      : `Phones reach:   ${host.addresses.join('  ') || 'nothing yet: this computer is on no network'}`,
    `Saved in:       ${tables.store.db.file}`,
    'Ctrl+C stops the table. Every move is saved as it is made.',
  ].join('\n');
}

export async function run(_args: readonly string[], options: ServeOptions): Promise<void> {
  const onIdle = heapForServing();
  const book = await loadRulebook(options.rules);
  const server = await startServer({
    book,
    onIdle,
    port: options.port,
    lan: options.lan,
    data: options.data ?? envPaths('dead-reckoning', { suffix: '' }).data,
    // Beside the built program; from source, in the folder that the build fills.
    page: fileURLToPath(new URL(import.meta.url.endsWith('.ts') ? '../../dist/web' : 'web', import.meta.url)),
    scenario: await scenarioIn(book, options.scenario),
    dice: options.seed === undefined ? undefined : seededDice(options.seed),
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => void server.close().then(() => process.exit(0)));
  console.log(banner(server));
}
