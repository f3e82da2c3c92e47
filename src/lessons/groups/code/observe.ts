import { callText } from '../../../check/code/cases.ts';
import type { Evidence, Failure, Observation } from '../../../check/code/codeLesson.ts';
import { codeLines, lineName, methodAt, methodNamed } from '../../../check/code/listing.ts';
import { eventsOfFailure, observePrinting, printerAt } from '../../../check/code/printing.ts';
import { isCall, type TraceEvent } from '../../../check/code/trace.ts';
import { sameBoard } from '../../../engine/board.ts';
import { wholeText } from '../../../formats/printout.ts';
import { printBoard } from '../print.ts';
import { findFills, type Fills } from './fills.ts';
import { CLASS_NAME } from './judge.ts';
import { observeFill } from './observeFill.ts';
import { CONSTRUCTORS } from './plan.ts';

function observeConstructor({ tried, trial }: Failure, evidence: Evidence): Observation | undefined {
  const made = evidence.traceOf(tried, trial).events.filter(({ step }) => step === 0);
  const event = made.find(({ kind }) => kind === 'write') ?? made.find(isCall);
  const [own, other] = Object.keys(CONSTRUCTORS)
    .sort((a) => (a === trial[0].name ? -1 : 1))
    .map((name) => CONSTRUCTORS[name]);
  return (
    event && {
      finding: 'the board differs right after the constructor',
      sentence: `This happens after ${own}, and not after ${other} with the same board. The board is stored on ${lineName(evidence.listing, event.line)}.`,
      line: event.line,
      event,
    }
  );
}

function observeSecondBoard(failure: Failure, evidence: Evidence): Observation | undefined {
  const { listing } = evidence;
  const fields = codeLines(listing).flatMap((text, line) =>
    /\bstatic\b[^(={]*[=;]/.test(text) &&
    !/\bimport\b|\bfinal\b[^=]*\b[A-Z_\d]+\s*=/.test(text) &&
    !methodAt(listing, line)
      ? [line]
      : [],
  );
  const line = fields.at(0) ?? methodNamed(listing, failure.method)?.first;
  if (line === undefined) return;
  const shared =
    fields.length > 0 ? ` The field on ${lineName(listing, line)} is static, so both objects share it.` : '';
  return {
    finding: 'a second board changes the first',
    sentence: `The answer is right with one FindGroup, and wrong once a second one has been made.${shared}`,
    line,
    event: evidence.traceOf(failure.tried, failure.trial).events.find(({ step }) => step === 1),
  };
}

function observeSecondCall(failure: Failure, evidence: Evidence): Observation | undefined {
  const { tried, trial, step, method } = failure;
  const { events } = evidence.traceOf(tried, trial);
  const place = (event: TraceEvent): string =>
    'outer' in event ? `${event.grid} ${event.outer} ${event.inner}` : '';
  const left = new Map(
    events.filter((each) => each.step === 1 && each.kind === 'write').map((each) => [place(each), each]),
  );
  const read = eventsOfFailure(failure, evidence).find(
    (event) => event.kind === 'read' && left.has(place(event)),
  );
  const line = methodNamed(evidence.listing, method)?.first;
  if (line === undefined) return;
  const written = read && left.get(place(read));
  const [where, earlier] = [(at: number): string => lineName(evidence.listing, at), callText(trial[1])];
  const cause = written
    ? ` On ${where(read.line)} it reads what ${earlier} left there on ${where(written.line)}.`
    : '';
  return {
    finding: 'an answer changes on the second call',
    sentence: `${callText(step)} is right on a new object, and wrong after ${earlier}.${cause}`,
    line: line + 1,
    event: read,
  };
}

/** A fill that names cells in a way of its own, such as by one number, can be found but not followed. */
function observeUnplaced(
  { events, cellOf, isRecursive }: Fills,
  { method }: Failure,
  { listing }: Evidence,
): Observation | undefined {
  const calls = events.filter(isCall).filter(isRecursive);
  if (calls.length === 0 || calls.some(cellOf)) return;
  const [first] = calls;
  return {
    finding: `${method} gives a wrong answer`,
    sentence: `The groups are found by ${first.method}, which starts on ${lineName(listing, first.heading)}. Its calls could not be placed on the board.`,
    line: first.heading + 1,
    event: first,
  };
}

/** With nothing better to go by, the line that gave the answer. */
function observeAnswer(failure: Failure, evidence: Evidence): Observation | undefined {
  const { step, method } = failure;
  const events = eventsOfFailure(failure, evidence);
  const decision = events.findLast((each) => each.kind === 'if' && each.within === events[0]);
  const event = step.printed ? printerAt(events, step.printed.search(/\d\s*,/)) : (decision ?? events.at(-1));
  return (
    event && {
      finding: `${method} gives a wrong answer`,
      sentence: `${event === decision ? 'The last decision before the answer is made on' : 'The answer comes from'} ${lineName(evidence.listing, event.line)}.`,
      line: event.line,
      event,
    }
  );
}

/** Whether a new object gives the same answer, so that what came before is not the cause. */
const failsAlone = ({ tried, step }: Failure, { cases }: Evidence): boolean =>
  cases
    .filter(({ board }) => sameBoard(board, tried.board))
    .flatMap(({ trials }) => trials.map((trial) => trial.at(1)))
    .some(
      (first) =>
        first?.step === step.step &&
        first.value === step.value &&
        first.printed === step.printed &&
        first.ending === step.ending,
    );

export function observeGroups(failure: Failure, evidence: Evidence): Observation | undefined {
  const { tried, trial, step, method } = failure;
  if (method === CLASS_NAME)
    return step.name in CONSTRUCTORS || step.name === 'another'
      ? undefined
      : observeConstructor(failure, evidence);
  if (trial.indexOf(step) > 1 && !failsAlone(failure, evidence))
    return (trial[1].name === 'another' ? observeSecondBoard : observeSecondCall)(failure, evidence);
  if (step.name === 'printBoard')
    return step.ending ? undefined : observePrinting(failure, evidence, wholeText(printBoard(tried.board)));
  const fills = findFills(tried, trial, evidence);
  const seen = observeFill(fills, failure, evidence);
  return (
    seen ??
    (step.ending
      ? undefined
      : (observeUnplaced(fills, failure, evidence) ?? observeAnswer(failure, evidence)))
  );
}
