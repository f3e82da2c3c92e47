import type { Evidence, Failure, Observation } from '../exercise.ts';
import { lineName, methodNamed } from '../../recording/listing.ts';
import { eventsOfFailure, observePrinting } from '../../observe/printing.ts';
import {
  answeringCall,
  callersOf,
  isAccess,
  isCall,
  nameOf,
  type Access,
  type TraceEvent,
} from '../../recording/trace.ts';
import type { Position } from '../../../engine/geometry.ts';
import { wholeText } from '../../../formats/printout.ts';
import { rowAndColumn } from '../../../formats/words.ts';
import { printPretty, printRaw } from '../../../lessons/table/print.ts';
import { hasWrongSize } from './judge.ts';
import { hitOf, isSearch } from './search.ts';

/** Makes an observation that points at an event. `say` is given the name of its line. */
type Point = (
  event: TraceEvent | undefined,
  finding: string,
  say: (line: string) => string,
) => Observation | undefined;

const isAt = ({ outer, inner }: Access, { row, col }: Position): boolean => outer === row && inner === col;

const cellName = ({ outer, inner }: Access): string => rowAndColumn({ row: outer, col: inner });

function observeSearch(
  { tried, step }: Failure,
  events: TraceEvent[],
  point: Point,
): Observation | undefined {
  const hit = hitOf(tried.board, step);
  const reads = events.filter(isAccess);
  const matches = reads.filter(({ value }) => value === step.args[0]);
  const found = hit && reads.find((read) => isAt(read, hit));
  if (hit && !found && reads.length > 0)
    return point(
      matches[0] ?? reads.at(-1),
      'a search never reads the right cell',
      (line) => `It reads the table on ${line}, but never at ${rowAndColumn(hit)}.`,
    );
  if (hit && reads.length === 0)
    return point(
      events[0],
      'a search never reads the right cell',
      (line) => `The method on ${line} is not seen to read any cell.`,
    );
  const later = found && matches.find((read) => read.index > found.index && !isAt(read, hit));
  if (found && later && step.value === true)
    return point(
      events
        .slice(found.index - events[0].index, later.index - events[0].index)
        .find(({ kind }) => kind === 'break') ?? later,
      'a search goes on after its match',
      (line) =>
        `It finds ${step.args[0]} at ${cellName(found)}, but after ${line} it goes on, to ${cellName(later)}.`,
    );
  const printed = events.findLast(({ kind }) => kind === 'print');
  if (step.value === Boolean(hit) && printed)
    return point(printed, 'a search prints a wrong message', (line) => `The message is printed on ${line}.`);
  const [search] = events.filter(isCall);
  const end = (search && answeringCall(search).end) ?? events.at(-1);
  return point(end, 'a search ends wrongly', (line) => `The answer is returned on ${line}.`);
}

function observeChange(
  { fault, step, trial, tried }: Failure,
  events: TraceEvent[],
  point: Point,
): Observation | undefined {
  const writes = events.filter(isAccess).filter(({ kind }) => kind === 'write');
  const made = events.findLast((event) => event.kind === 'grid' && event.isNew);
  const [cell] = fault.cells ?? [];
  if (cell) {
    const wrote = writes.findLast((write) => isAt(write, cell));
    const distance = ({ outer, inner }: Access): number =>
      Math.abs(outer - cell.row) + 0.9 * Math.abs(inner - cell.col);
    return wrote
      ? point(wrote, 'a wrong value is written', (line) => `That cell is last written on ${line}.`)
      : point(
          writes.toSorted((a, b) => distance(a) - distance(b))[0] ?? made,
          'a cell is never written',
          (line) => `Nothing is written to ${rowAndColumn(cell)}. The nearest that it comes is on ${line}.`,
        );
  }
  if (made && JSON.stringify(step.grid) === JSON.stringify(trial[0].grid) && step !== trial[0])
    return point(
      writes.at(-1) ?? made,
      'the new array is not kept',
      (line) => `It makes a new array and works on it up to ${line}, but the table still has the old one.`,
    );
  const isMissized = hasWrongSize(tried.board, step);
  const helper = made && callersOf(made).at(-2);
  if (isMissized && helper && step === trial[0])
    return point(
      helper,
      'the array has the wrong size',
      (line) => `The array is made by ${nameOf(helper)}, called on ${line}.`,
    );
  if (isMissized)
    return point(made, 'the array has the wrong size', (line) => `The array is made on ${line}.`);
  return point(
    events.at(-1),
    'the rest of the class does not know the new size',
    (line) => `When it returns, on ${line}, the other methods do not see the size that the array has.`,
  );
}

export function observeTable(failure: Failure, evidence: Evidence): Observation | undefined {
  const { tried, step, method } = failure;
  const point: Point = (event, finding, say) =>
    event && { finding, sentence: say(lineName(evidence.listing, event.line)), line: event.line, event };
  if (step.ending) {
    const line = step.name === method ? undefined : methodNamed(evidence.listing, method)?.last;
    const finding = 'the rest of the class does not know the new size';
    return line === undefined
      ? undefined
      : { finding, sentence: `${step.name} is right until ${method} has run.`, line };
  }
  const events = eventsOfFailure(failure, evidence);
  if (isSearch(step)) return observeSearch(failure, events, point);
  if (!step.name.endsWith('Output') || failure.fault.cells) return observeChange(failure, events, point);
  return step.name === 'rawOutput'
    ? observePrinting(failure, evidence, wholeText(printRaw(tried.board)))
    : observePrinting(failure, evidence, wholeText(printPretty(tried.board)), /\t/);
}
