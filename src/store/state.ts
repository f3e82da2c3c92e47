import { shallow } from 'zustand/vanilla/shallow';
import type { BriefJudgement, BriefReport } from '../check/brief.ts';
import type { Board, Cell } from '../engine/board.ts';
import { ORIGIN, type Position, type Size } from '../engine/geometry.ts';
import { stableColours } from '../engine/groups/stableColours.ts';
import { finish } from '../engine/work.ts';
import { pickValues } from '../formats/fields.ts';
import type { Reading } from '../formats/read/reading.ts';
import { boardFromSlashes } from '../formats/rows.ts';
import { analyse, type Analysis } from '../lessons/analysis.ts';
import { lessonOf } from '../lessons/lessons.ts';
import {
  DEFAULT_SETTINGS,
  SETTING_FIELDS,
  type Options,
  type Playhead,
  type Settings,
  type Showing,
} from '../lessons/settings.ts';
import type { WhatIf } from '../lessons/whatIf.ts';
import type { PackedReplay } from '../run/replay.ts';
import { NO_CODE, type CodeSlice } from './code.ts';
import { showsSlide, startHistory, type History } from './history.ts';
import type { Camera, Viewport } from './layout.ts';
import type { OpenLecture } from './lecture.ts';
import type { Mark } from './marks.ts';

// All that the page knows, as plain data. `slices/` has the actions that change each part.

export interface BoardSlice {
  readonly history: History;
  /** The drag in progress, with the history from before it, so that it makes one undo step. */
  readonly stroke: { readonly value: Cell; readonly before: History } | null;
  /** The lesson's result for the board. Only the latest is kept: it makes the next edit cheap. */
  readonly analysis: Analysis;
  readonly lastSerial: number;
}

export interface OptionsSlice {
  readonly options: Options;
}

export interface PlaybackSlice extends Playhead {
  /** While answers are hidden, a step is a question until it has been answered. */
  readonly answered: boolean;
  /** What the user answered, unless they just went on. */
  readonly guess: string | null;
  readonly playing: boolean;
  readonly speed: number;
  /** The chosen mistake's run beside the right one. It is worked out in the worker, and null until then. */
  readonly whatIf: WhatIf | null;
  /** A run that is too long to record on the page's thread, once the worker has done so. */
  readonly longRun: PackedReplay | null;
}

export type DialogRequest =
  | { readonly name: 'examples' | 'export' | 'share' | 'keys' | 'lecture' | 'exercise' }
  | { readonly name: 'open'; readonly preview?: { readonly reading: Reading; readonly title: string } };

export interface ShowingSlice extends Showing {
  readonly dialog: DialogRequest | null;
  /** The lessons whose introduction the user has dismissed. */
  readonly introsDismissed: readonly string[];
  /** The text in Open, which outlasts the dialog. */
  readonly typedBoard: string;
}

export type Tool = 'draw' | 'pick' | 'move';

export interface PointerSlice {
  readonly tool: Tool;
  /** What a lesson with brushes paints. */
  readonly brush: Cell;
  /** The keyboard's cell. */
  readonly cursor: Position;
  /** The cell under the pointer, on the board or in a panel's text. */
  readonly pointed: Position | null;
  /** What pointing at a panel's line lights on the board. */
  readonly lit: Mark | null;
  /** A size being typed, shown on the board before it is applied. */
  readonly sizePreview: Size | null;
}

export interface CameraSlice {
  readonly viewport: Viewport;
  /** Null while the whole board is fitted. */
  readonly camera: Camera | null;
}

/** Another way to read a text, which a notice offers with a button. */
export type Offer = { readonly label: string } & (
  | { readonly kind: 'swap'; readonly reading: Reading; readonly occupied: readonly string[] }
  | { readonly kind: 'pad'; readonly text: string; readonly title: string }
);

export interface Notice {
  readonly tone: 'info' | 'error';
  readonly text: string;
  readonly offer?: Offer;
}

export interface MessagesSlice {
  readonly notice: Notice | null;
  /** `fraction` is absent where it is not known. */
  readonly progress: { readonly label: string; readonly fraction?: number } | null;
  /** Why edits are not being saved, if they are not. */
  readonly notSaving: string | null;
}

export interface OutputFile {
  readonly name: string;
  /** Absent if the file is not text. */
  readonly text?: string;
  /** The verdict, or why there is none; absent while it is being judged. */
  readonly headline?: string;
}

export interface CheckSlice {
  readonly programOutput: string;
  /** The files that were dropped together. `programOutput` is the text of the chosen one. */
  readonly outputFiles: readonly OutputFile[];
  readonly chosenFile: number | null;
  /** The verdict on that text. `shown` is the judgement on the board, and `analysis` is for its board. */
  readonly checked: {
    readonly report: BriefReport;
    readonly shown: number;
    readonly analysis?: Analysis;
  } | null;
}

export interface LectureSlice {
  readonly lecture: OpenLecture | null;
  /** What the user has asked to print. Without it, the browser's own Print gives the board or the worksheet. */
  readonly paper: 'board' | 'worksheet' | 'key' | null;
}

export type State = BoardSlice &
  LectureSlice &
  OptionsSlice &
  PlaybackSlice &
  ShowingSlice &
  PointerSlice &
  CameraSlice &
  MessagesSlice &
  CheckSlice &
  CodeSlice;

export const boardOf = (state: State): Board => state.history.present.board;

/** In a lecture, Undo stops at the slide as it was made. */
export const canUndo = ({ history, lecture }: State): boolean =>
  history.past.length > 0 && !(lecture && showsSlide(history));

export const shownJudgement = ({ checked }: State): BriefJudgement | undefined =>
  checked?.report.judgements.at(checked.shown);

export const settingsOf = (state: State): Settings =>
  ({ ...pickValues(SETTING_FIELDS, state), ...state.options }) as Settings;

/** The reverse of `settingsOf`. */
export function slicesOf({
  lesson,
  panel,
  language,
  exercise,
  algorithm,
  mistake,
  callsAs,
  step,
  showJava,
  showAnswers,
  view,
  ...options
}: Settings) {
  return {
    lesson,
    options,
    panel,
    language,
    exercise,
    algorithm,
    mistake,
    callsAs,
    step,
    showJava,
    showAnswers,
    view,
  };
}

export const sameBoardAndSettings = (a: State, b: State): boolean =>
  a.history.present === b.history.present && shallow(settingsOf(a), settingsOf(b));

export function initialState(): State {
  const { lesson, neighbours } = DEFAULT_SETTINGS;
  const [{ title, rows }] = lessonOf(lesson).samples;
  const board = boardFromSlashes(rows);
  const source = { serial: 0, title, kind: 'made' } as const;
  return {
    ...slicesOf(DEFAULT_SETTINGS),
    history: startHistory({ board, colouring: stableColours(board, neighbours), source, edited: false }),
    stroke: null,
    analysis: finish(analyse({ lesson, board, neighbours })),
    lastSerial: source.serial,
    answered: false,
    guess: null,
    playing: false,
    speed: 1,
    whatIf: null,
    longRun: null,
    dialog: null,
    introsDismissed: [],
    typedBoard: '',
    tool: 'draw',
    brush: 1,
    cursor: ORIGIN,
    pointed: null,
    lit: null,
    sizePreview: null,
    viewport: { width: 0, height: 0, rows: board.rows, cols: board.cols },
    camera: null,
    notice: null,
    progress: null,
    notSaving: null,
    programOutput: '',
    outputFiles: [],
    chosenFile: null,
    checked: null,
    ...NO_CODE,
    lecture: null,
    paper: null,
  };
}
