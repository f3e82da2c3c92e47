import { cellAt, type Board } from '../../engine/board.ts';
import { ORIGIN } from '../../engine/geometry.ts';
import { isUniform, LINE_KINDS, type Line } from '../../engine/lines.ts';
import { counted } from '../../formats/words.ts';
import type { Value } from '../../run/events.ts';
import { isLastStep, notedSoFar, variablesOf, type Moment } from '../../run/moment.ts';
import type { Narration, Sentence } from '../assignment.ts';
import type { LinesFlaw } from './flaw.ts';
import { lineName } from './print.ts';

/** The line that a step is about. */
export function lineAt(moment: Moment): Line {
  const { source } = moment.replay.run;
  const method = source.slice(0, moment.step.line + 1).findLast((line) => line.startsWith('void')) ?? '';
  const kind = LINE_KINDS.find((each) => method.toLowerCase().includes(`check${each}`)) ?? 'row';
  return { kind, index: Number(variablesOf(moment)[kind] ?? 0) };
}

function uniformSentence(board: Board, line: Line, first: Value, flaw: LinesFlaw): Sentence {
  const name = lineName(line);
  if (!isUniform(board, line))
    return [
      `${name} is printed, though it is not uniform`,
      flaw.skipsLastCell
        ? ': the loop never compared its last cell.'
        : ': the cells that were compared are those of the other diagonal.',
    ];
  if (flaw.zeroBased && (line.kind === 'row' || line.kind === 'col'))
    return [`${name} is uniform`, `, but it is printed as ${lineName({ ...line, index: line.index - 1 })}.`];
  return [`${name} is uniform`, `: all its cells are ${first}, so it is printed.`];
}

function sentenceOf(moment: Moment, found: string, flaw: LinesFlaw): Sentence {
  const { step, cell = ORIGIN, index, replay } = moment;
  const { board } = replay.run;
  const line = lineAt(moment);
  const name = lineName(line);
  const elsewhere = flaw.reads?.[line.kind];
  const { first } = variablesOf(moment);
  const place = index - (notedSoFar(moment, 'line-starts').at(-1) ?? 0) + 1;
  const compared = `Cell ${place} of ${elsewhere ? 'the other diagonal' : name} is ${cellAt(board, cell)}`;
  switch (step.note) {
    case 'line-starts':
      return elsewhere
        ? [`The test of ${name} starts in the wrong corner`, ', so it reads the other diagonal.']
        : [`${name} starts with ${first}`, ', so every other cell in it must be the same.'];
    case 'same':
      return [compared, ', like the first, so the line may still be uniform.'];
    case 'differs':
      return [compared, `, not ${first}, so the line is not uniform and its loop ends.`];
    case 'differs-elsewhere':
      return [compared, `, not ${first}, so ${name} is not printed, though it is uniform.`];
    case 'uniform':
      return uniformSentence(board, line, first, flaw);
    case 'passed-over':
      return [
        `${name} is uniform, but is not printed`,
        flaw.elseIf
          ? ': the else is skipped, since the other diagonal is uniform too.'
          : `: its cells are ${first}, not 1.`,
      ];
    case 'returns':
    case 'returns-too-soon':
      return [
        `The method returns after ${name}`,
        `, so no later ${line.kind === 'row' ? 'row' : 'column'} is checked.`,
      ];
    default:
      if (Object.keys(flaw).length > 0) return [`This code prints ${found}`, ', and its checks are over.'];
      return [
        `The board has ${found}`,
        board.rows === board.cols
          ? ': every row, column and diagonal is checked.'
          : '; it is not square, so there are no diagonals to check.',
      ];
  }
}

export function narrateLines(moment: Moment, _: object, flaw: LinesFlaw): Narration {
  const found = counted(notedSoFar(moment, 'uniform').length, 'uniform line');
  const [what, why] = sentenceOf(moment, found, flaw);
  return { what, why, summary: `${found} ${isLastStep(moment) ? 'in all' : 'so far'}` };
}
