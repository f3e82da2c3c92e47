import { memo } from 'react';
import { cellAt } from '../../engine/board.ts';
import { withinBoard, type Position } from '../../engine/geometry.ts';
import type { PictureProps } from './Picture.tsx';
import { BLANK, colourAt, type Scene } from './scene.ts';

export const CELLS_FROM = 20;
const CONTENTS = ['empty', 'occupied', 'border'];

export const cellId = (gridId: string, { col, row }: Position): string => `${gridId}-${col}-${row}`;

function nameOf(scene: Scene, at: Position): string {
  const more = scene.describe?.(at);
  return `column ${at.col}, row ${at.row}: ${CONTENTS[cellAt(scene.board, at)]}${more ? `, ${more}` : ''}`;
}

/** A long number wraps, three or four digits to a line. */
export function labelSize(label: string, scale: number): number {
  const perLine = label.length <= 3 ? label.length : Math.max(3, Math.ceil(label.length / 2));
  return Math.min(Math.max(scale * 0.36, 11), (scale * 1.3) / perLine);
}

interface CellProps extends Position {
  readonly id: string;
  readonly name: string;
  readonly label: string;
  readonly filled: boolean;
  readonly scale: number;
}

const GridCell = memo(function GridCell({ id, col, name, label, filled, scale }: CellProps) {
  return (
    <div
      id={id}
      role="gridcell"
      tabIndex={-1}
      aria-colindex={col + 1}
      aria-label={name}
      className={filled ? 'filled' : undefined}
      style={{
        left: col * scale,
        width: scale,
        fontSize: label.length > 2 ? labelSize(label, scale) : undefined,
      }}
    >
      {label}
    </div>
  );
});

/** The indices from `first`, with one more put in its place. */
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
  const labelled = scale >= CELLS_FROM;
  const rows = labelled ? visible.rows : 0;
  return (
    <div
      role="rowgroup"
      className={scene.cornerLabels ? 'cells corner-labels' : 'cells'}
      style={{ left: -x, top: -y, '--scale': `${scale}px` }}
    >
      {indices(visible.row, rows, cursor.row).map((row) => {
        const cols = row >= visible.row && row < visible.row + rows ? visible.cols : 0;
        return (
          <div
            key={row}
            role="row"
            aria-rowindex={row + 1}
            style={{ top: row * scale, height: scale, width: scene.board.cols * scale }}
          >
            {indices(visible.col, cols, row === cursor.row ? cursor.col : null).map((col) => {
              const at = { col, row };
              return (
                <GridCell
                  key={col}
                  {...at}
                  id={cellId(gridId, at)}
                  name={nameOf(scene, at)}
                  label={labelled ? scene.labelAt(at) : ''}
                  filled={colourAt(scene, at) !== BLANK}
                  scale={scale}
                />
              );
            })}
          </div>
        );
      })}
    </div>
  );
});
