import type { Board } from '../engine/board.ts';
import type { Neighbours } from '../engine/neighbours.ts';
import type { Work } from '../engine/work.ts';
import type { Fields } from '../formats/fields.ts';
import type { StoredLecture } from '../formats/lecture.ts';

/** The options that every lesson gets. Which cells touch also decides the colours that Undo keeps. */
export interface SharedOptions {
  readonly neighbours: Neighbours;
}

export interface Example {
  readonly title: string;
  /** In the form of a link's board. */
  readonly rows: string;
}

/** What `lecture.ts` in a lesson's folder exports, if the lesson has a lecture. */
export interface BuiltInLecture extends StoredLecture {
  /** Its name in links. */
  readonly id: string;
}

/** The part of a lesson that the first view and links need. The rest is its `Assignment`, which loads later. */
export interface Lesson<Options = object, Result = unknown> {
  /** Its name in links, and that of its two folders. */
  readonly id: string;
  readonly title: string;
  /** Says how this assignment names a cell. */
  readonly coordinates: string;
  /** What rows and columns count from, if not 0. */
  readonly firstIndex?: number;
  readonly options: Fields<Options>;
  /** What Step through offers, the default first. */
  readonly algorithms: readonly string[];
  /** The assignment's own boards. */
  readonly samples: readonly Example[];
  /** Boards that show one idea each. */
  readonly ideas: readonly Example[];
  /** The slow part of the live output, if any. `previous` is the result for the board before an edit. */
  analyse?(board: Board, options: SharedOptions, previous?: Result): Work<Result>;
}
