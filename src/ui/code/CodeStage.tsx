import { useCallback, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { askedExercise } from '../../code/exercises/list.ts';
import type { CodeRun, Marking } from '../../code/judge/marking.ts';
import { cellCount, MOST_OWN_CELLS } from '../../code/plan.ts';
import { boardWith, cellAt, sameBoard, type Board } from '../../engine/board.ts';
import type { Position } from '../../engine/geometry.ts';
import { colouringOf } from '../../engine/groups/stableColours.ts';
import { finish } from '../../engine/work.ts';
import { ANSWERS_HIDDEN, formatNumber, rowAndColumn } from '../../formats/words.ts';
import { analyse } from '../../lessons/analysis.ts';
import { ASSIGNMENTS } from '../../lessons/assignments.ts';
import { LESSONS } from '../../lessons/lessons.ts';
import { terminalSoFar, type Moment } from '../../run/moment.ts';
import { eventsByKind } from '../../run/replay.ts';
import { askedOf, workOf, type Work } from '../../store/code.ts';
import { cellBox } from '../../store/marks.ts';
import { boardOf } from '../../store/state.ts';
import { momentOf } from '../../store/stepping.ts';
import { Choice } from '../controls/Choice.tsx';
import { lessonViewOf, viewsOf } from '../lessons/views.ts';
import { Tucked } from '../present/Tucked.tsx';
import { PreviewBar } from '../stage/PreviewBar.tsx';
import { Stage } from '../stage/Stage.tsx';
import { MomentStage } from '../step/MomentStage.tsx';
import { Printed } from '../step/Printed.tsx';
import { Side } from '../step/Side.tsx';
import { stepViewsOf } from '../step/stepViews.ts';
import { useActions, useGrid, useSetting } from '../storeContext.ts';
import { heldAt, runScenes } from './runScenes.ts';

const OWN = '';

const sizeOf = ({ rows }: Marking['cases'][number]): string => `${rows.length}×${rows[0].length}`;

/** The few boards that matter, and a list of the rest. */
function BoardChoice({ work: { marking, watching, judgedFrom } }: { work: Work }): ReactNode {
  const actions = useActions();
  const showAnswers = useSetting('showAnswers');
  const { cases, failingCase } = marking;
  const titleOf = (role: string): string | undefined => cases.find((each) => each.role === role)?.title;
  const few = [
    { value: judgedFrom === undefined ? titleOf('own') : OWN, label: 'My board' },
    { value: showAnswers ? cases[failingCase ?? -1]?.title : undefined, label: 'Smallest that fails' },
    { value: titleOf('sample'), label: 'Sample' },
  ].filter(
    (each, place, all): each is { value: string; label: string } =>
      each.value !== undefined && all.findIndex(({ value }) => value === each.value) === place,
  );
  const watch = (title: string): void => actions.watchBoard(title === OWN ? null : title);
  if (cases.length === 0) return null;
  return (
    <Tucked>
      <div className="row board-choice">
        <Choice label="Board to watch" options={few} value={watching ?? OWN} onChange={watch} />
        <select
          aria-label="Other boards"
          value={few.some(({ value }) => value === watching) ? OWN : (watching ?? OWN)}
          onChange={({ target }) => watch(target.value)}
        >
          <option value={OWN} disabled>
            Other boards
          </option>
          {cases.map((each) => (
            <option key={each.title} value={each.title}>
              {each.title}, {sizeOf(each)}
              {showAnswers && each.wrong && ': wrong'}
            </option>
          ))}
        </select>
      </div>
    </Tucked>
  );
}

function Result({ children }: { children: ReactNode }): ReactNode {
  const showAnswers = useSetting('showAnswers');
  return (
    <p className="your-result" role="status" aria-label="Your result">
      {showAnswers ? children : ANSWERS_HIDDEN}
    </p>
  );
}

function Texts({ moment, rightText }: { moment: Moment; rightText?: string }): ReactNode {
  const showAnswers = useSetting('showAnswers');
  const boxes = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // What was printed last is what a step is about, and the answers of a right text are at its end.
  useLayoutEffect(() =>
    boxes.forEach(({ current }) => current && (current.scrollTop = current.scrollHeight)),
  );
  if (rightText === undefined || !showAnswers)
    return eventsByKind(moment.replay, 'print').indices.length > 0 && <Printed moment={moment} />;
  const sides = { 'Printed so far': terminalSoFar(moment, 1500), 'A right text': rightText };
  return (
    <div className="two-sides">
      {Object.entries(sides).map(([title, text], index) => (
        <Side key={title} label={title} box={boxes[index]}>
          <pre>{text.slice(0, 20_000)}</pre>
        </Side>
      ))}
    </div>
  );
}

/** Lets a cell be picked, where the exercise asks about one. */
function usePicking(): ((at: Position) => void) | undefined {
  const actions = useActions();
  const takesCell = useGrid(
    (state) => workOf(state)?.run?.asksAt ?? askedExercise(askedOf(state))?.suite.forms?.[0].includes('row'),
  );
  return takesCell ? (asked) => actions.changeSettings({ asked }) : undefined;
}

function RunStage({ work, run, moment }: { work: Work; run: CodeRun; moment: Moment }): ReactNode {
  const actions = useActions();
  const views = useGrid(stepViewsOf);
  const options = useGrid((state) => state.options);
  const own = useGrid((state) => state.history.present);
  const large = useSetting('view') === 'present';
  const showAnswers = useSetting('showAnswers');
  const { lesson, board, neighbours, asksAt } = run;
  const isOwn = work.judgedFrom !== undefined && work.watching === null;
  const scenesAt = useCallback(
    (shown: Moment) => {
      const { result } = finish(analyse({ lesson, board, neighbours }));
      const colouring =
        isOwn && own.colouring?.neighbours === neighbours && sameBoard(board, own.board)
          ? own.colouring
          : colouringOf(board, neighbours);
      const { scene, beside } = runScenes(
        shown,
        run,
        () => views.scenes(shown, { algorithm: '', options, result, colouring, large }),
        large,
      );
      const start = asksAt && run.cells.length === 0 ? [{ ...cellBox(asksAt, 'accent'), dashed: true }] : [];
      // Users' code differs in which number comes first.
      const nameAt = (at: Position): string =>
        rowAndColumn({ col: at.col + scene.firstIndex, row: at.row + scene.firstIndex });
      return { scene: { ...scene, nameAt, marks: [...start, ...scene.marks] }, beside };
    },
    [views, run, lesson, board, neighbours, asksAt, options, own, isOwn, large],
  );
  const pick = usePicking();
  const { cases, failingCase } = work.marking;
  const isSmallest = showAnswers && cases[failingCase ?? -1]?.title === work.watching;
  const previewBar = !isOwn && (
    <PreviewBar
      text={isSmallest ? 'The smallest board that fails' : (work.watching ?? '')}
      onUse={() => {
        actions.adoptBoard(board, {
          lesson: (run.keepsValues && LESSONS.find(({ id }) => viewsOf(id).hasBrushes)?.id) || lesson,
          neighbours,
          ...(asksAt && { asked: asksAt }),
          ...(work.judgedFrom === undefined && { panel: 'output' }),
        });
        if (work.judgedFrom !== undefined) actions.watchBoard(null);
      }}
      onBack={work.judgedFrom === undefined ? undefined : () => actions.watchBoard(null)}
    />
  );
  const held = showAnswers ? heldAt(moment)?.holder : undefined;
  return (
    <MomentStage
      moment={moment}
      scenesAt={scenesAt}
      previewBar={previewBar || undefined}
      onPick={isOwn ? pick : undefined}
    >
      <Texts moment={moment} rightText={run.rightText} />
      <Result>
        <strong>{run.result}</strong> {run.truth}{' '}
        <span className="hint">
          {work.ranFrom !== work.judgedFrom && (
            <span className={work.marking.basis && 'after-a-while'}>This run is out of date. </span>
          )}
          {asksAt &&
            `It is asked about row ${asksAt.row}, column ${asksAt.col}${run.fillsWith === undefined ? '' : `, and the value ${run.fillsWith}`}. `}
          {held && (
            <>
              Dashes go round what <code>{held}</code> holds.{' '}
            </>
          )}
          {!run.placed && 'What it does could not be placed on the board.'}
        </span>
      </Result>
      <BoardChoice work={work} />
    </MomentStage>
  );
}

/** Whether a run is on this board. Most exercises know no border, and take its cells as empty. */
const isOn = (run: CodeRun, board: Board): boolean =>
  cellCount(board) <= MOST_OWN_CELLS &&
  (sameBoard(run.board, board) ||
    sameBoard(
      run.board,
      boardWith(board, (at) => cellAt(board, at) % 2),
    ));

export function CodeStage(): ReactNode {
  const work = useGrid(workOf);
  const moment = useGrid(momentOf);
  const board = useGrid(boardOf);
  const { scene, summary } = useGrid(lessonViewOf);
  const pick = usePicking();
  const run = work?.run;
  const isPreview = work && (work.judgedFrom === undefined || work.watching !== null);
  const isCurrent = useMemo(
    () => run && (isPreview || ASSIGNMENTS[run.lesson].square || isOn(run, board)),
    [run, isPreview, board],
  );
  if (work && run && moment && isCurrent) return <RunStage work={work} run={run} moment={moment} />;
  // An edit shows at once, and its run follows.
  const why =
    cellCount(board) > MOST_OWN_CELLS
      ? `Code runs on boards of up to ${formatNumber(MOST_OWN_CELLS)} cells.`
      : work?.marking.basis && work.ranFrom === work.judgedFrom && !run
        ? 'Your code could not be run on this board.'
        : '';
  return (
    <Stage scene={scene} summary={summary} onPick={pick}>
      {work && <Result>{why}</Result>}
      {work && <BoardChoice work={work} />}
    </Stage>
  );
}
