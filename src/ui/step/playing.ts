import { JUMPS, stepAfterMoves, type Jump } from '../../run/jumps.ts';
import { isLastStep, type Moment } from '../../run/moment.ts';
import { questionOf } from '../../store/questions.ts';
import type { State } from '../../store/state.ts';
import { awaitsRun, knownSteps, momentOf } from '../../store/stepping.ts';
import type { Store } from '../../store/store.ts';

const STEP_MS = 800;
const SHORTEST_TICK_MS = 40;

/** The moment to play from. There is none while the run is being recorded. */
const startOf = (state: State): Moment | null => (awaitsRun(state) ? null : momentOf(state));

export function jumpTo({ getState, actions }: Store, jump: Jump): void {
  const moment = momentOf(getState());
  const index = moment && (jump(moment) ?? moment.index);
  if (index !== null && Math.max(index, getState().step - 1) < knownSteps(getState()))
    actions.goToStep(index);
}

/** Next first answers a step that is a question. */
export function nextStep(store: Store): void {
  const moment = momentOf(store.getState());
  if (questionOf(store.getState())) store.actions.setAnswered(true);
  else if (moment && !isLastStep(moment)) jumpTo(store, JUMPS.next);
}

/** Exactly takes back `nextStep`. */
export function previousStep(store: Store): void {
  const { showAnswers, answered, step } = store.getState();
  if (!showAnswers && answered) return store.actions.setAnswered(false);
  jumpTo(store, JUMPS.previous);
  if (!showAnswers && step > 1) store.actions.setAnswered(true);
}

/** At the last step, playing starts over. */
export function togglePlaying({ getState, actions }: Store): void {
  const moment = startOf(getState());
  if (!moment || getState().playing) actions.pause();
  else actions.goToStep(isLastStep(moment) ? 0 : moment.index, true);
}

/** Advances at the given speed until the end. Returns a function that stops it. */
export function play({ getState, actions }: Store, speed: number): () => void {
  const stride = Math.ceil((SHORTEST_TICK_MS * speed) / STEP_MS);
  function tick(): void {
    const moment = startOf(getState());
    if (!moment) return actions.pause();
    const step = stepAfterMoves(moment, stride);
    actions.goToStep(step, step < moment.replay.steps.length - 1);
  }
  const timer = setInterval(tick, (STEP_MS * stride) / speed);
  return () => clearInterval(timer);
}
