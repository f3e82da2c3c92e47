import type { Evidence, Failure, Observation } from '../exercises/exercise.ts';
import { lineName } from '../recording/listing.ts';
import { callersOf, isCall, nameOf, type Call, type TraceEvent } from '../recording/trace.ts';
import { cellAt } from '../../engine/board.ts';
import { onBoard, samePosition, type Position } from '../../engine/geometry.ts';
import { directionsOf, stepFrom } from '../../engine/neighbours.ts';
import { listed } from '../../formats/words.ts';
import type { Fills } from './fills.ts';
import { observeAnswer } from './printing.ts';

/** How an exercise speaks of a fill. */
export interface FillTerms {
  /** What a cell is that a fill should take, and one that it should not. */
  readonly inside: string;
  readonly outside: string;
  /** The answer is made of the sizes of groups. */
  readonly addsUp: boolean;
  name(cell: Position): string;
}

/** The fills of the constructor and of the step that failed. */
interface Scene extends Fills, FillTerms {
  readonly failure: Failure;
  readonly evidence: Evidence;
  where(line: number): string;
}

type Observer = (scene: Scene) => Observation | undefined;

const ownCalls = (call: Call): Call[] =>
  call.inside.filter(isCall).filter(({ heading }) => heading === call.heading);

const isAbout =
  ({ cellOf }: Scene, cell: Position) =>
  (event: TraceEvent) =>
    samePosition(cellOf(event) ?? null, cell);

/** The event that sent the fill to a visit's cell: its call, or its being put on a stack or queue. */
const sender = (scene: Scene, event: TraceEvent, cell: Position): TraceEvent =>
  event.kind === 'take'
    ? (scene.events.find((each) => each.kind === 'add' && isAbout(scene, cell)(each)) ?? event)
    : ([event, ...callersOf(event)].filter(isCall).find(scene.isRecursive) ?? event);

const wrongStart: Observer = (scene) => {
  const { step, trial } = scene.failure;
  const asked = step.cell;
  if (!asked) return;
  const first = scene.events.find(
    (event) => event.step === trial.indexOf(step) && event.within && scene.cellOf(event),
  );
  const cell = first && scene.cellOf(first);
  if (!cell || samePosition(cell, asked) || !samePosition(cell, { col: asked.row, row: asked.col })) return;
  const line = [first, ...callersOf(first)].at(-2)?.line ?? first.line;
  return {
    finding: 'column and row are swapped',
    sentence: `It is asked about ${scene.name(asked)}, but on ${scene.where(line)} it turns to ${scene.name(cell)}.`,
    line,
    event: first,
  };
};

const strayStep: Observer = (scene) => {
  const steps = directionsOf(scene.evidence.neighbours);
  for (const { event, cell, from } of scene.visits) {
    if (!from || samePosition(from, cell) || steps.some((step) => samePosition(stepFrom(from, step), cell)))
      continue;
    const sent = sender(scene, event, cell);
    const diagonal = Math.abs(cell.col - from.col) === 1 && Math.abs(cell.row - from.row) === 1;
    return {
      finding: diagonal ? 'a diagonal step' : 'a step to a cell that is no neighbour',
      sentence: `On ${scene.where(sent.line)} it steps from ${scene.name(from)} to ${scene.name(cell)}, which ${diagonal ? 'touch only at a corner' : 'do not touch'}.`,
      line: sent.line,
      event: sent,
    };
  }
};

const emptyTaken: Observer = (scene) => {
  const { step, trial } = scene.failure;
  const visit = scene.visits.find(({ cell }) => cellAt(scene.members, cell) !== 1);
  const asked = step.cell;
  if (asked && cellAt(scene.members, asked) !== 1) {
    const made = scene.events.filter(isCall).filter((call) => call.step === trial.indexOf(step));
    const start = made.findLast((call) => call.within === made[0]) ?? made[0]?.end;
    if (!start) return;
    return {
      finding: `an ${scene.outside} cell is counted`,
      sentence: `The cell at ${scene.name(asked)} is ${scene.outside}, and ${scene.where(start.line)} is still reached for it.`,
      line: start.line,
      event: start,
    };
  }
  // Marking an empty cell as seen is harmless. Going on from it is not.
  if (!visit || !scene.visits.some(({ from }) => samePosition(from ?? null, visit.cell))) return;
  return {
    finding: `an ${scene.outside} cell is counted`,
    sentence: `On ${scene.where(visit.event.line)} it takes ${scene.name(visit.cell)}, which is ${scene.outside}, and goes on from it.`,
    line: visit.event.line,
    event: visit.event,
  };
};

const badSum: Observer = (scene) => {
  const calls = scene.events.filter(isCall).filter((call) => scene.isRecursive(call) && scene.cellOf(call));
  for (const call of calls.toSorted((a, b) => (a.end?.index ?? 0) - (b.end?.index ?? 0))) {
    const made = ownCalls(call);
    const [value, values] = [call.end?.value, made.map(({ end }) => Number(end?.value))];
    const sum = values.reduce((total, each) => total + each, 0);
    if (typeof value !== 'number' || !call.end || made.length === 0 || value === sum + 1) continue;
    // The other methods do not need the sum, but may well ask whether it is 0.
    if (!scene.addsUp && (value !== 0 || scene.failure.step.value !== 0)) continue;
    // A method that is handed the count so far does not return a sum.
    if (call.args.filter((arg) => typeof arg === 'number').length > 2) return;
    const lost = made.find((_, index) => values[index] > 0 && value > 0 && values[index] === sum + 1 - value);
    const line = lost?.line ?? call.end.line;
    return {
      finding: 'a return value is not what its calls add up to',
      sentence: `${nameOf(call)} returned ${value}, though it stands for a cell itself and the calls it made returned ${listed(values.map(String))}. Follow the value ${lost ? 'that comes back' : 'that is returned'} on ${scene.where(line)}.`,
      line,
      event: call.end,
    };
  }
};

const turnedAway: Observer = (scene) => {
  const board = scene.members;
  for (const call of scene.events.filter(isCall)) {
    const cell = call.within && scene.cellOf(call);
    if (
      !cell ||
      !call.end ||
      cellAt(board, cell) !== 1 ||
      !(scene.isRecursive(call) || call.end.value === false)
    )
      continue;
    if (scene.visits.some((visit) => samePosition(visit.cell, cell)) || ownCalls(call).length > 0) continue;
    if (call.inside.some(({ kind }) => kind === 'write' || kind === 'add') || Number(call.end.value) > 0)
      continue;
    const line = (call.inside.findLast((event) => event.kind === 'if') ?? call.end).line;
    return {
      finding: `an ${scene.inside} cell is turned away`,
      sentence: `The cell at ${scene.name(cell)} is ${scene.inside} and in no group yet, but ${nameOf(call)} turns it away on ${scene.where(line)}.`,
      line,
      event: call.end,
    };
  }
};

const neverTried: Observer = (scene) => {
  const board = scene.members;
  for (const { event, cell, fill } of scene.visits) {
    if (!fill.end) continue;
    const during = scene.events.slice(fill.index, fill.end.index);
    for (const direction of directionsOf(scene.evidence.neighbours)) {
      const next = stepFrom(cell, direction);
      if (!onBoard(board, next) || cellAt(board, next) !== 1) continue;
      if (scene.visits.some((visit) => visit.fill === fill && samePosition(visit.cell, next))) continue;
      const looked = during.find(isAbout(scene, next));
      const call = sender(scene, event, cell);
      const own = isCall(call) ? call : event.within;
      const steps = own?.inside.filter(
        (each) => each.kind === 'add' || (isCall(each) && each.heading === own.heading),
      );
      const decided = own?.inside.findLast(({ kind }) => kind === 'if');
      const line = (looked ?? steps?.findLast((each) => each.index > event.index) ?? decided ?? event).line;
      return {
        finding: `an ${scene.inside} neighbour is ${looked ? 'left out' : 'never tried'}`,
        sentence: looked
          ? `From ${scene.name(cell)}, it looks at the ${scene.inside} neighbour ${scene.name(next)} on ${scene.where(line)}, but does not take it.`
          : `From ${scene.name(cell)}, it never tries the ${scene.inside} neighbour ${scene.name(next)} (${direction.name}). Its next cells are chosen near ${scene.where(line)}.`,
        line,
        event: looked ?? own?.end ?? event,
      };
    }
  }
};

const takenTwice: Observer = (scene) => {
  const { visits, events, cellOf, failure } = scene;
  const again = visits.find((visit) =>
    visits.some(
      (each) =>
        each.group < visit.group &&
        each.event.step === visit.event.step &&
        samePosition(each.cell, visit.cell),
    ),
  );
  const takes = events.filter((event) => event.kind === 'take' && cellOf(event));
  const retaken = takes.find((event, index) =>
    takes.slice(0, index).some(isAbout(scene, cellOf(event) as Position)),
  );
  const tooMany = Number(failure.step.value) > visits.length || failure.fault.sentence.includes('twice');
  const event = again?.fill ?? (tooMany ? retaken : undefined);
  const cell = again?.cell ?? (event && cellOf(event));
  if (!event || !cell) return;
  return {
    finding: 'a cell is taken twice',
    sentence: `The cell at ${scene.name(cell)} has been taken already, and is taken again by way of ${scene.where(event.line)}.`,
    line: event.line,
    event,
  };
};

const neverReached: Observer = (scene) => {
  const { tried, step, trial } = scene.failure;
  const isMaking = (event?: TraceEvent): boolean => event !== undefined && trial[event.step].do === 'new';
  if (step.cell || scene.events.length === 0) return;
  const own = scene.events.filter((event) => !isMaking(event) || isMaking(scene.visits[0]?.event));
  const looks = own.filter((event) => scene.cellOf(event));
  // Only a look by index is recorded, and not one by a loop over a row's values.
  const source = scene.evidence.listing.source.join('\n');
  const indexes = source.includes('][') && !/\bfor\b(?:.*\bin\s+(?!range)|[^;\n]*:.*\))/.test(source);
  for (let row = 0; row < tried.board.rows; row++) {
    for (let col = 0; col < tried.board.cols; col++) {
      if (cellAt(tried.board, { col, row }) !== 1 || looks.some(isAbout(scene, { col, row }))) continue;
      const scan =
        own
          .filter(isCall)
          .findLast((call) => call.inside.some(({ kind }) => kind === 'if') && !scene.cellOf(call)) ??
        own.find(isCall);
      if (!scan || (scene.visits.length === 0 && looks.length === 0 && (own.length > 4 || !indexes))) return;
      return {
        finding: 'an occupied cell is never looked at',
        sentence: `${scan.method}, which starts on ${scene.where(scan.heading)}, is not seen to look at the occupied cell ${scene.name({ col, row })}.`,
        line: scan.heading + 1,
        event: scan.end,
      };
    }
  }
};

/** A fill that names cells in a way of its own, such as by one number, can be found but not followed. */
const unplaced: Observer = ({ events, cellOf, isRecursive, failure, where }) => {
  const calls = events.filter(isCall).filter(isRecursive);
  if (calls.length === 0 || calls.some(cellOf)) return;
  const [first] = calls;
  return {
    finding: `${failure.method} gives a wrong answer`,
    sentence: `The groups are found by ${first.method}, which starts on ${where(first.heading)}. Its calls could not be placed on the board.`,
    line: first.heading + 1,
    event: first,
  };
};

const OBSERVERS = [
  wrongStart,
  strayStep,
  emptyTaken,
  turnedAway,
  neverTried,
  badSum,
  takenTwice,
  neverReached,
];

/** Of a run that was cut short, nothing can be said about what it never did. */
export function observeFill(
  fills: Fills,
  terms: FillTerms,
  failure: Failure,
  evidence: Evidence,
): Observation | undefined {
  const where = (line: number): string => lineName(evidence.listing, line);
  const scene = { ...terms, ...fills, failure, evidence, where };
  const cutShort = failure.step.ending || evidence.traceOf(failure.tried, failure.trial).cut;
  for (const observer of cutShort ? [wrongStart, strayStep] : OBSERVERS) {
    const seen = observer(scene);
    if (seen) return seen;
  }
  return failure.step.ending ? undefined : (unplaced(scene) ?? observeAnswer(failure, evidence));
}
