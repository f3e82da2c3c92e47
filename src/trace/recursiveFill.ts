import type { Position } from '../engine/geometry.ts';
import { stepFrom, type Direction } from '../engine/neighbours.ts';
import { coordinate, counted, formatNumber } from '../text/words.ts';
import { isNew, neighbourCalls, whyRefused, type Fill, type FillRun } from './fillRun.ts';
import { java, lineOf, type Frame, type Step } from './trace.ts';

const GUARDS = { 'is off the board': '!onBoard', 'is empty': '!board', 'is already seen': 'if (seen' };

/** A call that has not returned yet. */
interface Call {
  frame: Frame;
  tried: number;
  endsAt: number;
}

export const callName = ({ col, row }: Position): string => `fill(${col}, ${row})`;

const waitingFor = (frame: Frame | undefined, direction?: Direction): Frame | null =>
  frame
    ? { at: frame.at, caller: frame.caller, depth: frame.depth, size: frame.size, waitingOn: direction?.name }
    : null;

export function recursiveFill(directions: readonly Direction[]): Fill {
  const listing = java(`
int fill(int col, int row) {
  if (!onBoard(col, row)) return 0;
  if (!board[row][col]) return 0;
  if (seen[row][col]) return 0;
  seen[row][col] = true;
  printCell(col, row);
  int size = 1;
${neighbourCalls(directions, '  size += fill', ['col', 'row'])}
  return size;
}`);

  function run(fillRun: FillRun, start: Position): number {
    const { recorder, title } = fillRun;
    const seenBefore = recorder.visits.length;
    const calls: Call[] = [];
    let justRefused = false;

    /** `running` is the call that "finish this call" would finish; `found` counts the group's cells so far. */
    function stepAt(
      frame: Frame,
      running: Call | undefined,
      found: number,
    ): Omit<Step, 'line' | 'what' | 'why'> {
      const waitingOn = frame.caller?.waitingOn;
      return {
        listing,
        frame,
        current: frame.at,
        from: frame.caller?.at,
        callerLine: waitingOn ? listing.findIndex((line) => line.endsWith(`// ${waitingOn}`)) : undefined,
        finishAt: running?.endsAt,
        summary: `${title}: ${counted(found, 'cell')} so far, depth ${formatNumber(frame.depth)}`,
      };
    }

    /** Most steps are these, so those in a row share one function, and their frames are made only when looked at. */
    function refuse(first: Position): void {
      const waiting = calls.at(-1);
      const below = waiting?.frame;
      const tried = waiting?.tried;
      const found = recorder.visits.length - seenBefore;
      recorder.step((offset) => {
        const direction = tried === undefined ? undefined : directions[tried - 1 + offset];
        const at = below && direction ? stepFrom(below.at, direction) : first;
        const refusal = whyRefused(fillRun.board, at);
        const caller = waitingFor(below, direction);
        return {
          ...stepAt({ at, caller, depth: (caller?.depth ?? 0) + 1, size: 0, returns: 0 }, waiting, found),
          line: lineOf(listing, GUARDS[refusal]),
          what: `${coordinate(at)} ${refusal}`,
          why: ', so this call returns 0.',
          outcome: 'refused',
        };
      }, first);
    }

    function enter(at: Position, direction?: Direction): void {
      fillRun.mark(at);
      const below = calls.at(-1)?.frame;
      const frame = { at, caller: waitingFor(below, direction), depth: calls.length + 1, size: 1 };
      const call = { frame, tried: 0, endsAt: 0 };
      const found = recorder.visits.length - seenBefore;
      calls.push(call);
      recorder.step(() => ({
        ...stepAt(frame, call, found),
        line: lineOf(listing, '= true'),
        what: `${coordinate(at)} is occupied and new`,
        why: ', so this call marks it as seen and starts its size at 1.',
      }));
    }

    function leave({ frame }: Call): void {
      const waiting = calls.at(-1);
      const found = recorder.visits.length - seenBefore;
      recorder.step(() => {
        const { at, caller, size } = frame;
        return {
          ...stepAt({ ...frame, returns: size }, waiting, found),
          line: lineOf(listing, 'return size'),
          what: `${callName(at)} returns ${size}`,
          why: caller
            ? `: it has tried every neighbour, and its caller's size becomes ${caller.size} + ${size} = ${caller.size + size}.`
            : ': it has tried every neighbour, so that is the size of the whole group.',
        };
      });
      if (waiting) waiting.frame = { ...waiting.frame, size: waiting.frame.size + frame.size };
    }

    function callOn(at: Position, direction?: Direction): void {
      recorder.greatestDepth = Math.max(recorder.greatestDepth, calls.length + 1);
      const refused = !isNew(fillRun, at);
      if (!refused) enter(at, direction);
      else if (justRefused) recorder.stepAgain(at);
      else refuse(at);
      justRefused = refused;
    }

    callOn(start);
    for (let call = calls.at(-1); call; call = calls.at(-1)) {
      if (call.tried < directions.length) {
        const direction = directions[call.tried++];
        callOn(stepFrom(call.frame.at, direction), direction);
      } else {
        call.endsAt = recorder.length;
        calls.pop();
        leave(call);
        justRefused = false;
      }
    }
    return recorder.visits.length - seenBefore;
  }

  return { listing, run };
}
