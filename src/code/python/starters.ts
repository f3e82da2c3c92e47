import type { Exercise } from '../exercises/exercise.ts';

/** `def num_islands(grid):`, from the Java signature. */
export function pythonHeading({ signature = '', suite }: Exercise): string {
  const name = /([\p{L}\d_$]+)\(/u.exec(signature)?.[1].replaceAll('$', '_') ?? 'solve';
  const inSnakeCase = name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  return `def ${inSnakeCase}(${['grid', ...(suite.forms?.[0] ?? [])].join(', ')}):`;
}

const MOST_COMMENT_LENGTH = 36;

/** The statement goes in as comments, so that no text of an instructor's can become code. */
export function starterOf(exercise: Exercise): string {
  const cells = exercise.suite.keepsValues
    ? 'Its cells hold 0, 1 or 2.'
    : 'A 1 is occupied, and a 0 is empty.';
  const sentence = /^[^]{0,200}?(?:[.?!](?=\s)|$)/.exec(exercise.statement)?.[0] ?? '';
  const lines = `${sentence.replace(/[^.?!]$/, '$&.')} grid is a list of rows. ${cells}`
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .match(new RegExp(`\\S.{0,${MOST_COMMENT_LENGTH}}(?= |$)`, 'g'));
  return `${pythonHeading(exercise)}\n${lines?.map((line) => `    # ${line}\n`).join('') ?? ''}    pass\n`;
}

export const exampleOf = (exercise: Exercise): string | undefined =>
  exercise.example && `${pythonHeading(exercise)}\n${exercise.example}`;
