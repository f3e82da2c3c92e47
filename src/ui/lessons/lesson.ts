import type { ComponentType } from 'react';
import type { Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { Colouring } from '../../engine/groups/calmColours.ts';
import type { Store } from '../../state/store.ts';
import type { Settings } from '../../text/settings.ts';
import type { Scene } from '../board/scene.ts';
import type { OutputPart } from '../output/parts.ts';

export interface LessonView {
  readonly scene: Scene;
  /** The status line's headline, which a screen reader hears when it changes. */
  readonly summary: string;
  readonly parts: readonly OutputPart[];
  /** Said under the text, and not copied with it. */
  readonly remark?: string;
}

export interface Lesson {
  readonly title: string;
  /** Says how this assignment names a cell. */
  readonly coordinates: string;
  view(board: Board, settings: Settings, colouring: Colouring | null): LessonView;
  /** The board without any answer on it. */
  bare(board: Board, settings: Settings): Scene;
  readonly Controls: ComponentType;
  /** Shown beside Copy. */
  readonly TextControls?: ComponentType;
  /** Whether 0, 1 and 2 can all be painted. */
  readonly hasBrushes?: boolean;
  /** Gives the lesson a Pick tool. */
  pick?(store: Store, at: Position): void;
}
