import type { CodeRun, Marking } from '../code/judge/marking.ts';
import type { Asked } from '../code/plan.ts';
import { memoLatest } from '../engine/memo.ts';
import type { Options, Showing } from '../lessons/settings.ts';
import type { Handed, Verdict } from '../worker/results.ts';

// What the page knows of users' code: in My code, and as a class in Check.

/** `sortBy` names a column. With a `finding`, only the rows that have it are shown. */
export interface ClassView {
  readonly sortBy: string;
  readonly descending: boolean;
  readonly finding: string | null;
}

export interface ClassEntry extends Handed {
  /** What the table needs: `cases` is left empty. */
  readonly summary: Marking;
}

export interface MarkedClass {
  readonly entries: readonly ClassEntry[];
  /** The entries' summaries, with work for another exercise than the class's set aside. */
  readonly markings: readonly Marking[];
  readonly view: ClassView;
  /** False while Check shows a pasted output instead. */
  readonly onShow: boolean;
  readonly lastOpened: number | null;
}

/** Code with its verdict, and one of its runs. */
export interface Work extends Verdict {
  /** The title of the case that is watched, or null for the board on the page. */
  readonly watching: string | null;
  readonly run: CodeRun | null;
  /** Its row in the class's table. */
  readonly row?: number;
  /** For code that runs as it changes: what the verdict and the run were made from. See `inputsOf`. */
  readonly judgedFrom?: string;
  readonly ranFrom?: string;
  /** A board that failed before the latest change passes now. */
  readonly isMended?: boolean;
}

export interface CodeSlice {
  readonly marked: MarkedClass | null;
  /** A result of the runner, or a class's row. It stays on show until it is closed. */
  readonly opened: Work | null;
  /** The Python in the editor, or the Java that the runner is watching. */
  readonly live: Work | null;
  /** The function to judge, where several fit. */
  readonly method: string | null;
  /** An instructor's exercise, which `exercise` names as CUSTOM. */
  readonly custom: { readonly title: string; readonly packed: string } | null;
  /** The user's own Python, by `draftKeyOf`. */
  readonly drafts: Readonly<Record<string, string>>;
  /** Python from a link, a file, a slide or an example. It is shown in place of the user's own, and never replaces it unasked. */
  readonly visitor: {
    readonly key: string;
    readonly text: string;
    readonly from: string;
    readonly isEdited?: boolean;
  } | null;
  /** How far Python has loaded, or why it cannot run. */
  readonly python: { readonly loading?: number; readonly problem?: string };
  /** The runner that serves this page. Its revision changes with every save. */
  readonly runner: { readonly secret: string; readonly revision?: string; readonly problem?: string } | null;
}

export const NO_CODE: CodeSlice = {
  marked: null,
  opened: null,
  live: null,
  method: null,
  custom: null,
  drafts: {},
  visitor: null,
  python: {},
  runner: null,
};

export const CUSTOM = 'custom';
/** No exercise is chosen: Python has to be told so, since it starts with one. */
export const ANY = 'any';

/** The exercise that Python starts with. */
const FIRST_EXERCISE = 'count';

type Known = CodeSlice & Showing & { readonly options: Options };

const exerciseIn = ({ exercise, language, custom }: Known): string | undefined =>
  (exercise === CUSTOM && !custom ? null : exercise) ?? (language === 'python' ? FIRST_EXERCISE : undefined);

const askedFor = memoLatest(
  (
    exercise: string | undefined,
    custom: string | undefined,
    method: string | null,
    neighbours: 4 | 8,
  ): Asked => ({
    ...(exercise === CUSTOM ? { custom } : exercise !== ANY && { exercise }),
    method: method ?? undefined,
    // Four is only the default, until an exercise is chosen.
    neighbours: (exercise && exercise !== ANY) || neighbours === 8 ? neighbours : undefined,
  }),
);

/** What the page's own settings ask of code. */
export const askedOf = (state: Known): Asked =>
  askedFor(exerciseIn(state), state.custom?.packed, state.method, state.options.neighbours);

export const draftKeyOf = (state: Known): string =>
  exerciseIn(state) === CUSTOM ? `${CUSTOM}/${state.custom?.title}` : (exerciseIn(state) ?? FIRST_EXERCISE);

export const visitorOf = (state: Known): CodeSlice['visitor'] =>
  state.visitor?.key === draftKeyOf(state) ? state.visitor : null;

/** Undefined until there is any for this exercise. */
export const pythonOf = (state: Known): string | undefined =>
  visitorOf(state)?.text ?? state.drafts[draftKeyOf(state)];

const inputsFor = memoLatest((...inputs: unknown[]) => JSON.stringify(inputs));

/** All that a live verdict depends on, or undefined if there is no code to run. */
export function inputsOf(state: Known): string | undefined {
  const code = state.language === 'python' ? pythonOf(state) : state.runner?.revision;
  return code ? inputsFor(state.language, code, askedOf(state)) : undefined;
}

export const openedOf = ({ opened, language }: Known): Work | null =>
  opened?.language === language ? opened : null;

/** What My code shows. */
export const workOf = (state: Known): Work | null =>
  openedOf(state) ?? (state.live?.language === state.language && inputsOf(state) ? state.live : null);

/** The run that the timeline is on, if it is not one of Gridwalk's own. */
export const codeRunOf = (state: Known): CodeRun | null =>
  state.panel === 'code' ? (workOf(state)?.run ?? null) : null;

/** The board to show first: the one that fails, or else the user's own, or else a sample. */
export const firstCaseOf = ({ cases, failingCase }: Marking): Marking['cases'][number] | undefined =>
  cases[failingCase ?? -1] ??
  cases.find(({ role }) => role === 'own') ??
  cases.find(({ role }) => role === 'sample') ??
  cases.at(0);
