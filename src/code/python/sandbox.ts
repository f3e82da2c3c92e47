import { messageOf } from '../../formats/words.ts';
import type { Plan } from '../plan.ts';
import { downloadPyodide, type Files } from './download.ts';
import workerText from './worker.js?raw';

// Code from a link is a stranger's, and Python reaches JavaScript. So it runs in a worker, in a frame that has no
// origin and whose policy allows no request. All that comes back from there is text that is not trusted.

const MODULES = Object.fromEntries(
  Object.entries(import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true })).map(
    ([path, text]) => [path.slice(2), text],
  ),
);

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; worker-src blob:">
<script>
onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  const fail = (error) => port.postMessage({ error: error.message || 'its worker did not start' });
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    port.onmessage = (event) => (event.data ? worker.postMessage(event.data) : worker.terminate());
    worker.onmessage = (event) => port.postMessage(event.data);
    worker.onerror = fail;
    port.postMessage({ answer: '' });
  } catch (error) {
    fail(error);
  }
};
</script>`;

const SECONDS_TO_OPEN = 10;
const SECONDS_TO_START = 120;
const SECONDS_TO_RECORD = 15;
const MOST_ANSWER_LENGTH = 50_000_000;

/** Python is not there, as opposed to code that could not be run. */
export class PythonUnavailable extends Error {}

class Frame {
  readonly #element = document.createElement('iframe');
  readonly #channel = new MessageChannel();

  /** Gives the sandbox's next answer. */
  ask(seconds: number, request?: object): Promise<string> {
    const { port1: port } = this.#channel;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`it did not answer within ${seconds} seconds`)),
        seconds * 1000,
      );
      port.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (typeof data?.answer === 'string' && data.answer.length < MOST_ANSWER_LENGTH) resolve(data.answer);
        else
          reject(
            new Error(
              String(data?.error)
                .trim()
                .replace(/[^]*\n/, '')
                .slice(0, 200),
            ),
          );
      };
      if (request) port.postMessage(request);
    });
  }

  async start(files: Files): Promise<void> {
    const frame = this.#element;
    frame.setAttribute('sandbox', 'allow-scripts');
    Object.assign(frame, { hidden: true, title: 'Python', srcdoc: FRAME });
    frame.onload = () => frame.contentWindow?.postMessage(workerText, '*', [this.#channel.port2]);
    document.body.append(frame);
    await this.ask(SECONDS_TO_OPEN);
    await this.ask(SECONDS_TO_START, { files, modules: MODULES });
  }

  end(): void {
    this.#channel.port1.postMessage(null);
    this.#element.remove();
  }
}

export class Sandbox {
  #files?: Files;
  #frame?: Frame;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #progress: (fraction: number | null) => void;

  /** `progress` gets null once Python has started, or has failed to. */
  constructor(progress: (fraction: number | null) => void) {
    this.#progress = progress;
  }

  async #start(): Promise<Frame> {
    const frame = new Frame();
    try {
      this.#progress(0);
      this.#files ??= await downloadPyodide((fraction) => this.#progress(0.9 * fraction));
      this.#progress(0.9);
      await frame.start(this.#files);
      return frame;
    } catch (error) {
      frame.end();
      throw new PythonUnavailable(
        this.#files
          ? `Python's sandbox could not start, so nothing was run: ${messageOf(error)}.`
          : 'Python could not be loaded. Check the connection.',
      );
    } finally {
      this.#progress(null);
    }
  }

  #inTurn<Result>(work: (frame: Frame) => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(async () => work((this.#frame ??= await this.#start())));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Loads Python ahead of the code that will need it. */
  prepare(): Promise<void> {
    return this.#inTurn(async () => {});
  }

  /** Gives the submission as JSON. After code that hangs or breaks Python, the next gets a new one. */
  record(name: string, source: string, plan: Plan): Promise<string> {
    return this.#inTurn((frame) =>
      frame.ask(SECONDS_TO_RECORD, { name, source, plan: JSON.stringify(plan) }).catch((error: unknown) => {
        frame.end();
        this.#frame = undefined;
        const problem = `It had to be stopped: ${messageOf(error)}.`;
        const nothing = { passedOver: [], unread: [], remarks: [], errors: [], recordings: [] };
        return JSON.stringify({
          name,
          language: 'python',
          files: [{ name, text: source }],
          ...nothing,
          problem,
        });
      }),
    );
  }
}
