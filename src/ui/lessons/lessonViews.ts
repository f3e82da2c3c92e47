import type { ComponentType } from 'react';
import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { Colouring } from '../../engine/groups/stableColours.ts';
import type { Options } from '../../lessons/settings.ts';
import type { Moment } from '../../run/moment.ts';
import type { Scene, Scenes } from '../board/scene.ts';
import type { OutputPart } from '../output/parts.ts';

export interface LessonView {
  readonly scene: Scene;
  /** The status line's headline, which a screen reader hears when it changes. */
  readonly summary: string;
  readonly parts: readonly OutputPart[];
  /** Said under the text, and not copied with it. */
  readonly remark?: string;
}

/** What `views.ts` in a lesson's folder exports. `Result` is what the lesson's `analyse` gives. */
export interface LessonViews<Result = unknown> {
  view(board: Board, options: Options, result: Result, colouring: Colouring | null): LessonView;
  /** The board without any answer on it. */
  bare(board: Board, options: Options): Scene;
  /** What a newcomer reads first: what to do, what is then shown, and the label of the way into Step through. */
  readonly intro: { readonly action: string; readonly effect: string; readonly watch: string };
  /** The few controls that most people need, in the row with Copy. */
  readonly Controls: ComponentType;
  /** The rest, under Options. */
  readonly Options?: ComponentType;
  /** Whether 0, 1 and 2 can all be painted. */
  readonly hasBrushes?: boolean;
  /** Gives the lesson a Pick tool, which sets these options. */
  pick?(at: Position): Partial<Options>;
}

export interface StepContext<Result> {
  readonly algorithm: string;
  readonly options: Options;
  readonly result: Result;
  readonly colouring: Colouring | null;
  /** Text is large, for a projector. */
  readonly large: boolean;
}

/** What `stepping.tsx` in a lesson's folder exports. It loads with Step through. */
export interface StepViews<Result = unknown> {
  /** The board at one step, and perhaps a second one beside it. */
  scenes(moment: Moment, context: StepContext<Result>): Scenes;
  /** What the chosen algorithm takes besides the board. */
  readonly Options?: ComponentType<{ algorithm: string }>;
  /** The label of the button that goes to the algorithm's next section. */
  readonly nextSection?: string;
  /** By algorithm: what takes the place of the Java and the stack, and of the text under the board. */
  readonly instead?: Partial<Record<string, Record<'Code' | 'Under', ComponentType<{ moment: Moment }>>>>;
  /** The options that picking a cell sets, where the run never reaches that cell. */
  pickUnreached?(algorithm: string, at: Position): Partial<Options> | undefined;
}
