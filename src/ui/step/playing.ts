import { stepAfterMoves, type Jump } from '../../run/jumps.ts';
import { isLastStep } from '../../run/moment.ts';
import { momentOf } from '../../store/stepping.ts';
import type { Store } from '../../store/store.ts';

const STEP_MS = 800;
const SHORTEST_TICK_MS = 40;

export function jumpTo({ getState, actions }: Store, jump: Jump): void {
  const moment = momentOf(getState());
  if (moment) actions.goToStep(jump(moment) ?? moment.index);
}

/** At the last step, playing starts over. */
export function togglePlaying({ getState, actions }: Store): void {
  const moment = momentOf(getState());
  if (!moment || getState().playing) actions.pause();
  else actions.goToStep(isLastStep(moment) ? 0 : moment.index, true);
}

/** Advances at the given speed until the end. Returns a function that stops it. */
export function play({ getState, actions }: Store, speed: number): () => void {
  const stride = Math.ceil((SHORTEST_TICK_MS * speed) / STEP_MS);
  function tick(): void {
    const moment = momentOf(getState());
    if (!moment) return actions.pause();
    const step = stepAfterMoves(moment, stride);
    actions.goToStep(step, step < moment.replay.steps.length - 1);
  }
  const timer = setInterval(tick, (STEP_MS * stride) / speed);
  return () => clearInterval(timer);
}
