import type { ReactNode } from 'react';
import { colourAt, coloursByCell } from '../../../engine/colours.ts';
import { indexOf, type Position, type Size } from '../../../engine/geometry.ts';
import { checkResizing, type Resizing } from '../../../engine/table.ts';
import { readSize, writeSize } from '../../../formats/numbers.ts';
import type { Settings } from '../../../lessons/settings.ts';
import { resizeGoal } from '../../../lessons/table/resize.ts';
import { eventsOfStep, eventsSoFar, type Moment } from '../../../run/moment.ts';
import { MAX_STEPPED_SIDE } from '../../../run/recorder.ts';
import { afterWrites } from '../../../run/run.ts';
import { cellBox, type Mark } from '../../../store/marks.ts';
import { boardOf } from '../../../store/state.ts';
import { GREY } from '../../board/scene.ts';
import { SettingField } from '../../controls/SettingField.tsx';
import { crashMarks } from '../../step/crashMarks.ts';
import { useGrid, useGridStore } from '../../storeContext.ts';
import type { StepViews } from '../lessonViews.ts';
import { TargetField } from './Controls.tsx';
import { tableScene } from './views.ts';

function NewSizeField({ method }: { method: Resizing }): ReactNode {
  const store = useGridStore();
  const value = useGrid((state) => writeSize(resizeGoal(boardOf(state), method, state.options.resizeTo)));
  function read(text: string): Partial<Settings> {
    const resizeTo = readSize(text.replace(/[×X,]/, 'x'));
    checkResizing(method, boardOf(store.getState()), resizeTo);
    if (Math.max(resizeTo.rows, resizeTo.cols) > MAX_STEPPED_SIDE)
      throw new Error(`Stepping goes up to ${MAX_STEPPED_SIDE}×${MAX_STEPPED_SIDE}.`);
    return { resizeTo };
  }
  return <SettingField label="New size" title="rows x columns" value={value} chars={7} read={read} />;
}

/** The stretch of a row that this step wrote to, or the cell that it compared. */
function marksOf(moment: Moment, table: Size): Mark[] {
  const written = eventsOfStep(moment).flatMap((event) => (event.kind === 'write' ? event.cell : []));
  if (written.length > 0)
    return [{ kind: 'box', tone: 'accent', area: { ...written[0], rows: 1, cols: written.length } }];
  if (moment.step.note === 'throws') return crashMarks(moment, table);
  return moment.cell
    ? [cellBox(moment.cell, ['found', 'breaks'].includes(moment.step.note) ? 'good' : 'accent')]
    : [];
}

export default {
  /** Cells that a search has passed turn grey. */
  scenes(moment, { algorithm }) {
    const { board } = moment.replay.run;
    const writesTo = (name: string) => eventsSoFar(moment, 'write').filter(({ array }) => array === name);
    const table = tableScene(afterWrites(board, writesTo('table'), board));
    const passed = new Set(eventsSoFar(moment, 'visit').map(({ cell }) => indexOf(board, cell)));
    const isPassed = (at: Position): boolean => passed.has(indexOf(board, at));
    const next = eventsSoFar(moment, 'allocate').at(0);
    const lost = moment.step.note === 'discards';
    return {
      scene: {
        ...table,
        colours: coloursByCell(table.board, (at) => (isPassed(at) ? GREY : colourAt(table.colours, at))),
        marks: marksOf(moment, board),
        describe: (at) => (isPassed(at) ? (algorithm === 'pretty' ? 'printed' : 'compared') : ''),
        caption: next && (lost ? 'Still the table' : 'Old table'),
      },
      beside: next && {
        ...tableScene(afterWrites(next.size, writesTo('next'))),
        marks: marksOf(moment, next.size),
        caption: lost ? 'Lost' : 'New table',
      },
    };
  },
  Options({ algorithm }) {
    if (algorithm === 'expand' || algorithm === 'shrink')
      return <NewSizeField key={algorithm} method={algorithm} />;
    return algorithm.startsWith('search') && <TargetField />;
  },
} satisfies StepViews;
