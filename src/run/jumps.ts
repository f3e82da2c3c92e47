import type { EventOf } from './events.ts';
import { isLastStep, type Moment } from './moment.ts';
import { stepEvent, stepFromEvent, stepsNoted, type Replay } from './replay.ts';

/** The step that a jump goes to from a moment, or undefined if it goes nowhere. */
export type Jump = (moment: Moment) => number | undefined;

/** In a stretch of skipped steps, only the last is a place to stop. */
const isPassedOver = (replay: Replay, index: number): boolean =>
  index + 1 < replay.steps.length &&
  [index, index + 1].every((step) => stepEvent(replay, step).note === replay.skippedNote);

/** The step that `moves` presses of Next lead to, or of Previous if it is negative. */
export function stepAfterMoves({ replay, index }: Moment, moves: number): number {
  const [direction, end] = moves > 0 ? [1, replay.steps.length - 1] : [-1, 0];
  let step = index;
  for (let left = Math.abs(moves); left > 0 && step !== end;) {
    step += direction;
    if (!isPassedOver(replay, step)) left--;
  }
  return step;
}

/** The stretch of skipped steps that leads up to this one, itself included. */
export function skippedStretch({ replay, index }: Moment): EventOf<'step'>[] {
  const stretch = [];
  for (let step = index; step >= 0 && stepEvent(replay, step).note === replay.skippedNote; step--)
    stretch.push(stepEvent(replay, step));
  return stretch.reverse();
}

export const JUMPS = {
  first: ({ index }) => (index > 0 ? 0 : undefined),
  previous: (moment) => (moment.index > 0 ? stepAfterMoves(moment, -1) : undefined),
  next: (moment) => (isLastStep(moment) ? undefined : stepAfterMoves(moment, 1)),
  last: (moment) => (isLastStep(moment) ? undefined : moment.replay.steps.length - 1),
  /** To the last step of the innermost call that still has work to do, or of the call that is about to be made. */
  finishCall({ replay, index, calls }) {
    const next = replay.steps[index] + 1;
    const aboutToCall = calls.length === 0 && replay.run.events.kindAt(next) === 'call';
    return (aboutToCall ? [next] : calls.slice(0, 2))
      .map((call) => stepFromEvent(replay, replay.endOf[call]) - 1)
      .find((step) => step > index);
  },
} satisfies Record<string, Jump>;

export const nextNoted =
  (note: string): Jump =>
  ({ replay, index }) =>
    stepsNoted(replay, note).find((step) => step > index);
