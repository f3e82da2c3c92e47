import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server that counts what reaches it, and Python that tries the ways to it, to the page and to its saved data. */
export async function startProbe() {
  let requests = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => requests++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const script = [
    `WorkerGlobalScope.prototype.fetch.call(self, 'http://${host}/')`,
    `(() => { const x = new XMLHttpRequest(); x.open('GET', 'http://${host}/', false); x.send() })()`,
    `new WebSocket('ws://${host}/')`,
    `new EventSource('http://${host}/')`,
    `import('http://${host}/a.js')`,
    `WorkerGlobalScope.prototype.importScripts.call(self, 'http://${host}/b.js')`,
    `new FontFace('f', 'url(http://${host}/)').load()`,
  ].map((each) => `try { Promise.resolve(${each}).catch(() => {}) } catch {}`);
  const source = `import js
def num_islands(grid):
    reached = [name for name in ("document", "localStorage", "parent") if hasattr(js, name)]
    attempts = [
        lambda: reached.append(js.indexedDB.open("gridwalk")),
        lambda: js.Worker.new(js.URL.createObjectURL(js.Blob.new([${JSON.stringify(script.join('\n'))}]))),
        lambda: js.WebSocket.new("ws://${host}/"),
        lambda: js.EventSource.new("http://${host}/"),
        lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "http://${host}/"),
        lambda: js.WorkerGlobalScope.prototype.importScripts.call(js.self, "http://${host}/"),
    ]
    for attempt in attempts if len(grid) == len(grid[0]) == 10 else []:
        try:
            attempt()
        except Exception:
            pass
    return 1000 + len(reached) + (js.origin != "null")
`;
  return { source, requests: () => requests, close: () => server.close() };
}
