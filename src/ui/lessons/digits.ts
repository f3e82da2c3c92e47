import { cellAt, type Board } from '../../engine/board.ts';
import { valueFills, type Scene } from '../board/scene.ts';

/** Each cell shows its value. */
export const digitScene = (board: Board, firstIndex: 0 | 1): Scene => ({
  board,
  fills: valueFills(board),
  firstIndex,
  marks: [],
  labelAt: (at) => String(cellAt(board, at)),
});
