import { parseArgs } from 'node:util';
import { messageOf } from '../formats/words.ts';
import { CHECK_USAGE, checkCommand } from './check.ts';
import { fail } from './fail.ts';
import { DEFAULT_PORT, serve } from './serve.ts';

const USAGE = `Usage: gridwalk [--port N] [--host H]

Serves the Gridwalk page and prints its address.
  --port N  default ${DEFAULT_PORT}, or the next free one; 0 takes any free port
  --host H  default 127.0.0.1, which only this computer can reach

${CHECK_USAGE}`;

function readOptions(): { port?: string; host: string; help?: boolean } {
  try {
    const options = {
      port: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
    } as const;
    return parseArgs({ options }).values;
  } catch (error) {
    fail(`${messageOf(error)}\n\n${USAGE}`);
  }
}

function serveCommand(): void {
  const { port: portText, host, help } = readOptions();
  if (help) {
    console.log(USAGE);
    process.exit(0);
  }
  if (portText !== undefined && !(/^\d+$/.test(portText) && Number(portText) <= 65535)) {
    fail(`--port must be a whole number from 0 to 65535, not "${portText}".`);
  }
  // Node would take an empty host to mean every network.
  if (host.trim() === '') fail('--host must not be empty.');

  serve(host, portText === undefined ? undefined : Number(portText));
}

if (process.argv[2] === 'check') process.exitCode = await checkCommand(process.argv.slice(3));
else serveCommand();
