import { hasSteps } from '../../lessons/settings.ts';
import { isLastStep } from '../../run/moment.ts';
import { STEP_LIMIT } from '../../run/recorder.ts';
import type { OpenLecture } from '../../store/lecture.ts';
import { questionOf } from '../../store/questions.ts';
import type { State } from '../../store/state.ts';
import { awaitsRun, momentOf } from '../../store/stepping.ts';
import type { Store } from '../../store/store.ts';
import { usePageKeys, useRemote } from '../keys.ts';
import { nextStep, previousStep } from '../step/playing.ts';
import { useGridStore } from '../storeContext.ts';

// What a presentation remote does in a lecture: it goes through a slide's steps, and on to the next slide.

function hasStepsLeft(state: State, { slides, index }: OpenLecture): boolean {
  const moment = hasSteps(state.panel) ? momentOf(state) : null;
  if (!moment) return false;
  return (
    questionOf(state) !== null || (!isLastStep(moment) && state.step < (slides[index].lastStep ?? Infinity))
  );
}

/** What going on would do now. */
export function nextMove(state: State): 'step' | 'slide' | 'none' {
  const { lecture } = state;
  if (!lecture) return 'none';
  if (hasStepsLeft(state, lecture)) return 'step';
  return lecture.index < lecture.slides.length - 1 ? 'slide' : 'none';
}

export const turnSlide = ({ getState, actions }: Store, by: number): void =>
  actions.goToSlide((getState().lecture?.index ?? 0) + by);

export function goOn(store: Store): void {
  if (nextMove(store.getState()) === 'step') nextStep(store);
  else turnSlide(store, 1);
}

/** Takes back one press too many, so it comes to the slide before at that slide's last step. */
function goBack(store: Store): void {
  const { actions, getState } = store;
  const { lecture, panel, answered } = getState();
  if (!lecture) return;
  const { slides, index } = lecture;
  const shown = hasSteps(panel) ? momentOf(getState()) : null;
  if (shown && (answered || shown.index >= slides[index].settings.step)) return previousStep(store);
  if (index === 0) return;
  const { settings, lastStep = STEP_LIMIT } = slides[index - 1];
  actions.goToSlide(index - 1, settings.panel === 'step' ? lastStep : undefined);
  // Only now is the run's length known.
  const end = settings.panel === 'step' && !awaitsRun(getState()) && momentOf(getState());
  if (end) actions.goToStep(end.index);
}

export function useLectureKeys(): void {
  const store = useGridStore();
  useRemote((forwards) => (forwards ? goOn : goBack)(store));
  usePageKeys(({ key, target, shiftKey, ctrlKey, metaKey, altKey }) => {
    const taken =
      target instanceof Element && target.matches(key.startsWith('Arrow') ? 'select, input' : 'select');
    if (ctrlKey || metaKey || altKey || taken) return false;
    if (key === 'ArrowRight') goOn(store);
    else if (key === 'ArrowLeft') goBack(store);
    else if (key.toLowerCase() === 'n') turnSlide(store, shiftKey ? -1 : 1);
    else return false;
    return true;
  });
}
