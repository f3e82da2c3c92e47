import type { Size } from '../../engine/geometry.ts';
import { describeSize } from '../../formats/words.ts';
import type { Ruling } from '../exercises/exercise.ts';
import { cellCount } from '../plan.ts';
import { callText, type Performed } from '../recording/cases.ts';

/**
 * On a larger board, running out of stack or of rounds does not show that code is wrong. A fill that queues a cell
 * many times ends, but takes ages on a solid board.
 */
const MOST_PROVING_CELLS = { overflow: 500, endless: 30 };

/** What to make of a step that did not return. Only a count proves a fault: time and memory never do. */
export function ruleOnEnding(step: Performed, size: Size): Ruling {
  const call = step.name ? callText(step) : 'Setting up';
  const fault = (what: string, more = ''): Ruling => ({
    headline: `${call} ${what}`,
    sentence: `${call} ${what}${more}.`,
  });
  switch (step.ending) {
    case 'threw':
      return fault(`throws ${step.exception}`, step.message ? `: ${step.message.replace(/\.$/, '')}` : '');
    case 'exit':
      return fault('ends the whole program');
    case 'overflow':
    case 'endless':
      if (cellCount(size) > MOST_PROVING_CELLS[step.ending])
        return { skipped: `${call} had to be stopped on a board of ${describeSize(size)}.` };
      if (step.ending === 'overflow')
        return fault('never stops calling', `, and ends in a ${step.exception}`);
      return step.clipped ? fault('prints without end') : fault('never ends', ', and had to be stopped');
    case 'refused':
      return {
        skipped: `${step.name || call} uses ${step.message}. Code that is checked may only compute and print.`,
      };
    case 'input':
      return { skipped: `${step.name || call} waits for input that the exercise does not give.` };
    case 'slow':
      return { skipped: `${call} was still running at the time limit.` };
    case 'memory':
      return { skipped: `${call} needs more than the limit of memory.` };
    case 'unfit':
      return { skipped: step.message ?? `${call} cannot be called.` };
    default:
      // What was not tried follows a step that had to be stopped, which has its own ruling.
      return 'ignored';
  }
}
