import type { BoardChoice } from '../../code/exercises/solution.ts';
import type { CodeRun } from '../../code/judge/marking.ts';
import { cellCount, MOST_OWN_CELLS, type Asked, type Plan } from '../../code/plan.ts';
import type { Sandbox } from '../../code/python/sandbox.ts';
import { MOST_SOURCE_LENGTH, TOO_MUCH_SOURCE } from '../../code/submissions/sniffing.ts';
import { sameBoard } from '../../engine/board.ts';
import { messageOf } from '../../formats/words.ts';
import type { CODE_TASKS, Handed, Verdict } from '../../worker/results.ts';
import type { TaskWorker } from '../../worker/start.ts';
import { askedOf, inputsOf, pythonOf, type Work } from '../code.ts';
import type { Context } from '../context.ts';
import { textOfFile } from '../files.ts';
import { boardOf, type State } from '../state.ts';
import { RunnerClient, RunnerGone } from './runnerClient.ts';

/** Records one version of the user's code, and gives the submission as JSON. */
type Recorder = (plan: Plan) => Promise<string>;

export const PYTHON_FILE = 'my_code.py';

/** Keeps the verdict and the run of live code up to date. It does one thing at a time, and always the newest. */
export class LiveCode {
  readonly #store: Context;
  #worker?: Promise<TaskWorker>;
  #sandbox?: Promise<Sandbox>;
  #runner?: RunnerClient;
  #isBusy = false;
  /** What the run on show was asked for. */
  #ranFor: unknown[] = [];

  constructor(store: Context) {
    this.#store = store;
  }

  /** A worker of its own, which stays warm from one click to the next. */
  async #tasks(): Promise<{ tasks: TaskWorker['tasks'] }> {
    return (this.#worker ??= this.#store.jobs.newWorker());
  }

  #python(): Promise<Sandbox> {
    // The single file has no Python, and must not take it in.
    if (import.meta.env.MODE === 'single')
      return Promise.reject(new Error('This offline page has no Python.'));
    const progress = (loading: number | null): void =>
      this.#store.setState({ python: loading === null ? {} : { loading } });
    return (this.#sandbox ??= import('../../code/python/sandbox.ts').then(
      ({ Sandbox }) => new Sandbox(progress),
    ));
  }

  async loadPython(): Promise<void> {
    try {
      await Promise.all([this.#tasks(), (await this.#python()).prepare()]);
    } catch (error) {
      return this.#store.setState({ python: { problem: messageOf(error) } });
    }
    await this.catchUp();
  }

  followRunner(secret: string): Promise<never> {
    this.#runner = new RunnerClient(secret);
    return this.#runner.follow((news) => {
      const { runner } = this.#store.getState();
      const next = { secret, revision: runner?.revision, problem: undefined, ...news };
      if (next.revision !== runner?.revision || next.problem !== runner?.problem)
        this.#store.setState({ runner: next });
    });
  }

  #recorderOf(state: State): Recorder {
    const [source = '', runner] = [pythonOf(state), this.#runner];
    if (state.language === 'java' && runner) return (plan) => runner.record(plan);
    return async (plan) => (await this.#python()).record(PYTHON_FILE, source, plan);
  }

  /** Python is traced only on request, so the case that fails is asked for again before the cause is looked for. */
  async #verdictOf(record: Recorder, asked: Asked, isPython: boolean): Promise<Verdict> {
    const { tasks } = await this.#tasks();
    const submission = new Blob([await record(await tasks.planFor(asked, isPython))]);
    const verdict = await tasks.markOne({ submission, asked });
    const { basis, cases, failingCase } = verdict.marking;
    const ran = basis && { submission, asked, basis };
    const plan =
      isPython && ran && failingCase !== null && (await tasks.planAgain(ran, cases[failingCase].index));
    if (!plan) return verdict;
    const traced = await tasks.withTraces(ran, await record(plan)).catch(() => submission);
    return tasks.markOne({ submission: traced, asked });
  }

  async #judge(state: State, judgedFrom: string): Promise<void> {
    const verdict = await this.#verdictOf(
      this.#recorderOf(state),
      askedOf(state),
      state.language === 'python',
    );
    const { live } = this.#store.getState();
    if (inputsOf(this.#store.getState()) !== judgedFrom) return;
    const before = live?.language === verdict.language ? live : null;
    const { cases, basis } = verdict.marking;
    const failed = before?.marking.cases[before.marking.failingCase ?? -1]?.title;
    const keepsBoard = !basis || cases.some(({ title }) => title === before?.watching);
    const work: Work = {
      ...verdict,
      judgedFrom,
      // The last run stays in view until there is a newer one.
      run: before?.run ?? null,
      ranFrom: before?.ranFrom,
      watching: (keepsBoard && before?.watching) || null,
      isMended:
        basis?.exercise === before?.marking.basis?.exercise &&
        cases.some(({ title, passes }) => title === failed && passes),
    };
    this.#store.setState({ live: work });
  }

  async #run(state: State, { submission, asked, marking, watching, judgedFrom }: Work): Promise<void> {
    if (!marking.basis) return;
    const { tasks } = await this.#tasks();
    const ran = { submission, asked, basis: marking.basis };
    const own = { board: boardOf(state), cell: state.options.asked };
    const wanted = marking.cases.find(({ title }) => title === watching)?.index ?? own;
    const plan =
      wanted === own && cellCount(own.board) > MOST_OWN_CELLS ? null : await tasks.planAgain(ran, wanted);
    const again = plan && (await this.#recorderOf(state)(plan));
    const run: CodeRun | null = again ? await tasks.runAgain(ran, again).catch(() => null) : null;
    const { live } = this.#store.getState();
    if (!live || live.judgedFrom !== judgedFrom || live.watching !== watching) return;
    const wasWrong =
      live.run?.firstWrongStep !== undefined &&
      live.run.lesson === run?.lesson &&
      live.ranFrom !== judgedFrom;
    const passesNow = wasWrong && run?.passes && live.run && sameBoard(run.board, live.run.board);
    this.#store.setState({
      live: { ...live, run, ranFrom: judgedFrom, isMended: live.isMended || Boolean(passesNow) },
    });
  }

  /** Gives false when there is nothing left to do. */
  async #doNext(): Promise<boolean> {
    const state = this.#store.getState();
    const { live, panel, language, python, runner, options } = state;
    const inputs = inputsOf(state);
    if (!inputs || panel !== 'code' || (language === 'python' ? python.problem : runner?.problem))
      return false;
    if (live?.judgedFrom !== inputs) {
      await this.#judge(state, inputs);
      return true;
    }
    const ranFor = [
      live.submission,
      live.watching,
      ...(live.watching ? [] : [boardOf(state), options.asked]),
    ];
    if (ranFor.every((each, index) => each === this.#ranFor[index])) return false;
    await this.#run(state, live);
    this.#ranFor = ranFor;
    return true;
  }

  async catchUp(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (await this.#doNext());
    } catch (error) {
      // That the runner has gone is told by `followRunner`, which also finds it again.
      if (this.#store.getState().language === 'python')
        this.#store.setState({ python: { problem: messageOf(error) } });
      else if (!(error instanceof RunnerGone)) throw error;
    } finally {
      this.#isBusy = false;
    }
  }

  /** The smallest board that fails and the sample are traced now, since the code is not run again later. */
  async recordClass(files: readonly File[]): Promise<Handed[]> {
    const [{ tasks }, sandbox] = await Promise.all([this.#tasks(), this.#python()]);
    const state = this.#store.getState();
    const asked = askedOf({ ...state, language: 'java', method: null });
    const handed: Handed[] = [];
    try {
      for (const file of files) {
        this.#store.setState({
          progress: { label: 'Running the files', fraction: handed.length / files.length },
        });
        if (file.size > MOST_SOURCE_LENGTH) throw new Error(`${file.name}: ${TOO_MUCH_SOURCE}`);
        const source = (await textOfFile(file)).replace(/\r\n?/g, '\n');
        const record: Recorder = (plan) => sandbox.record(file.name, source, plan);
        const { submission, marking } = await this.#verdictOf(record, asked, true);
        const [ran, sample] = [
          marking.basis && { submission, asked, basis: marking.basis },
          marking.cases.find(({ role }) => role === 'sample'),
        ];
        const plan = ran && sample && (await tasks.planAgain(ran, sample.index));
        handed.push({
          asked,
          submission: plan
            ? await tasks.withTraces(ran, await record(plan)).catch(() => submission)
            : submission,
        });
      }
    } finally {
      this.#store.setState({ progress: null });
    }
    return handed;
  }

  async makeExercise(
    words: { title: string; statement: string },
    boards: BoardChoice,
  ): Promise<ReturnType<typeof CODE_TASKS.makeExercise>> {
    const { tasks } = await this.#tasks();
    const state = this.#store.getState();
    const solution = await this.#recorderOf(state)(await tasks.solutionPlan(boards));
    return tasks.makeExercise(solution, words, state.method ?? undefined);
  }
}
