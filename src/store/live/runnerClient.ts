import type { Plan } from '../../code/plan.ts';

const RETRY_MS = 500;

/** The runner does not answer, as opposed to code that could not be run. */
export class RunnerGone extends Error {}

/** Talks to `java Gridwalk.java --watch`, which serves this page. */
export class RunnerClient {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  async #ask(path: string, body?: string): Promise<string> {
    const stopped = (): never => {
      throw new RunnerGone('The runner has stopped. Start it again, and this page goes on.');
    };
    const headers = { Authorization: `Bearer ${this.#secret}` };
    const response = await fetch(path, { method: body ? 'POST' : 'GET', headers, body }).catch(stopped);
    const text = await response.text().catch(stopped);
    if (!response.ok) throw new RunnerGone(`The runner refused this page. ${text.slice(0, 100)}`);
    return text;
  }

  record(plan: Plan): Promise<string> {
    return this.#ask('/record', JSON.stringify(plan));
  }

  /** Tells of each save, and of the runner's stopping, for as long as the page is open. */
  async follow(tell: (news: { revision: string } | { problem: string }) => void): Promise<never> {
    for (let revision = ''; ;) {
      try {
        revision = await this.#ask(`/changes?${revision}`);
        tell({ revision });
      } catch (error) {
        if (!(error instanceof RunnerGone)) throw error;
        tell({ problem: error.message });
        revision = '';
        await new Promise((later) => setTimeout(later, RETRY_MS));
      }
    }
  }
}
