import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Judged, Report } from '../check/report.ts';
import type { Board, Cell } from '../engine/board.ts';
import { ORIGIN, type Position, type Size } from '../engine/geometry.ts';
import { calmColours } from '../engine/groups/calmColours.ts';
import { FIRST_SAMPLE } from '../text/firstSample.ts';
import type { Reading } from '../text/read/reading.ts';
import { boardFromSlashes } from '../text/rows.ts';
import { DEFAULT_SETTINGS, type Settings } from '../text/settings.ts';
import type { Camera, Frame } from './camera.ts';
import { startHistory, type History } from './history.ts';
import type { Mark } from './marks.ts';

export type Tool = 'draw' | 'pick' | 'move';

export interface Notice {
  readonly tone: 'info' | 'error';
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

export type DialogRequest =
  | { readonly name: 'examples' | 'export' | 'share' | 'keys' }
  | { readonly name: 'open'; readonly preview?: { readonly reading: Reading; readonly title: string } };

/** What the user chose. Groups, text, traces and verdicts are derived from it. */
export interface State {
  readonly history: History;
  readonly settings: Settings;
  /** The drag in progress, with the history from before it, so that it makes one undo step. */
  readonly stroke: { readonly value: Cell; readonly before: History } | null;
  readonly tool: Tool;
  /** What the Table lesson paints. */
  readonly brush: Cell;
  /** The keyboard's cell. */
  readonly cursor: Position;
  /** The cell under the pointer, on the board or in a panel's text. */
  readonly pointed: Position | null;
  /** What pointing at a panel's line lights on the board. */
  readonly lit: Mark | null;
  /** A size being typed, shown on the board before it is applied. */
  readonly sizePreview: Size | null;
  readonly frame: Frame;
  /** Null while the whole board is fitted. */
  readonly camera: Camera | null;
  readonly playing: boolean;
  readonly speed: number;
  /** The text in the Check panel. */
  readonly programOutput: string;
  /** Derived from that text, but kept, since judging it can take seconds. `shown` is the run on the board. */
  readonly checked: { readonly report: Report; readonly shown?: Judged } | null;
  readonly dialog: DialogRequest | null;
  readonly notice: Notice | null;
  readonly progress: { readonly label: string; readonly fraction: number; cancel(): void } | null;
  /** Why edits are not being saved, if they are not. */
  readonly notSaving: string | null;
}

export type Store = StoreApi<State>;

export function createGridStore(): Store {
  const board = boardFromSlashes(FIRST_SAMPLE.rows);
  return createStore<State>(() => ({
    history: startHistory({
      board,
      colouring: calmColours(board, DEFAULT_SETTINGS.neighbours),
      source: { title: FIRST_SAMPLE.title, kind: 'made' },
      edited: false,
    }),
    settings: DEFAULT_SETTINGS,
    stroke: null,
    tool: 'draw',
    brush: 1,
    cursor: ORIGIN,
    pointed: null,
    lit: null,
    sizePreview: null,
    frame: { width: 0, height: 0, rows: board.rows, cols: board.cols },
    camera: null,
    playing: false,
    speed: 1,
    programOutput: '',
    checked: null,
    dialog: null,
    notice: null,
    progress: null,
    notSaving: null,
  }));
}

export const boardOf = (state: State): Board => state.history.present.board;

export const showError = (store: Store, text: string, action?: Notice['action']): void =>
  store.setState({ notice: { tone: 'error', text, action } });
