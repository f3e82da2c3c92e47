import type { Position } from '../engine/geometry.ts';
import { momentAt, type Moment } from '../run/moment.ts';

/**
 * Asked in place of a step's sentence while the answers are hidden. It is answered with one of its `choices`, with a
 * cell if it has `nameCell`, and otherwise with a number.
 */
export interface Question {
  readonly text: string;
  /** What the code does, and never what it ought to do. */
  readonly right: string;
  readonly choices?: readonly string[];
  nameCell?(at: Position): string;
  /** The cell to ring: the one that is asked about, or after the answer the one that is asked for. */
  readonly cell?: Position;
}

export const howMany = (text: string, right: unknown, cell?: Position): Question => ({
  text,
  right: String(right),
  cell,
});

export const yesOrNo = (text: string, yes: boolean, cell?: Position): Question => ({
  text,
  choices: ['Yes', 'No'],
  right: yes ? 'Yes' : 'No',
  cell,
});

/** `answers` gives the choice that each note of a step stands for. */
export const oneOf = (
  text: string,
  answers: Readonly<Record<string, string>>,
  note: string,
  cell?: Position,
): Question => ({ text, choices: [...new Set(Object.values(answers))], right: answers[note], cell });

export const whichCell = (text: string, cell: Position, nameCell: (at: Position) => string): Question => ({
  text,
  right: nameCell(cell),
  nameCell,
  cell,
});

/** The cell of the step that follows, if there is one. */
export const nextCell = ({ replay, index }: Moment): Position | undefined =>
  index + 1 < replay.steps.length ? momentAt(replay, index + 1).cell : undefined;
