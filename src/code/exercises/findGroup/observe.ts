import { callText } from '../../recording/cases.ts';
import type { Evidence, Failure, Observation } from '../exercise.ts';
import { codeLines, lineName, methodAt, methodNamed } from '../../recording/listing.ts';
import { eventsOfFailure, observePrinting } from '../../observe/printing.ts';
import { isCall, type TraceEvent } from '../../recording/trace.ts';
import { sameBoard } from '../../../engine/board.ts';
import { wholeText } from '../../../formats/printout.ts';
import { printBoard } from '../../../lessons/groups/print.ts';
import { coordinate } from '../../../formats/words.ts';
import { observeFill } from '../../observe/fillFaults.ts';
import { findFills } from '../../observe/fills.ts';
import { CLASS_NAME } from './cases.ts';
import { isFromFlags } from './judge.ts';

function observeConstructor({ tried, trial }: Failure, evidence: Evidence): Observation | undefined {
  const made = evidence.traceOf(tried, trial).events.filter(({ step }) => step === 0);
  const event = made.find(({ kind }) => kind === 'write') ?? made.find(isCall);
  const [own, other] = isFromFlags(trial) ? ['boolean[][]', 'String'] : ['String', 'boolean[][]'];
  return (
    event && {
      finding: 'the board differs right after the constructor',
      sentence: `This happens after FindGroup(${own}), and not after FindGroup(${other}) with the same board. The board is stored on ${lineName(evidence.listing, event.line)}.`,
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

/** Whether a new object gives the same answer, so that what came before is not the cause. */
const failsAlone = ({ tried, step }: Failure, { cases }: Evidence): boolean =>
  cases
    .filter(({ board }) => sameBoard(board, tried.board))
    .flatMap(({ trials }) => trials.map((trial) => trial.at(1)))
    .some(
      (first) =>
        first !== undefined &&
        callText(first) === callText(step) &&
        first.value === step.value &&
        first.printed === step.printed &&
        first.ending === step.ending,
    );

export function observeGroups(failure: Failure, evidence: Evidence): Observation | undefined {
  const { tried, trial, step, method } = failure;
  if (method === CLASS_NAME) return step.do === 'new' ? undefined : observeConstructor(failure, evidence);
  if (trial.indexOf(step) > 1 && !failsAlone(failure, evidence))
    return (trial[1].do === 'new' ? observeSecondBoard : observeSecondCall)(failure, evidence);
  if (step.name === 'printBoard')
    return step.ending ? undefined : observePrinting(failure, evidence, wholeText(printBoard(tried.board)));
  const terms = { inside: 'occupied', outside: 'empty', addsUp: step.cell !== undefined, name: coordinate };
  return observeFill(findFills(tried, trial, evidence, tried.board), terms, failure, evidence);
}
