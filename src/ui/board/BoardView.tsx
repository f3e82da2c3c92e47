import { useId, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { nearestCell, onBoard, type Size } from '../../engine/geometry.ts';
import { cellAtPoint, layOut, type Layout, type Viewport } from '../../store/layout.ts';
import { cellBox, type Mark } from '../../store/marks.ts';
import { useActions, useGrid } from '../storeContext.ts';
import { cellId, Cells } from './Cells.tsx';
import type { Gestures } from './gestures.ts';
import { Highlights } from './Highlights.tsx';
import { Marks } from './Marks.tsx';
import { Picture } from './Picture.tsx';
import { Rulers } from './Rulers.tsx';
import type { Scene } from './scene.ts';
import { markTextSize, Tags } from './Tags.tsx';
import { useBoardKeys } from './useBoardKeys.ts';
import { usePointer } from './usePointer.ts';

interface Props {
  readonly scene: Scene;
  readonly viewport: Viewport;
  readonly textSize: number;
}

/** Tints what going from one size to the other would add and cut. */
function resizeMarks(from: Size, to: Size): Mark[] {
  const beyond = (outer: Size, inner: Size, tone: 'good' | 'bad', label: string): Mark[] =>
    [
      { col: inner.cols, row: 0, cols: outer.cols - inner.cols, rows: Math.min(inner.rows, outer.rows) },
      { col: 0, row: inner.rows, cols: outer.cols, rows: outer.rows - inner.rows },
    ]
      .filter((area) => area.rows > 0 && area.cols > 0)
      .map((area) => ({
        kind: 'box',
        area,
        tone,
        label,
        labelBelow: area.row > 0,
        tinted: true,
        dashed: true,
      }));
  return [...beyond(to, from, 'good', 'added'), ...beyond(from, to, 'bad', 'cut')];
}

function useLayout(viewport: Viewport): Layout {
  const camera = useGrid((state) => state.camera);
  return useMemo(() => layOut(viewport, camera), [viewport, camera]);
}

const boxOf = ({ left, top, width, height }: Layout) => ({ left, top, width, height });

/** Rulers and marks. The pointer redraws this layer alone. */
function Overlay({
  scene,
  layout,
  textSize,
  main,
}: Omit<Props, 'viewport'> & { layout: Layout; main?: boolean }): ReactNode {
  const pointed = useGrid((state) =>
    main && state.pointed && onBoard(scene.board, state.pointed) ? state.pointed : null,
  );
  const lit = useGrid((state) => (main ? state.lit : null));
  const cursor = useGrid((state) => state.cursor);
  const sizePreview = useGrid((state) => (main ? state.sizePreview : null));
  const fitted = useGrid((state) => !state.camera);
  const passing = [
    ...(sizePreview ? resizeMarks(scene.board, sizePreview) : []),
    ...(lit ? [lit] : []),
    ...(pointed ? [cellBox(pointed, 'ink')] : []),
  ];
  const drawing = { layout, textSize: markTextSize(textSize) };
  return (
    <div className="overlay" style={boxOf(layout)} aria-hidden>
      {scene.caption && <p className="caption">{scene.caption}</p>}
      <svg className="layer unclipped">
        <Rulers layout={layout} firstIndex={scene.firstIndex} textSize={textSize} pointed={pointed} />
      </svg>
      <svg className={fitted ? 'layer unclipped' : 'layer'}>
        <Marks marks={scene.marks} {...drawing} />
        <Marks marks={passing} {...drawing} />
        {main && (
          <g className="cursor">
            <Marks marks={[cellBox(nearestCell(scene.board, cursor), 'accent')]} {...drawing} />
          </g>
        )}
      </svg>
      <svg className="layer unclipped">
        <Tags marks={scene.marks} layout={layout} textSize={textSize} />
      </svg>
    </div>
  );
}

export function BoardView({
  scene,
  viewport,
  textSize,
  gestures,
}: Props & { gestures: Gestures }): ReactNode {
  const actions = useActions();
  const gridId = useId();
  const grid = useRef<HTMLDivElement>(null);
  const layout = useLayout(viewport);
  const wanted = useGrid((state) => state.cursor);
  const cursor = useMemo(() => nearestCell(scene.board, wanted), [scene.board, wanted]);
  useLayoutEffect(() => actions.setViewport(viewport), [actions, viewport]);
  return (
    <>
      <div
        ref={grid}
        role="grid"
        aria-label="Board"
        aria-rowcount={scene.board.rows}
        aria-colcount={scene.board.cols}
        aria-activedescendant={cellId(gridId, cursor)}
        aria-readonly={gestures.tool === null || undefined}
        tabIndex={0}
        className={`board tool-${gestures.tool ?? 'none'}`}
        style={boxOf(layout)}
        {...usePointer(grid, gestures)}
        {...useBoardKeys(scene.board, gestures)}
      >
        <Picture scene={scene} layout={layout} />
        <svg className="layer" aria-hidden>
          <Highlights marks={scene.marks} layout={layout} />
        </svg>
        <Cells scene={scene} layout={layout} gridId={gridId} cursor={cursor} />
      </div>
      <Overlay scene={scene} layout={layout} textSize={textSize} main />
    </>
  );
}

/** A second board to look at, which follows the first one's camera. */
export function BoardBeside({
  scene,
  viewport,
  textSize,
  onPick,
}: Props & Pick<Gestures, 'onPick'>): ReactNode {
  const gridId = useId();
  const layout = useLayout(viewport);
  return (
    <>
      <div
        role="grid"
        aria-label={scene.caption}
        aria-readonly
        className={onPick ? 'board tool-pick' : 'board'}
        style={boxOf(layout)}
        onClick={({ currentTarget, clientX, clientY }) => {
          const { left, top } = currentTarget.getBoundingClientRect();
          onPick?.(nearestCell(scene.board, cellAtPoint(layout, { x: clientX - left, y: clientY - top })));
        }}
      >
        <Picture scene={scene} layout={layout} />
        <Cells scene={scene} layout={layout} gridId={gridId} cursor={layout.visible} />
      </div>
      <Overlay scene={scene} layout={layout} textSize={textSize} />
    </>
  );
}
