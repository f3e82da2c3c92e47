import type { Cell } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import type { Tool } from '../../store/state.ts';

/** What a press on a cell means at the moment. */
export interface Gestures {
  /** Null on a board that is only being previewed. */
  readonly tool: Tool | null;
  readonly brush: Cell;
  onPick?(at: Position): void;
}
