import type { Board } from '../../engine/board.ts';
import { boardFromSlashes } from '../../formats/rows.ts';
import type { Role, Step } from '../plan.ts';
import { unpack } from './packing.ts';

/** How a step ended, if it did not return. docs/formats.md explains each. */
export type Ending =
  | 'threw'
  | 'overflow'
  | 'exit'
  | 'endless'
  | 'slow'
  | 'memory'
  | 'input'
  | 'refused'
  | 'missing'
  | 'unfit'
  | 'oblong'
  | 'untried';

/** What code gave, as plain data. Of anything else, only the name of its type is kept. */
export type Datum = number | boolean | string | null | { readonly object: string } | readonly Datum[];

interface Outcome {
  readonly value?: Datum;
  readonly printed: string;
  /** It printed more than is kept. */
  readonly clipped?: boolean;
  /** The grid that the code keeps or was given, after the step. It may be ragged. */
  readonly grid?: Datum;
  /** The whole-number fields that a function changes, as it left them. */
  readonly counters?: Readonly<Record<string, number>>;
  /** Why another class could not have made this call. */
  readonly isPrivate?: boolean;
  readonly declaredAs?: string;
  /** A checked exception that it declares. */
  readonly mayThrow?: string;
  readonly ending?: Ending;
  readonly exception?: string;
  readonly message?: string;
  readonly line?: number;
}

/** A step of the plan, and what came of it. */
export type Performed = Step & Outcome;

/** Steps done to a fresh program, up to the first that did not return. */
export type Trial = readonly Performed[];

export interface Case {
  readonly title: string;
  readonly role?: Role;
  readonly board: Board;
  readonly trials: readonly Trial[];
}

/** Throws if they are damaged. */
export const readCases = (packed: string): Case[] =>
  (unpack(packed) as (Omit<Case, 'board'> & { board: string })[]).map(({ title, role, board, trials }) => ({
    title: String(title),
    role,
    board: boardFromSlashes(board),
    trials: trials.map((trial) => trial.map((step) => ({ ...step, printed: step.printed ?? '' }))),
  }));

export const isList = (datum: Datum | undefined): datum is readonly Datum[] => Array.isArray(datum);

/** `sizeGroup(3, 0)`. A grid among the arguments is left out. */
export function callText(step: Step): string {
  if (step.do === 'new') return `new ${step.name}(${step.args.join(', ') || '…'})`;
  return `${step.name}(${[...(step.do === 'apply' ? ['…'] : []), ...step.args].join(', ')})`;
}

const MOST_SHOWN = 80;

export function datumText(datum: Datum | undefined): string {
  const whole = (each: Datum): string =>
    isList(each)
      ? `[${each.map(whole).join(', ')}]`
      : each !== null && typeof each === 'object'
        ? `a ${each.object}`
        : JSON.stringify(each);
  const text = datum === undefined || datum === null ? 'nothing' : whole(datum);
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
}
