import runtime from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import lock from 'pyodide/pyodide-lock.json?url';
import loader from 'pyodide/pyodide.mjs?url';
import library from 'pyodide/python_stdlib.zip?url';

const URLS = {
  'pyodide.mjs': loader,
  'pyodide.asm.mjs': runtime,
  'pyodide.asm.wasm': wasm,
  'pyodide-lock.json': lock,
  'python_stdlib.zip': library,
};

/** About what they come to. A host that compresses them does not tell their size. */
const TOTAL_BYTES = 13_600_000;

export type Files = Record<string, ArrayBuffer>;

/** Pyodide's files, from the site itself. Their names change with their contents, so a cached copy is always right. */
export async function downloadPyodide(progress: (fraction: number) => void): Promise<Files> {
  let received = 0;
  const others = new AbortController();
  const { signal } = others;
  async function download([name, url]: [string, string]): Promise<[string, ArrayBuffer]> {
    const response = await fetch(url, { cache: 'force-cache', signal }).then((cached) =>
      cached.ok ? cached : fetch(url, { cache: 'reload', signal }),
    );
    if (!response.ok || !response.body) throw new Error(`${name} is not there`);
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        if (!signal.aborted) progress(Math.min(1, (received += chunk.length) / TOTAL_BYTES));
        next.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body.pipeThrough(counting)).arrayBuffer()];
  }
  return Object.fromEntries(
    await Promise.all(Object.entries(URLS).map(download)).finally(() => others.abort()),
  );
}
