// Tells source code from a board or a program's output. It is part of the first view, so it stays small.

export const MOST_SOURCE_LENGTH = 200_000;

export const TOO_MUCH_SOURCE = 'This code is longer than the limit of 200 kB.';

const JAVA_METHOD =
  /\b(?!if\b|for\b|while\b|switch\b|catch\b|main\b)\w+\s*\([^(){};]*\)\s*(?:throws [\w, ]+)?\{/;
const BOARD_LITERAL = /\{\s*\{|"[X_]{2}/;

/** A main method that only holds a board is a board. */
export function languageOf(text: string): 'java' | 'python' | undefined {
  const head = text.slice(0, 20_000);
  if (/^[ \t]*def \w+\(/m.test(head)) return 'python';
  const isJava =
    JAVA_METHOD.test(head) ||
    (/\bclass\s+\w+[^{;]{0,99}\{|\bvoid\s+main\b/.test(head) && !BOARD_LITERAL.test(head));
  return isJava ? 'java' : undefined;
}

export const looksLikeExercise = (text: string): boolean =>
  /^\s*\{\s*"format"\s*:\s*"gridwalk-exercise"/.test(text.slice(0, 200));
