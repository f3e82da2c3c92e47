import { colouringOf } from '../../engine/groups/stableColours.ts';
import { finish } from '../../engine/work.ts';
import { analyse } from '../../lessons/analysis.ts';
import { ASSIGNMENTS } from '../../lessons/assignments.ts';
import { replayProgram } from '../../lessons/whatIf.ts';
import { JUMPS } from '../../run/jumps.ts';
import { methodsOf } from '../../run/listing.ts';
import { momentAt, type Moment } from '../../run/moment.ts';
import { packReplay } from '../../run/replay.ts';
import { terminalText } from '../../run/run.ts';
import { startHistory } from '../../store/history.ts';
import type { Slide } from '../../store/lecture.ts';
import { askedAtStep, narrationOf } from '../../store/questions.ts';
import { slicesOf, type State } from '../../store/state.ts';
import { awaitsRun, mistakeOf, momentOf, programOf } from '../../store/stepping.ts';

// What a slide asks on paper.

const MOST_QUESTIONS = 4;

export interface PaperQuestion {
  readonly text: string;
  readonly choices?: readonly string[];
  readonly right: string;
  readonly why?: string;
}

export interface PaperSlide {
  readonly slide: Slide;
  /** The state that the page would have on it, with its answers shown. */
  readonly state: State;
  /** Where its run stands before the first question, and after the last. */
  readonly run?: { readonly before: Moment | null; readonly after: Moment };
  readonly questions: readonly PaperQuestion[];
  /** The Java of its methods, each printed on the first slide that has it. */
  readonly methods: readonly { readonly java: string; readonly firstOn: number }[];
}

function stateOn(page: State, { board, settings }: Slide): State {
  const { lesson, neighbours } = settings;
  const present = { ...page.history.present, board, colouring: colouringOf(board, neighbours) };
  const state = {
    ...page,
    ...slicesOf({ ...settings, showAnswers: true }),
    history: startHistory(present),
    analysis: finish(analyse({ lesson, board, neighbours })),
    longRun: null,
  };
  // The browser does not wait for a worker before it prints.
  const isLong = settings.panel === 'step' && awaitsRun(state);
  return isLong
    ? { ...state, longRun: packReplay(replayProgram(programOf(state), board, state.options)) }
    : state;
}

function askAbout(state: State, first: Moment, lastStep = Infinity): Pick<PaperSlide, 'run' | 'questions'> {
  const { replay } = first;
  const end = momentAt(replay, replay.steps.length - 1);
  // The caption asks for the mistake, and the code is all that it takes to find it.
  if (mistakeOf(state)) return { run: { before: null, after: end }, questions: [] };
  const whole = ASSIGNMENTS[state.lesson].askOnPaper?.(
    momentAt(replay, 0),
    programOf(state).algorithm,
    state.options,
  );
  if (whole)
    return {
      run: { before: null, after: end },
      questions: [{ text: whole, right: terminalText(replay.run) }],
    };
  const moments = [first];
  for (
    let next = JUMPS.next(first);
    next !== undefined && next < lastStep && moments.length < MOST_QUESTIONS;
    next = JUMPS.next(moments[moments.length - 1])
  )
    moments.push(momentAt(replay, next));
  const asked = moments.flatMap(({ index }) => {
    const there = { ...state, step: index + 1 };
    const [question, said] = [askedAtStep({ ...there, showAnswers: false }), narrationOf(there)];
    return question && said ? { ...question, why: said.what + said.why } : [];
  });
  // A question for a cell is no question where a later one names cells.
  const questions = asked.filter(({ nameCell }) => !nameCell || asked.every((other) => other.nameCell));
  const before = first.index > 0 ? momentAt(replay, first.index - 1) : null;
  return { run: { before, after: moments[moments.length - 1] }, questions };
}

export function paperSlidesOf(page: State, slides: readonly Slide[]): PaperSlide[] {
  const printed = new Map<string, number>();
  return slides.map((slide, index) => {
    const state = stateOn(page, slide);
    const first = slide.settings.panel === 'step' ? momentOf(state) : null;
    if (!first) return { slide, state, questions: [], methods: [] };
    const all = (first.replay.sides ?? [first.replay]).flatMap(({ run: { source } }) =>
      methodsOf(source).map(({ start, end }) => source.slice(start, end).join('\n')),
    );
    const methods = [...new Set(page.showJava ? all : [])].map((java) => {
      // A mistake is looked for in the whole of its code.
      const firstOn = (mistakeOf(state) ? undefined : printed.get(java)) ?? index;
      if (!mistakeOf(state)) printed.set(java, firstOn);
      return { java, firstOn };
    });
    return { slide, state, methods, ...askAbout(state, first, slide.lastStep) };
  });
}
