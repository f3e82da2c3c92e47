#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const DEFAULT_PORT = 4173;
const PORTS_TRIED = 20;
const USAGE = `Usage: gridwalk [--port N] [--host H]

Serves the Gridwalk page and prints its address.
  --port N  default ${DEFAULT_PORT}, or the next free one; 0 takes any free port
  --host H  default 127.0.0.1, which only this computer can reach`;

function fail(message) {
  console.error(`gridwalk: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    const options = {
      port: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
    };
    return parseArgs({ options }).values;
  } catch (error) {
    fail(`${error.message}\n\n${USAGE}`);
  }
}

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

const site = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(`${site}/index.html`)) fail('the page has not been built. Run "npm run build" first.');

// `dev` looks files up on each request, so a rebuild needs no restart.
const server = createServer(sirv(site, { dev: true, etag: true }));
let port = Number(portText ?? DEFAULT_PORT);

server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') fail(`cannot listen on ${host}, port ${port}: ${error.message}`);
  if (portText !== undefined || port >= DEFAULT_PORT + PORTS_TRIED)
    fail(`port ${port} is in use. Choose another with --port.`);
  server.listen(++port, host);
});
server.on('listening', () => {
  console.log(`Gridwalk is at http://${host.includes(':') ? `[${host}]` : host}:${server.address().port}/`);
});
server.listen(port, host);
