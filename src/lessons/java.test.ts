import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { ORDERS } from '../engine/neighbours.ts';
import { boardFromSlashes } from '../formats/rows.ts';
import { coordinate } from '../formats/words.ts';
import { FindGroup, printUniformLines, Table } from '../library/index.ts';
import { eventsOf } from '../run/run.ts';
import { boards, side } from '../testing/boards.ts';
import { javaTest, runJava } from '../testing/java.ts';
import { ALGORITHMS, printedBy, replayWith } from '../testing/runs.ts';
import { mistakesWith } from './assignment.ts';
import { ASSIGNMENTS } from './assignments.ts';
import { GROUPS } from './groups/lesson.ts';
import { DEFAULT_OPTIONS } from './settings.ts';
import { resizeGoal } from './table/resize.ts';

const samples = [
  ...fc.sample(boards({ rows: side(7), cols: side(7), twos: true }), 12),
  ...fc.sample(boards({ rows: fc.constant(3), cols: fc.constant(3) }), 12),
];

const optionsFor = (board, index, more) => ({
  ...DEFAULT_OPTIONS,
  target: index % 4,
  asked: { col: index % board.cols, row: board.rows >> 1 },
  ...more,
});

const resizing = (method) => (board) =>
  `${method}(${Object.values(resizeGoal(board, method, null))}); return tableText();`;

/** For each algorithm with Java of its own, the statements that run it and return its result. */
const JAVA_CALLS = {
  'find-groups': () => 'return findGroups();',
  queue: () => 'return findGroups();',
  'size-group': (_, { asked }) => `return sizeGroup(${asked.col}, ${asked.row});`,
  'search-first': (_, { target }) => `return searchFirst(${target});`,
  'search-last': (_, { target }) => `return searchLast(${target});`,
  expand: resizing('expand'),
  shrink: resizing('shrink'),
  border: () => 'makeBorder(); return tableText();',
  pretty: () => 'prettyOutput(); return null;',
  lines: () =>
    'checkRows(); checkColumns(); if (rows == cols) { checkForward(); checkBackward(); } return null;',
};

/** Runs each program's listing on a real JDK. Gives, for each of its boards, the page's run beside what Java did. */
function runOnJdk(programs, tried) {
  const cases = [];
  const classes = programs.map(({ id, mistake, options: own }, number) => {
    let source;
    const statements = tried.flatMap((board, index) => {
      const options = optionsFor(board, index, own);
      const { run } = replayWith(id, board, options, mistake);
      source = run.source.join('\n');
      // Real Java would take as long as the run that was stopped, or far longer.
      if (run.ending === 'stopped') return [];
      cases.push({ id, name: `${id} ${mistake?.id} on board ${index}`, board, options, run });
      const rows = toArrays(board).map((row) => row.join(''));
      return `load("${rows.join('/')}"); ${mistake?.flaw.staleMarks ? 'markAll();' : ''} report(() -> { ${JAVA_CALLS[id](board, options)} });`;
    });
    const noted = source.replace(
      id === 'queue' ? /void addIfNew.*/ : /int fill\(.*/,
      '$& noteCall(col, row);',
    );
    return `class Run${number} extends Helpers {\n${noted}\nvoid run() {\n${statements.join('\n')}\n}}`;
  });
  const main = `import java.awt.Point; import java.util.*;
    public class Main { public static void main(String[] args) { ${classes.map((_, index) => `new Run${index}().run();`).join('')} } }
    ${classes.join('\n')}`;
  const helpers = readFileSync(new URL('testing/Helpers.java', import.meta.url), 'utf8');
  // Without the flag, Java drops the message of an exception that is thrown often.
  const [output] = runJava({ 'Main.java': main, 'Helpers.java': helpers }, [
    '-XX:-OmitStackTraceInFastThrow Main',
  ]);
  const lines = output.trimEnd().split('\n');
  expect(lines).toHaveLength(cases.length);
  return cases.map((each, index) => {
    const [, result, printed, calls] = /^([^|]*)\|(.*)\|([^|]*)$/.exec(lines[index]);
    return { ...each, java: { result, printed: printed.replaceAll('\\n', '\n'), calls } };
  });
}

/** The same three things, as the page's run has them. */
function shownBy(id, run) {
  const { boardAfter } = ALGORITHMS[id];
  const [thrown] = eventsOf(run, 'throw');
  const returned = () =>
    boardAfter ? JSON.stringify(toArrays(boardAfter(run))) : String(run.result ?? null);
  const calls = eventsOf(run, 'call').filter(({ method }) => id !== 'queue' || method === 'addIfNew');
  // The page also prints the table or the size that a method leaves, and puts spaces between cells, not after them.
  const printed = boardAfter
    ? ''
    : printedBy(run)
        .replace(/\n?size of.*\n/, '')
        .replace(/(\(-?\d+,-?\d+\))$/, '$1 ');
  return {
    result: thrown
      ? `java.lang.${thrown.exception}${thrown.message ? `: ${thrown.message}` : ''}`
      : returned(),
    printed: printed.replace(/\( \)$/gm, '()'),
    calls: calls.map(({ cell }) => coordinate(cell)).join(''),
  };
}

const searching =
  (method) =>
  (board, { target }) => {
    const { found, message } = Table.from(board)[method](target);
    return { result: String(found), printed: `${message}\n` };
  };
const changing = (method) => (board) => {
  const table = Table.from(board);
  table[method](...(method === 'makeBorder' ? [] : Object.values(resizeGoal(board, method, null))));
  return { result: JSON.stringify(table.toArray()), printed: '' };
};
const finderOf = (board, { neighbours, order }) =>
  new FindGroup(board, neighbours === 4 ? { order } : { neighbours });

/** What the library says that each algorithm must return and print. */
const BY_LIBRARY = {
  'find-groups': (...args) => ({
    result: String(finderOf(...args).numGroups()),
    printed: finderOf(...args).printGroups('sample'),
  }),
  queue: (...args) => ({ result: String(finderOf(...args).numGroups()) }),
  'size-group': (board, options) => ({
    result: String(finderOf(board, options).sizeGroup(options.asked.col, options.asked.row)),
  }),
  'search-first': searching('searchFirst'),
  'search-last': searching('searchLast'),
  expand: changing('expand'),
  shrink: changing('shrink'),
  border: changing('makeBorder'),
  pretty: (board) => ({ printed: Table.from(board).prettyOutput() }),
  lines: (board) => ({ result: 'null', printed: printUniformLines(board) }),
};

javaTest("the listings compile, and give the engine's results and the run's calls", () => {
  const fills = [...ORDERS.map((order) => ({ order })), { neighbours: 8 }];
  const programs = Object.keys(JAVA_CALLS).flatMap((id) =>
    (GROUPS.algorithms.includes(id) ? fills : [{}]).map((options) => ({ id, options })),
  );
  for (const { id, name, board, options, run, java } of runOnJdk(programs, samples)) {
    expect(java, name).toEqual(shownBy(id, run));
    expect(java, name).toMatchObject(BY_LIBRARY[id](board, options));
  }
});

javaTest("every mistake's listing compiles, and gives the run's calls, output and exception", () => {
  const programs = Object.entries(ASSIGNMENTS).flatMap(([lesson, { mistakes }]) =>
    (lesson === 'groups'
      ? [{ neighbours: 4 }, { neighbours: 4, order: 'LDRU' }, { neighbours: 8 }]
      : [{ neighbours: 4 }]
    ).flatMap((options) =>
      mistakesWith(mistakes, options).flatMap((mistake) =>
        mistake.algorithms.map((id) => ({ id, mistake, options })),
      ),
    ),
  );
  const tried = [
    GROUPS.samples[0].rows,
    '1',
    '111/111/101',
    '01/11/10/11',
    '0110/1101',
    '010/210/011/000',
    '101/010/101',
    '000/011/011',
  ];
  const cases = runOnJdk(programs, tried.map(boardFromSlashes));
  for (const { id, name, run, java } of cases) {
    const shown = shownBy(id, run);
    // The page shows only the first rounds of a recursion that never ends.
    const start = (text, part) =>
      shown.result.endsWith('StackOverflowError') ? text.slice(0, part.length) : text;
    expect(
      { ...java, printed: start(java.printed, shown.printed), calls: start(java.calls, shown.calls) },
      name,
    ).toEqual(shown);
  }
  const thrown = new Set(
    cases.flatMap(({ run }) => eventsOf(run, 'throw').map(({ exception }) => exception)),
  );
  expect([...thrown].sort()).toEqual(['ArrayIndexOutOfBoundsException', 'StackOverflowError']);
});
