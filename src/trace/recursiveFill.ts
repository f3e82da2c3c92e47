import type { Position } from '../engine/geometry.ts';
import { stepFrom, type Direction } from '../engine/neighbours.ts';
import { coordinate, counted, formatNumber } from '../text/words.ts';
import { neighbourCalls, refusalOf, type Fill, type FillRun } from './fillRun.ts';
import { java, lineOf, type Frame, type Step } from './trace.ts';

const GUARDS = { 'is off the board': '!onBoard', 'is empty': '!board', 'is already seen': 'if (seen' };

/** A call that has not returned yet. */
interface Call {
  frame: Frame;
  tried: number;
  endsAt: number;
}

export const callName = ({ col, row }: Position): string => `fill(${col}, ${row})`;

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

    /** `running` is the call that "finish this call" would finish from this step. */
    function record(
      frame: Frame,
      running: Call | undefined,
      describe: () => Pick<Step, 'line' | 'what' | 'why' | 'outcome'>,
    ): void {
      const found = recorder.visits.length - seenBefore;
      recorder.greatestDepth = Math.max(recorder.greatestDepth, frame.depth);
      recorder.step(
        () => ({
          listing,
          frame,
          current: frame.at,
          from: frame.caller?.at,
          callerLine: frame.caller
            ? listing.findIndex((line) => line.endsWith(`// ${frame.caller?.waitingOn}`))
            : undefined,
          finishAt: running?.endsAt,
          summary: `${title}: ${counted(found, 'cell')} so far, depth ${formatNumber(frame.depth)}`,
          ...describe(),
        }),
        frame.at,
      );
    }

    function enter(at: Position): void {
      const waiting = calls.at(-1);
      const caller = waiting?.frame ?? null;
      const depth = calls.length + 1;
      const refusal = refusalOf(fillRun, at);
      if (refusal) {
        return record({ at, caller, depth, size: 0, returns: 0 }, waiting, () => ({
          line: lineOf(listing, GUARDS[refusal]),
          what: `${coordinate(at)} ${refusal}`,
          why: ', so this call returns 0.',
          outcome: 'refused',
        }));
      }
      fillRun.mark(at);
      const call = { frame: { at, caller, depth, size: 1 }, tried: 0, endsAt: 0 };
      calls.push(call);
      record(call.frame, call, () => ({
        line: lineOf(listing, '= true'),
        what: `${coordinate(at)} is occupied and new`,
        why: ', so this call marks it as seen and starts its size at 1.',
      }));
    }

    function leave({ frame: { at, caller, depth, size } }: Call): void {
      const waiting = calls.at(-1);
      record({ at, caller, depth, size, returns: size }, waiting, () => ({
        line: lineOf(listing, 'return size'),
        what: `${callName(at)} returns ${size}`,
        why: caller
          ? `: it has tried every neighbour, and its caller's size becomes ${caller.size} + ${size} = ${caller.size + size}.`
          : ': it has tried every neighbour, so that is the size of the whole group.',
      }));
      if (waiting) waiting.frame = { ...waiting.frame, size: waiting.frame.size + size };
    }

    enter(start);
    for (let call = calls.at(-1); call; call = calls.at(-1)) {
      if (call.tried < directions.length) {
        const direction = directions[call.tried++];
        const { at, caller, depth, size } = call.frame;
        call.frame = { at, caller, depth, size, waitingOn: direction.name };
        enter(stepFrom(at, direction));
      } else {
        call.endsAt = recorder.length;
        calls.pop();
        leave(call);
      }
    }
    return recorder.visits.length - seenBefore;
  }

  return { listing, run };
}
