import type { Fault } from '../../check/report.ts';
import { onBoard } from '../../engine/geometry.ts';
import { cellBox, type Mark } from '../../store/marks.ts';
import type { Scene } from '../board/scene.ts';

/** The scene with a fault's cells marked. The lesson's own boxes would compete with them, and give way. */
export function withFault(
  scene: Scene,
  fault: Pick<Fault, 'cells' | 'joined'> | undefined,
  dropBoxes = false,
): Scene {
  const cells = fault?.cells?.filter((at) => onBoard(scene.board, at)) ?? [];
  const own = scene.marks.filter(
    ({ kind }) => (kind !== 'box' && kind !== 'tag') || (cells.length === 0 && !dropBoxes),
  );
  const path: Mark[] = fault?.joined ? [{ kind: 'path', tone: 'bad', dashed: true, cells }] : [];
  const wrong: Mark[] =
    cells.length > 40
      ? [{ kind: 'outline', tone: 'bad', cells }]
      : [...path, ...cells.map((at) => cellBox(at, 'bad'))];
  return { ...scene, marks: [...own, ...wrong] };
}
