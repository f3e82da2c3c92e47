// Runs inside the sandbox, as a classic worker. It gets Pyodide's files from the page, since it cannot fetch anything.
// @ts-check

const MOST_MEMORY = 2 ** 29;
const WASM_PAGE = 2 ** 16;

/** @param {ArrayBuffer} bytes */
function importBytes(bytes) {
  const text = new TextDecoder().decode(bytes);
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`);
}

/** @param {Record<string, ArrayBuffer>} files @param {Record<string, string>} modules */
async function start(files, modules) {
  const isOpen = await fetch('data:,').then(Boolean, () => false);
  if (isOpen || self.origin !== 'null') throw new Error('this browser does not close it off');
  const fromFiles = async (/** @type {unknown} */ url) =>
    new Response(files[String(url).replace(/.*\//, '')], { headers: { 'Content-Type': 'application/wasm' } });
  const refuse = () => {
    throw new Error('Nothing can be loaded here.');
  };
  // Pyodide will not start where importScripts works.
  Object.assign(self, { fetch: fromFiles, importScripts: refuse });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError('Out of memory.');
    return grow.call(this, pages);
  };
  const [loader, runtime] = await Promise.all(
    [files['pyodide.mjs'], files['pyodide.asm.mjs']].map(importBytes),
  );
  const pyodide = await loader.loadPyodide({
    // Nothing is asked of this address: it only gives the files their names.
    indexURL: 'https://pyodide.invalid/',
    createPyodideModule: runtime.default,
    lockFileContents: new TextDecoder().decode(files['pyodide-lock.json']),
    stderr() {},
  });
  for (const [name, text] of Object.entries(modules)) pyodide.FS.writeFile(name, text);
  return pyodide.pyimport('recorder').record;
}

/** @type {Promise<(name: string, source: string, plan: string) => string>} */
let recording;

self.onmessage = async ({ data }) => {
  try {
    if (data.files) await (recording = start(data.files, data.modules));
    self.postMessage({ answer: data.files ? '' : (await recording)(data.name, data.source, data.plan) });
  } catch (error) {
    self.postMessage({ error: String(error instanceof Error ? error.message : error) });
  }
};
