import { memo } from 'react';
import { cellAt } from '../../engine/board.ts';
import { withinBoard, type Position } from '../../engine/geometry.ts';
import type { PictureProps } from './Picture.tsx';
import { isOnColour, type Scene } from './scene.ts';

/** From this many pixels a cell, each cell is an element with a label. */
export const CELLS_FROM = 24;
/** A board of up to `cells` cells is quick to draw, so it gets its labels from `from` pixels a cell. */
const SMALL_BOARD = { cells: 700, from: 14 };
const CONTENTS = ['empty', 'occupied', 'border'];

export const cellId = (gridId: string, { col, row }: Position): string => `${gridId}-${col}-${row}`;

function nameOf(scene: Scene, at: Position): string {
  const more = scene.describe?.(at);
  return `column ${at.col}, row ${at.row}: ${CONTENTS[cellAt(scene.board, at)]}${more ? `, ${more}` : ''}`;
}

const SMALLEST_TEXT = 8;

export const labelSize = (digits: number, scale: number): number =>
  Math.min(Math.max(scale * 0.36, 11), (scale * 1.3) / digits);

/** A number too long for its cell breaks at its thousands. */
function fitted(label: string, scale: number): { text: string; fontSize?: number } {
  if (label.length <= 1) return { text: label };
  // It stays clear of the lines that join cells.
  if (/^\d(st|nd|rd|th)$/.test(label))
    return { text: label, fontSize: Math.max(scale * 0.27, Math.min(20, scale * 0.4)) };
  if (label.length === 2)
    return { text: label, fontSize: scale < CELLS_FROM ? labelSize(2, scale) : undefined };
  if (label.length === 3 || labelSize(label.length, scale) >= SMALLEST_TEXT)
    return { text: label, fontSize: labelSize(label.length, scale) };
  return { text: `${label.slice(0, -3)}\n${label.slice(-3)}`, fontSize: SMALLEST_TEXT };
}

interface CellFace {
  readonly col: number;
  readonly name: string;
  readonly label: string;
  readonly filled: boolean;
}

interface RowProps {
  readonly gridId: string;
  readonly row: number;
  readonly scale: number;
  readonly faces: readonly CellFace[];
}

// `name` includes the column, so `col` need not be compared.
const sameFace = (a: CellFace, b: CellFace): boolean =>
  a.name === b.name && a.label === b.label && a.filled === b.filled;

/** Memoised by value, since an edit leaves most rows as they were. */
const GridRow = memo(
  function GridRow({ gridId, row, scale, faces }: RowProps) {
    return (
      <div role="row" aria-rowindex={row + 1} style={{ top: row * scale, height: scale }}>
        {faces.map(({ col, name, label, filled }, index) => {
          const { text, fontSize } = fitted(label, scale);
          const skipped = col - (faces[index - 1]?.col ?? -1) - 1;
          return (
            <div
              key={col}
              id={cellId(gridId, { col, row })}
              role="gridcell"
              tabIndex={-1}
              aria-colindex={col + 1}
              aria-label={name}
              className={filled ? 'filled' : undefined}
              style={{ marginLeft: skipped * scale, width: scale, fontSize }}
            >
              {text}
            </div>
          );
        })}
      </div>
    );
  },
  (a, b) =>
    a.scale === b.scale &&
    a.faces.length === b.faces.length &&
    a.faces.every((face, index) => sameFace(face, b.faces[index])),
);

/** `count` indices from `first`, and also `extra` if it is not among them, in ascending order. */
function indices(first: number, count: number, extra: number | null): number[] {
  const all = Array.from({ length: count }, (_, offset) => first + offset);
  if (extra === null || all.includes(extra)) return all;
  return extra < first ? [extra, ...all] : [...all, extra];
}

/** The visible cells while they are large enough to label, and always the cursor's. */
export const Cells = memo(function Cells({
  scene,
  layout,
  gridId,
  cursor,
}: PictureProps & { gridId: string; cursor: Position }) {
  const { scale, x, y } = layout;
  const visible = withinBoard(scene.board, layout.visible);
  const labelled =
    scale >= (scene.board.rows * scene.board.cols <= SMALL_BOARD.cells ? SMALL_BOARD.from : CELLS_FROM);
  const rows = labelled ? visible.rows : 0;
  return (
    <div
      role="rowgroup"
      className={scene.cornerLabels ? 'cells corner-labels' : 'cells'}
      style={{ left: -x, top: -y, '--scale': `${scale}px` }}
    >
      {indices(visible.row, rows, cursor.row).map((row) => {
        const cols = row >= visible.row && row < visible.row + rows ? visible.cols : 0;
        const faces = indices(visible.col, cols, row === cursor.row ? cursor.col : null).map((col) => {
          const at = { col, row };
          return {
            col,
            name: nameOf(scene, at),
            label: labelled ? scene.labelAt(at) : '',
            filled: isOnColour(scene, at),
          };
        });
        return <GridRow key={row} gridId={gridId} row={row} scale={scale} faces={faces} />;
      })}
    </div>
  );
});
