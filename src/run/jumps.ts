import { isLastStep, type Moment } from './moment.ts';
import { stepsNoted } from './replay.ts';

/** The step that a jump goes to from a moment, or undefined if it goes nowhere. */
export type Jump = (moment: Moment) => number | undefined;

export const JUMPS = {
  first: ({ index }) => (index > 0 ? 0 : undefined),
  previous: ({ index }) => (index > 0 ? index - 1 : undefined),
  next: (moment) => (isLastStep(moment) ? undefined : moment.index + 1),
  last: (moment) => (isLastStep(moment) ? undefined : moment.replay.steps.length - 1),
  /** To the return of the innermost call that still has work to do. */
  finishCall: ({ replay, index, calls }) =>
    calls
      .slice(0, 2)
      .map((call) => replay.lastStepOf[call])
      .find((step) => step > index),
} satisfies Record<string, Jump>;

export const nextNoted =
  (note: string): Jump =>
  ({ replay, index }) =>
    stepsNoted(replay, note).find((step) => step > index);
