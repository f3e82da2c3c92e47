import type { Evidence, Failure, Observation } from '../exercise.ts';
import { codeLines, lineName, methodAt } from '../../recording/listing.ts';
import { eventsOfFailure, printerAt } from '../../observe/printing.ts';
import { callersOf, isAccess, isCall, type TraceEvent } from '../../recording/trace.ts';
import { samePosition } from '../../../engine/geometry.ts';
import { LINE_KINDS, type Line, type LineKind } from '../../../engine/lines.ts';
import { placeLines } from './place.ts';

/** How a program's source, or its output, names each kind of line. */
const LABELS: Record<LineKind, RegExp> = {
  row: /row/i,
  col: /col/i,
  forward: /^(?!.*(?:back|anti|second|sub|minor)).*(?:diag|forward)/i,
  backward: /back|anti|second|sub|minor/i,
};

const labelledBy = (kind: LineKind, code: string): boolean =>
  (code.replace(/\/\/.*/, '').match(/"[^"]*"/g) ?? []).some((text) => LABELS[kind].test(text));

/** Why a line was printed, or was not. `printsAt` is the line of source that has its label. */
function observeDecision(
  failure: Failure,
  evidence: Evidence,
  line: Line & { readonly name: string },
  printsAt: number,
): Observation | undefined {
  const { listing } = evidence;
  const { name } = line;
  const events = eventsOfFailure(failure, evidence);
  const start = methodAt(listing, printsAt)?.first ?? 0;
  const tests = events.filter(
    (event) => event.kind === 'if' && event.line >= start && event.line <= printsAt,
  );
  const nearest = tests.reduce((most, test) => Math.max(most, test.line), -1);
  const rounds = tests.filter((test) => test.line === nearest);
  // The label may be handed to a helper, which then decides.
  const helpers = events.filter(isCall).filter((call) => call.line === printsAt);
  const inHelper = helpers.at(line.index)?.inside.findLast(({ kind }) => kind === 'if');
  const test = rounds.at(line.index) ?? rounds.at(-1) ?? inHelper;
  if (!test) return;
  const point = (event: TraceEvent, say: (where: string) => string, at = event.line): Observation => ({
    finding: failure.fault.headline,
    sentence: say(lineName(listing, at)),
    line: at,
    event,
  });

  const skipped = codeLines(listing).findLastIndex(
    (code, at) => test !== inHelper && at > nearest && at <= printsAt && /\bif\s*\(/.test(code),
  );
  if (skipped >= 0) return point(test, (where) => `The test on ${where} is not seen to be reached.`, skipped);

  // The cells read since the round before are those that this decision rests on.
  const { cellOf } = placeLines(failure.tried, failure.trial, evidence);
  const since = rounds[rounds.indexOf(test) - 1]?.index ?? Infinity;
  const reads = events.slice(since, test.index).filter((event) => event.kind === 'read' && cellOf(event));
  const stray = reads.find(
    (read) => !failure.fault.cells?.some((at) => samePosition(at, cellOf(read) ?? null)),
  );
  if (stray) return point(stray, (where) => `For ${name}, ${where} reads a cell that is not in it.`);

  const before = events[test.index - 1];
  const decision = before?.kind === 'return' && before.within?.line === nearest ? before : test;
  return point(decision, (where) => `The last decision before ${name} could be printed is made on ${where}.`);
}

export function observeLines(failure: Failure, evidence: Evidence): Observation | undefined {
  const { step, fault } = failure;
  if (step.ending && step.ending !== 'exit' && step.ending !== 'input') return;
  const events = eventsOfFailure(failure, evidence);
  const point = (event: TraceEvent | undefined, say: (where: string) => string): Observation | undefined =>
    event && {
      finding: fault.headline,
      sentence: say(lineName(evidence.listing, event.line)),
      line: event.line,
      event,
    };
  const line = fault.about;
  const printsAt = line ? evidence.listing.source.findIndex((code) => labelledBy(line.kind, code)) : -1;
  if (line && printsAt >= 0 && fault.isOfDecision) {
    const seen = observeDecision(failure, evidence, line, printsAt);
    if (seen) return seen;
  }
  const kind =
    line?.kind ?? LINE_KINDS.find((each) => LABELS[each].test(/list (\S+)/.exec(fault.sentence)?.[1] ?? ''));
  if (!kind) {
    const write = events.filter(isAccess).find((event) => event.kind === 'write');
    return point(write, (where) => `The grid is filled on ${where}.`);
  }
  const offset = step.printed.search(new RegExp(`^.*${LABELS[kind].source.replace('^', '')}`, 'im'));
  const printer = offset < 0 ? undefined : printerAt(events, offset);
  const labelled =
    printer &&
    [printer, ...callersOf(printer)].find((event) => labelledBy(kind, evidence.listing.source[event.line]));
  return point(labelled ?? printer, (where) => `It is printed by way of ${where}.`);
}
