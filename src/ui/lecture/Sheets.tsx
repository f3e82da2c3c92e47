import type { ReactNode } from 'react';
import { colouringOf } from '../../engine/groups/stableColours.ts';
import { finish } from '../../engine/work.ts';
import { titleOf } from '../../formats/lecture.ts';
import { analyse } from '../../lessons/analysis.ts';
import { replayProgram } from '../../lessons/whatIf.ts';
import { stepAfterMoves } from '../../run/jumps.ts';
import { listingOf, methodsOf } from '../../run/listing.ts';
import { momentAt, type Moment } from '../../run/moment.ts';
import { packReplay } from '../../run/replay.ts';
import { startHistory } from '../../store/history.ts';
import type { OpenLecture, Slide } from '../../store/lecture.ts';
import { questionOf } from '../../store/questions.ts';
import { slicesOf, type State } from '../../store/state.ts';
import { algorithmOf, awaitsRun, mistakeOf, momentOf, narrationOf, programOf } from '../../store/stepping.ts';
import { withoutMarks } from '../board/Figure.tsx';
import { lessonViewOf, viewsOf } from '../lessons/views.ts';
import { PaperBoard, PaperText } from '../paper/PaperBoard.tsx';
import { stepViewsOf } from '../step/stepViews.ts';
import { useGrid, useGridStore } from '../storeContext.ts';

const SIDE = 230;
const MOST_SENTENCES = 12;

/** The state that the page would have on a slide, with its answers shown. */
function stateOn(page: State, { board, settings }: Slide): State {
  const { lesson, neighbours } = settings;
  const present = { ...page.history.present, board, colouring: colouringOf(board, neighbours) };
  const state = {
    ...page,
    ...slicesOf({ ...settings, showAnswers: true }),
    history: startHistory(present),
    analysis: finish(analyse({ lesson, board, neighbours })),
    watching: null,
    longRun: null,
  };
  // The browser does not wait for a worker before it prints.
  const isLong = settings.panel === 'step' && awaitsRun(state);
  return isLong
    ? { ...state, longRun: packReplay(replayProgram(programOf(state), board, state.options)) }
    : state;
}

/** The steps that the remote would stop at on a slide, counted from 1. */
function stepsOn(state: State, lastStep = Infinity): number[] {
  const first = momentOf(state);
  if (!first) return [];
  const last = Math.max(first.index + 1, Math.min(lastStep, first.replay.steps.length));
  const steps = [first.index + 1];
  while (steps.length < MOST_SENTENCES && steps[steps.length - 1] < last)
    steps.push(stepAfterMoves(momentAt(first.replay, steps[steps.length - 1] - 1), 1) + 1);
  return [...steps.slice(0, -1), last];
}

/** The Java of each method that the mistake changes. */
function mistakenMethods({ replay }: Moment, state: State): string {
  const methods = (source: readonly string[]): string[] =>
    methodsOf(source).map(({ start, end }) => source.slice(start, end).join('\n'));
  const right = methods(listingOf(algorithmOf(state).java(state.options)).source);
  return methods(replay.run.source)
    .filter((method) => !right.includes(method))
    .join('\n\n');
}

interface SheetProps {
  readonly slide: Slide;
  readonly state: State;
  readonly showJava: boolean;
}

/** A bare board and room to write. A slide's steps become questions, and a mistake comes with its code. */
function Exercise({ slide, state, showJava }: SheetProps): ReactNode {
  const { board, settings } = slide;
  const moment = settings.panel === 'step' ? momentOf(state) : null;
  const bare = viewsOf(settings.lesson).bare(board, settings);
  const code = moment && mistakeOf(state) ? mistakenMethods(moment, state) : '';
  const asked = (moment && !code ? stepsOn(state, slide.lastStep) : [])
    .map((step) => questionOf({ ...state, step, showAnswers: false, answered: false })?.text)
    .filter((text, index, all) => text !== all[index - 1]);
  return (
    <div className="slide-body">
      <PaperBoard scene={moment ? withoutMarks(bare) : bare} side={SIDE} />
      {code && showJava && <pre>{code}</pre>}
      {asked.length > 0 && (
        <ul className="to-answer">
          {asked.map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function SteppedSolution({ slide, state }: SheetProps): ReactNode {
  const steps = stepsOn(state, slide.lastStep);
  const moment = momentOf({ ...state, step: steps[steps.length - 1] }) as Moment;
  const { options, analysis, history } = state;
  const { scene, beside } = stepViewsOf(state).scenes(moment, {
    algorithm: programOf(state).algorithm,
    options,
    result: analysis.result,
    colouring: history.present.colouring,
    large: true,
  });
  return (
    <div className="slide-body">
      <PaperBoard scene={scene} side={beside ? SIDE * 0.7 : SIDE} />
      {beside && <PaperBoard scene={beside} side={SIDE * 0.7} />}
      <div>
        <ol>
          {steps.map((step) => {
            const { what, why } = narrationOf({ ...state, step }) ?? {};
            return (
              <li key={step} value={step}>
                {what}
                {why}
              </li>
            );
          })}
        </ol>
        <p>{mistakeOf(state)?.explanation}</p>
      </div>
    </div>
  );
}

function Solution(props: SheetProps): ReactNode {
  if (props.slide.settings.panel === 'step') return <SteppedSolution {...props} />;
  const { scene, parts } = lessonViewOf(props.state);
  return (
    <div className="slide-body">
      <PaperBoard scene={scene} side={SIDE} />
      <PaperText parts={parts.filter((part) => part.isAnswer)} />
    </div>
  );
}

/** The lecture on paper: the worksheet, or the answer key if that was asked for. */
export function Sheets({ lecture }: { lecture: OpenLecture }): ReactNode {
  const page = useGridStore().getState();
  const isKey = useGrid((state) => state.paper === 'key');
  const Body = isKey ? Solution : Exercise;
  return (
    <>
      <h1>
        {titleOf(lecture)}: {isKey ? 'answer key' : 'worksheet'}
      </h1>
      {lecture.slides.map((slide, index) => (
        <section key={index}>
          <h2>
            {index + 1}. {slide.caption}
          </h2>
          {isKey && !slide.settings.showAnswers && slide.answer && (
            <p className="slide-answer">{slide.answer}</p>
          )}
          <Body slide={slide} state={stateOn(page, slide)} showJava={page.showJava} />
        </section>
      ))}
    </>
  );
}
