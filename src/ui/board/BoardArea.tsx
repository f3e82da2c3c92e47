import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Size } from '../../engine/geometry.ts';
import { fitScale, type Viewport } from '../../store/layout.ts';
import { useGrid, useSetting } from '../storeContext.ts';
import { BoardBeside, BoardView } from './BoardView.tsx';
import type { Gestures } from './gestures.ts';
import { rulerRoom } from './Rulers.tsx';
import type { Scene } from './scene.ts';
import { tagRoomOf } from './Tags.tsx';

interface Room {
  readonly width: number;
  readonly height: number;
  readonly textSize: number;
}

/** Room for the marks that stick out of the board. */
const MARGIN = 12;
const ROOM_WHILE_HIDDEN: Room = { width: 600, height: 560, textSize: 14 };

/** Places one or two boards at one scale, each with its rulers. */
function arrange(
  room: Room,
  sizes: readonly Size[],
  tagRoom: Scene['tagRoom'],
): { viewport: Viewport; left: number; top: number }[] {
  const rulers = sizes.map((size) => rulerRoom(size, room.textSize));
  const tags = tagRoomOf({ tagRoom }, room.textSize);
  const top = tags.above + rulers[0].top + (sizes.length > 1 ? 2 * room.textSize : 0);
  const width = Math.max(
    1,
    rulers.reduce((rest, { left }) => rest - left - MARGIN, room.width),
  );
  const height = Math.max(1, room.height - top - Math.max(tags.below, MARGIN / 2));
  if (sizes.length === 1) return [{ viewport: { ...sizes[0], width, height }, left: rulers[0].left, top }];
  const both = { rows: Math.max(sizes[0].rows, sizes[1].rows), cols: sizes[0].cols + sizes[1].cols };
  const scale = fitScale({ ...both, width, height });
  let left = Math.floor((width - both.cols * scale) / 2);
  return sizes.map((size, index) => {
    const viewport = { ...size, width: size.cols * scale, height: size.rows * scale };
    const place = {
      viewport,
      left: left + rulers[index].left,
      top: top + Math.floor((height - both.rows * scale) / 2),
    };
    left = place.left + viewport.width + MARGIN;
    return place;
  });
}

interface Props {
  readonly scene: Scene;
  readonly beside?: Scene;
  readonly gestures: Gestures;
}

function Boards({ scene, beside, gestures, room }: Props & { room: Room }): ReactNode {
  const rows = useGrid((state) => Math.max(scene.board.rows, state.sizePreview?.rows ?? 0));
  const cols = useGrid((state) => Math.max(scene.board.cols, state.sizePreview?.cols ?? 0));
  const [besideRows, besideCols] = [beside?.board.rows ?? 0, beside?.board.cols ?? 0];
  const [main, second] = useMemo(
    () =>
      arrange(
        room,
        [{ rows, cols }, ...(besideRows > 0 ? [{ rows: besideRows, cols: besideCols }] : [])],
        scene.tagRoom,
      ),
    [room, rows, cols, besideRows, besideCols, scene.tagRoom],
  );
  return (
    <>
      <div className="frame" style={{ left: main.left, top: main.top }}>
        <BoardView scene={scene} viewport={main.viewport} textSize={room.textSize} gestures={gestures} />
      </div>
      {beside && (
        <div className="frame" style={{ left: second.left, top: second.top }}>
          <BoardBeside
            scene={beside}
            viewport={second.viewport}
            textSize={room.textSize}
            onPick={gestures.tool === 'pick' ? gestures.onPick : undefined}
          />
        </div>
      )}
    </>
  );
}

/** Draws nothing until it has measured its room, so that a large board is not sampled twice. */
export function BoardArea(props: Props): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room | null>(null);
  // Another view has another text size, even in the same room.
  const view = useSetting('view');
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0) setRoom({ width, height, textSize: parseFloat(getComputedStyle(element).fontSize) });
      else setRoom((known) => known ?? ROOM_WHILE_HIDDEN);
    };
    measure();
    // Without the flush, one frame would show the board in its old place.
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [view]);

  return (
    <div ref={area} className="board-area">
      {room && <Boards {...props} room={room} />}
    </div>
  );
}
