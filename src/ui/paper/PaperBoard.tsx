import type { ReactNode } from 'react';
import { ORIGIN } from '../../engine/geometry.ts';
import { firstLines } from '../../formats/printout.ts';
import { counted, describeSize } from '../../formats/words.ts';
import { fitScale } from '../../store/layout.ts';
import { Figure, placementOf } from '../board/Figure.tsx';
import { Picture, SHAPES_FROM } from '../board/Picture.tsx';
import type { Scene } from '../board/scene.ts';
import type { OutputPart } from '../output/parts.ts';

const LARGEST_CELL = 44;

/** A whole board, at most `side` pixels each way. */
export function PaperBoard({ scene, side }: { scene: Scene; side: number }): ReactNode {
  const { rows, cols } = scene.board;
  const scale = Math.min(LARGEST_CELL, fitScale({ rows, cols, width: side, height: side }));
  const placement = placementOf(scene, { ...ORIGIN, rows, cols }, scale, 11);
  const { layout, left, top, width, height } = placement;
  return (
    <div className="paper-board" role="img" aria-label={`A board of ${describeSize(scene.board)}`}>
      {scale < SHAPES_FROM && (
        <div className="board" style={{ left, top, width: layout.width, height: layout.height }}>
          <Picture scene={scene} layout={layout} />
        </div>
      )}
      <svg width={width} height={height} aria-hidden>
        <Figure scene={scene} placement={placement} />
      </svg>
    </div>
  );
}

const ON_PAPER = { lines: 300, width: 2000 };

/** The text of some parts of the output. More than fills some pages is left out, and it says so. */
export function PaperText({ parts }: { parts: readonly OutputPart[] }): ReactNode {
  const text = parts.flatMap(({ printout }) => {
    const lines = firstLines(printout, ON_PAPER).map((line) => `${line.text}${line.cut ? '…' : ''}\n`);
    const leftOut = printout.lineCount - lines.length;
    return leftOut > 0 ? [...lines, `… ${counted(leftOut, 'more line')} left out\n`] : lines;
  });
  return <pre>{text.join('')}</pre>;
}
