import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { checkOutput } from '../library/index.ts';
import { javaTest, runJava } from '../testing/java.ts';
import { mainJava } from './groups/testProgram.ts';
import { DEFAULT_OPTIONS } from './settings.ts';
import { testBoardsOf } from './testBoards.ts';

const source = (name) => readFileSync(new URL(`testing/${name}`, import.meta.url), 'utf8');

const PROGRAMS = [
  ['Main', null],
  ['-Dbug=three-by-three Main', 'diagonal-neighbours'],
  ['-Dbug=no-up Main', 'missing-direction'],
  ['-Dbug=greater-than-zero Main', 'skips-first-edge'],
  ['-Dbug=board-length Main', 'assumes-square'],
  ['-Dbug=row-first Main', 'swapped-coordinates'],
  ['-Dbug=loses-column Main', 'no cause'],
  ['-Dbug=no-reset Main', 'marks-not-cleared'],
  ['-Dbug=marks-late Main', 'stack-overflow'],
  ['-Dbug=less-or-equal Main', 'index-out-of-bounds'],
  ['Homework table', null],
  ['-Dbug=hint Homework table', 'one-space-for-empty'],
  ['-Dbug=break Homework table', 'break-inner-loop'],
  // Pasted text cannot show what became of a table. Running the code does.
  ['-Dbug=no-copy Homework table', null],
  ['-Dbug=left-only Homework table', 'border-incomplete'],
  ['Homework lines', null],
  ['-Dbug=ones Homework lines', 'ones-only'],
  ['-Dbug=index Homework lines', 'zero-based'],
];

javaTest('real Java programs, right and wrong, get their verdict and cause', () => {
  const files = {
    'Main.java': mainJava(testBoardsOf('groups'), DEFAULT_OPTIONS),
    'FindGroup.java': source('FindGroup.java'),
    'Homework.java': source('Homework.java'),
  };
  const outputs = runJava(
    files,
    PROGRAMS.map(([command]) => command),
  );
  const results = PROGRAMS.map(([command], index) => {
    const { verdict, causes } = checkOutput(`sam@lab:~/hw$ java ${command}\n${outputs[index]}sam@lab:~/hw$ `);
    return [command, verdict, causes];
  });
  expect(results).toEqual(
    PROGRAMS.map(([command, cause]) =>
      cause
        ? [command, 'wrong', cause === 'no cause' ? [] : expect.arrayContaining([cause])]
        : [command, 'equivalent', []],
    ),
  );
});
