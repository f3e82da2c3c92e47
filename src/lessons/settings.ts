import {
  choice,
  initialValues,
  pickValues,
  readFields,
  readPairs,
  writeFields,
  type Fields,
} from '../formats/fields.ts';
import { readWhole } from '../formats/numbers.ts';
import type { SharedOptions } from './lesson.ts';
import { LESSONS } from './lessons.ts';

type OptionsOf<Each> = Each extends { options: Fields<infer Own> } ? Own : never;
type AllOf<List> = List extends readonly [infer First, ...infer Rest]
  ? OptionsOf<First> & AllOf<Rest>
  : unknown;

/** The options of every lesson together, so that each keeps its own while another is shown. */
export type Options = SharedOptions & AllOf<typeof LESSONS>;

export type PanelId = 'output' | 'step' | 'code' | 'check';

export const hasSteps = (panel: PanelId): boolean => panel === 'step' || panel === 'code';

export type Language = 'python' | 'java';

/** What is shown, and how. */
export interface Showing {
  readonly lesson: string;
  readonly panel: PanelId;
  /** What My code shows. Without an exercise, it is worked out from Java, and is the first one for Python. */
  readonly language: Language;
  readonly exercise: string | null;
  readonly showJava: boolean;
  readonly showAnswers: boolean;
  readonly view: 'page' | 'present' | 'embed';
}

/** Stands for the end of a run, however long it is. */
export const LAST_STEP = 1e9;

/** Where Step through or My code is. */
export interface Playhead {
  /** One that is not the lesson's, or null, means the lesson's first. */
  readonly algorithm: string | null;
  /** The id of the mistake that is run. One that the algorithm cannot make is ignored. */
  readonly mistake: string | null;
  /** Counted from 1. */
  readonly step: number;
  readonly callsAs: 'stack' | 'tree';
}

/** Everything besides the board that a link or a saved board carries. */
export type Settings = Showing & Options & Playhead;

export const OPTION_FIELDS: Fields<Options> = Object.assign(
  { neighbours: { ...choice('neighbours', [4, 8]), inQuestion: true } },
  ...LESSONS.map(({ options }) => options),
);

export const SETTING_FIELDS: Fields<Settings> = {
  lesson: choice(
    'lesson',
    LESSONS.map(({ id }) => id),
  ),
  ...OPTION_FIELDS,
  panel: choice('panel', ['output', 'step', 'code', 'check']),
  language: choice('language', ['python', 'java']),
  // The exercises load with My code, which says so if it does not know this one.
  exercise: {
    key: 'exercise',
    initial: null,
    read: (text) => text.toLowerCase() || null,
    write: encodeURIComponent,
  },
  algorithm: {
    ...choice<string | null>(
      'algorithm',
      LESSONS.flatMap(({ algorithms }) => algorithms),
    ),
    initial: null,
  },
  // The mistakes load with Step through, which says so if it does not know this one.
  mistake: {
    key: 'whatif',
    initial: null,
    read: (text) => text.toLowerCase() || null,
    write: encodeURIComponent,
  },
  callsAs: choice('show', ['stack', 'tree']),
  step: { key: 'step', initial: 1, read: (text) => readWhole('The step', text, 1, LAST_STEP), write: String },
  showJava: choice('java', [true, false], ['1', '0']),
  showAnswers: choice('answers', [true, false], ['1', '0']),
  view: choice('view', ['page', 'present', 'embed']),
};

export const DEFAULT_SETTINGS = initialValues(SETTING_FIELDS);
export const DEFAULT_OPTIONS = initialValues(OPTION_FIELDS);

/** What the assignments themselves ask. */
export const USUAL_QUESTION = pickValues(OPTION_FIELDS, DEFAULT_OPTIONS, (field) => field.inQuestion);

/** The same, with the neighbours that the user chose. */
export const usualQuestionFor = ({ neighbours }: SharedOptions): Partial<Options> => ({
  ...USUAL_QUESTION,
  neighbours,
});

/** Step through starts at the start. My code shows the end of a run, where its answer is. */
export const firstStepOf = (panel?: PanelId): number => (panel === 'code' ? LAST_STEP : 1);

export const withDefaults = (given: Partial<Settings>): Settings => ({
  ...DEFAULT_SETTINGS,
  step: firstStepOf(given.panel),
  ...given,
});

export const writeSettings = (settings: Settings): string =>
  writeFields(
    { ...SETTING_FIELDS, step: { ...SETTING_FIELDS.step, initial: firstStepOf(settings.panel) } },
    settings,
  );

/** The reverse of `writeSettings`. */
export const readSettings = (text: string): Settings =>
  withDefaults(readFields(SETTING_FIELDS, readPairs(text)));
