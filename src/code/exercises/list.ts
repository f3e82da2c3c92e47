import { memoLatest } from '../../engine/memo.ts';
import { casesOf, type Asked, type OwnInput, type Plan, type Suite } from '../plan.ts';
import { pack, unpack } from '../recording/packing.ts';
import { COUNT } from './count.ts';
import { customExercise, readExercise } from './custom.ts';
import type { Exercise } from './exercise.ts';
import { FIND_GROUP } from './findGroup/index.ts';
import { FLOOD_FILL } from './floodFill.ts';
import { LARGEST } from './largest.ts';
import { LINES } from './lines/index.ts';
import { SIZE_AT } from './sizeAt.ts';
import { FUNCTION_SUITES } from './suites.ts';
import { TABLE } from './table/index.ts';

export const EXERCISES: readonly Exercise[] = [COUNT, LARGEST, SIZE_AT, FLOOD_FILL, FIND_GROUP, TABLE, LINES];

export const exerciseOf = (id: string | null | undefined): Exercise | undefined =>
  EXERCISES.find((each) => each.id === id);

const unpackCustom = memoLatest((packed: string) => customExercise(readExercise(String(unpack(packed)))));

/** The exercise that the user chose: their instructor's, or a built-in one. */
export const askedExercise = ({ exercise, custom }: Asked): Exercise | undefined =>
  custom ? unpackCustom(custom) : exerciseOf(exercise);

const SUITES = [...new Set([...FUNCTION_SUITES, ...EXERCISES.map(({ suite }) => suite)])];

interface PlanOptions {
  readonly own?: OwnInput;
  /** By default all, so that code for another exercise than the chosen one can be told so. */
  readonly suites?: readonly Suite[];
}

export function planOf(asked: Asked, { own, suites = SUITES }: PlanOptions = {}): Plan {
  const chosen = askedExercise(asked);
  return {
    asked,
    suite: chosen?.suite.id,
    method: asked.method,
    signature: (chosen ?? COUNT).signature,
    suites: suites.map((usual) => {
      const suite = usual.id === chosen?.suite.id ? chosen.suite : usual;
      const { id, kind, names, phrases, forms, keepsValues } = suite;
      const usualNames = [...EXERCISES, ...(chosen ? [chosen] : [])].flatMap(
        (each) => (each.suite.id === id && each.usualName) || [],
      );
      const cases = pack(casesOf(suite, own));
      return {
        id,
        kind,
        names: kind === 'function' ? [...new Set(usualNames)] : names,
        phrases,
        forms,
        keepsValues,
        cases,
      };
    }),
  };
}
