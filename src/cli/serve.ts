import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { fail } from './fail.ts';

export const DEFAULT_PORT = 4173;
const PORTS_TRIED = 20;

/** A server for a folder's files. A request that fails loses its own connection, and nothing more. */
export function fileServer(folder: string): Server {
  // `dev` looks files up on each request, so a rebuild needs no restart.
  const sendFile = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    // sirv throws on a range that ends before it starts. HTTP lets a server send the whole file instead.
    delete request.headers.range;
    // sirv does not handle a file that fails to open, nor close one whose download is abandoned.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      sendFile(request, response);
    } catch {
      response.destroy();
    }
  });
}

/** Serves the built page. Without a port, it takes the first free one from the default on. */
export function serve(host: string, chosenPort?: number): void {
  const site = fileURLToPath(new URL('../../dist', import.meta.url));
  if (!existsSync(`${site}/index.html`)) fail('the page has not been built. Run "npm run build" first.');

  const server = fileServer(site);
  let port = chosenPort ?? DEFAULT_PORT;

  server.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') fail(`cannot listen on ${host}, port ${port}: ${error.message}`);
    if (chosenPort !== undefined || port >= DEFAULT_PORT + PORTS_TRIED)
      fail(`port ${port} is in use. Choose another with --port.`);
    server.listen(++port, host);
  });
  server.on('listening', () => {
    console.log(
      `Gridwalk is at http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    );
  });
  server.listen(port, host);
}
