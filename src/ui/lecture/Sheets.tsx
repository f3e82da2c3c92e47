import type { ReactNode } from 'react';
import { exerciseOf } from '../../code/exercises/list.ts';
import { exampleOf, starterOf } from '../../code/python/starters.ts';
import { titleOf } from '../../formats/lecture.ts';
import { coordinate, counted, listed } from '../../formats/words.ts';
import { lessonOf } from '../../lessons/lessons.ts';
import { LAST_STEP } from '../../lessons/settings.ts';
import {
  callName,
  eventsSoFar,
  framesOf,
  momentAt,
  queueOf,
  variablesOf,
  type Moment,
} from '../../run/moment.ts';
import type { OpenLecture } from '../../store/lecture.ts';
import { narrationOf } from '../../store/questions.ts';
import type { State } from '../../store/state.ts';
import { algorithmOf, mistakeOf, programOf } from '../../store/stepping.ts';
import { withoutMarks } from '../board/Figure.tsx';
import type { Scene } from '../board/scene.ts';
import { hiddenScene, questionScene } from '../lessons/hiding.ts';
import { lessonViewOf, viewsOf } from '../lessons/views.ts';
import { PaperBoard, PaperText } from '../paper/PaperBoard.tsx';
import { stepViewsOf } from '../step/stepViews.ts';
import { useGrid, useGridStore } from '../storeContext.ts';
import { paperSlidesOf, type PaperSlide } from './paperSlides.ts';

const SIDE = 230;
const MOST_CALLS = 6;

function Boards({ state, moment, hide }: { state: State; moment: Moment; hide?: boolean }): ReactNode {
  const { options, analysis, history } = state;
  const { scene, beside } = stepViewsOf(state).scenes(moment, {
    algorithm: programOf(state).algorithm,
    options,
    result: analysis.result,
    colouring: history.present.colouring,
    large: true,
  });
  const shown = (each: Scene): Scene => (hide ? hiddenScene(questionScene(each)) : each);
  return (
    <>
      <PaperBoard scene={shown(scene)} side={beside ? SIDE * 0.7 : SIDE} />
      {beside && <PaperBoard scene={shown(beside)} side={SIDE * 0.7} />}
    </>
  );
}

/** How the run was started, and what it holds before the first question. */
function describeRun(state: State, before: Moment | null, { replay }: Moment): string {
  const { title, memory } = algorithmOf(state);
  const start = momentAt(replay, 0);
  const given = Object.entries(variablesOf(start)).filter(([name]) =>
    new RegExp(`\\(.*int ${name}\\b`).test(replay.run.source[0]),
  );
  const run = `The run: ${title}${given.length > 0 ? `, with ${listed(given.map((each) => each.join(' = ')))}` : ''}.`;
  if (
    !before ||
    eventsSoFar(before, 'visit').length + Number(Boolean(replay.sides)) === 0 ||
    !(memory || replay.sides)
  )
    return run;
  // A call that has just given its answer is no longer waiting.
  const calls = framesOf(before).filter(({ returning }) => !returning);
  const more = calls.length > MOST_CALLS ? [counted(calls.length - MOST_CALLS, 'more call')] : [];
  const held =
    memory === 'queue'
      ? queueOf(before).map(coordinate)
      : [...calls.slice(0, MOST_CALLS).map(({ call }) => callName(call)), ...more];
  const holder = memory === 'queue' ? 'In the queue, front first' : 'On the stack, newest first';
  return `${run} It has taken the numbered cells so far, in that order. ${held.length > 0 ? `${holder}: ${listed(held)}.` : ''}`;
}

function Java({ methods, index }: Pick<PaperSlide, 'methods'> & { index: number }): ReactNode {
  const earlier = [...new Set(methods.map(({ firstOn }) => firstOn + 1))].filter((item) => item <= index);
  return (
    <>
      <div className="methods">
        {methods.map(({ java, firstOn }) => firstOn === index && <pre key={java}>{java}</pre>)}
      </div>
      {earlier.length > 0 && (
        <p>It uses the code of {listed(earlier.toSorted((a, b) => a - b).map((item) => `item ${item}`))}.</p>
      )}
    </>
  );
}

/** All that it takes to answer a slide: the board, the state of the run, the code, and room to write. */
function Exercise({
  slide,
  state,
  run,
  questions,
  methods,
  index,
}: PaperSlide & { index: number }): ReactNode {
  const { board, settings, code } = slide;
  const exercise = exerciseOf(settings.exercise);
  const bare = viewsOf(settings.lesson).bare(board, settings);
  return (
    <>
      <div className="slide-body">
        {run?.before ? (
          <Boards state={state} moment={run.before} hide />
        ) : (
          <PaperBoard
            scene={
              run ? withoutMarks(bare) : { ...bare, marks: bare.marks.filter(({ kind }) => kind !== 'tag') }
            }
            side={SIDE}
          />
        )}
        <div>
          {run && <p>{describeRun(state, run.before, run.after)}</p>}
          {settings.neighbours === 8 && <p>Cells that touch at a corner are neighbours too.</p>}
          {settings.panel === 'code' && (
            <pre>{(state.showJava && code?.python) || (exercise && starterOf(exercise))}</pre>
          )}
          <ol className="to-answer">
            {questions.map(({ text, choices }, place) => (
              <li key={place}>
                {place > 0 && text === questions[place - 1].text ? 'And after that?' : text}{' '}
                <span>{choices?.map((choice) => `☐ ${choice}`).join(' ')}</span>
              </li>
            ))}
          </ol>
        </div>
      </div>
      <Java methods={methods} index={index} />
    </>
  );
}

function Solution({ slide, state, run, questions }: PaperSlide): ReactNode {
  const exercise = exerciseOf(slide.settings.exercise);
  if (slide.settings.panel === 'code') return <pre>{state.showJava && exercise && exampleOf(exercise)}</pre>;
  const view = run ? null : lessonViewOf(state);
  return (
    <div className="slide-body">
      {run && <Boards state={state} moment={run.after} />}
      {view && <PaperBoard scene={view.scene} side={SIDE} />}
      {view ? (
        <PaperText parts={view.parts.filter((part) => part.isAnswer)} />
      ) : (
        <div>
          <ol>
            {questions.map(({ text, right, why }, place) => (
              <li key={place}>
                {text} {why ? <strong>{right}.</strong> : <pre>{right}</pre>} {why}
              </li>
            ))}
          </ol>
          {mistakeOf(state) && (
            <p>
              {mistakeOf(state)?.explanation} {narrationOf({ ...state, step: LAST_STEP })?.what}.
            </p>
          )}
        </div>
      )}
    </div>
  );
}

/** The lecture on paper: the worksheet, or the answer key if that was asked for. */
export function Sheets({ lecture }: { lecture: OpenLecture }): ReactNode {
  const page = useGridStore().getState();
  const isKey = useGrid((state) => state.paper === 'key');
  const lessons = new Set(lecture.slides.map(({ settings }) => settings.lesson));
  return (
    <>
      <h1>
        {titleOf(lecture)}: {isKey ? 'answer key' : 'worksheet'}
      </h1>
      <p>
        {[...lessons].map((id) => lessonOf(id).coordinates).join(' ')} The questions of an item follow its run
        step by step.
      </p>
      {paperSlidesOf(page, lecture.slides).map(({ slide, state, ...rest }, index) => {
        const each = { ...rest, slide, state: { ...state, showJava: page.showJava } };
        return (
          <section key={index}>
            <h2>
              {index + 1}. {slide.caption}
            </h2>
            {isKey && !slide.settings.showAnswers && slide.answer && (
              <p className="slide-answer">{slide.answer}</p>
            )}
            {isKey ? <Solution {...each} /> : <Exercise {...each} index={index} />}
          </section>
        );
      })}
    </>
  );
}
