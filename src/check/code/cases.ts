import type { Board } from '../../engine/board.ts';
import { boardFromSlashes } from '../../formats/rows.ts';
import { unpack } from './unpack.ts';

/** How a step ended, if it did not return. docs/running-code.md explains each. */
export type Ending = 'threw' | 'exit' | 'endless' | 'slow' | 'flood' | 'input' | 'missing' | 'undriven';

interface StoredStep {
  /** As in the plan: `sizeGroup:3,0`. */
  readonly step: string;
  readonly value?: number | boolean | string;
  readonly printed?: string;
  /** The array of a class that keeps a table, after the step. It may be ragged. */
  readonly table?: readonly (readonly number[])[];
  readonly ending?: Ending;
  readonly exception?: string;
  readonly message?: string;
  readonly line?: number;
}

/** One call that the runner made, and what came of it. */
export interface Step extends StoredStep {
  readonly name: string;
  readonly args: readonly number[];
  readonly printed: string;
}

/** Steps done to a fresh program, up to the first that did not return. */
export type Trial = readonly Step[];

export interface Case {
  readonly title: string;
  readonly board: Board;
  readonly trials: readonly Trial[];
}

function stepOf(stored: StoredStep): Step {
  const [name, args] = stored.step.split(':');
  return { ...stored, name, args: args ? args.split(',').map(Number) : [], printed: stored.printed ?? '' };
}

/** Throws if they are damaged. */
export const readCases = (packed: string): Case[] =>
  (JSON.parse(unpack(packed)) as { title: string; board: string; trials: StoredStep[][] }[]).map(
    ({ title, board, trials }) => ({
      title: String(title),
      board: boardFromSlashes(board),
      trials: trials.map((trial) => trial.map(stepOf)),
    }),
  );

/** `sizeGroup(3, 0)`. */
export const callText = ({ name, args }: Step): string => `${name}(${args.join(', ')})`;
