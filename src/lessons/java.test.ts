import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { ORDERS } from '../engine/neighbours.ts';
import { coordinate } from '../formats/words.ts';
import { FindGroup, printUniformLines, Table } from '../library/index.ts';
import { eventsOf } from '../run/events.ts';
import { boards, side } from '../testing/boards.ts';
import { javaTest, runJava } from '../testing/java.ts';
import { ALGORITHMS, printedBy, replayWith } from '../testing/runs.ts';
import { GROUPS } from './groups/lesson.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { resizeGoal } from './table/resize.ts';

const samples = [
  ...fc.sample(boards({ rows: side(7), cols: side(7), twos: true }), 12),
  ...fc.sample(boards({ rows: fc.constant(3), cols: fc.constant(3) }), 12),
];
const fills = [...ORDERS.map((order) => ({ order })), { neighbours: 8 }];

/** The cells that the fill is called with, or that the queue's fill tries to add, in order. */
function callsOf(id, run) {
  const tried = eventsOf(run, 'step').filter(({ line }) => run.source[line].includes('addIfNew'));
  return (id === 'queue' ? tried : eventsOf(run, 'call')).map(({ cell }) => coordinate(cell)).join('');
}

// For each algorithm: the Java that runs it, and what the library says it must return and print.
const search =
  (method) =>
  (board, { target }) => {
    const { found, message } = Table.from(board)[method](target);
    return [`report(${method}(${target}))`, found, `${message}\n`];
  };
const change = (method) => (board) => {
  const sides = method === 'makeBorder' ? [] : Object.values(resizeGoal(board, method, null));
  const table = Table.from(board);
  table[method](...sides);
  return [`${method}(${sides}); report(tableText())`, JSON.stringify(table.toArray()), ''];
};
const RUNS = {
  'find-groups': (board, _, __, options) => {
    const finder = new FindGroup(board, options);
    return ['report(findGroups())', finder.numGroups(), finder.printGroups('sample')];
  },
  queue: (board, _, run, options) => [
    'report(findGroups())',
    new FindGroup(board, options).numGroups(),
    printedBy(run),
  ],
  'size-group': (board, { asked }, run, options) => [
    `report(sizeGroup(${asked.col}, ${asked.row}))`,
    new FindGroup(board, options).sizeGroup(asked.col, asked.row),
    eventsOf(run, 'visit')
      .map(({ cell }) => `${coordinate(cell)} `)
      .join(''),
  ],
  'search-first': search('searchFirst'),
  'search-last': search('searchLast'),
  expand: change('expand'),
  shrink: change('shrink'),
  border: change('makeBorder'),
  lines: (board) => [
    'checkRows(); checkColumns(); if (rows == cols) { checkForward(); checkBackward(); } report(null)',
    null,
    printUniformLines(board),
  ],
};

javaTest("the listings compile, and give the engine's results and the run's calls", () => {
  const classes = [];
  const expected = [];
  for (const id of Object.keys(ALGORITHMS)) {
    for (const options of GROUPS.algorithms.includes(id) ? fills : [{}]) {
      let listings;
      const statements = samples.map((board, index) => {
        const settings = {
          ...DEFAULT_SETTINGS,
          ...options,
          target: index % 4,
          asked: { col: index % board.cols, row: board.rows >> 1 },
        };
        const { run } = replayWith(id, board, settings);
        const [call, result, printed] = RUNS[id](board, settings, run, options);
        listings = run.source;
        expected.push(`${result}|${printed.replaceAll('\n', '\\n')}|${callsOf(id, run)}`);
        return `out.setLength(0); calls.setLength(0); load("${toArrays(board)
          .map((row) => row.join(''))
          .join('/')}"); ${call};`;
      });
      classes.push(
        `class Run${classes.length} extends Helpers {\n${listings.join('\n')}\nvoid run() {\n${statements.join('\n')}\n}}`,
      );
    }
  }
  const main = `import java.awt.Point; import java.util.*;
    public class Main { public static void main(String[] args) { ${classes.map((_, index) => `new Run${index}().run();`).join('')} } }
    ${classes.join('\n')}`;
  const helpers = readFileSync(new URL('testing/Helpers.java', import.meta.url), 'utf8');
  const [output] = runJava({ 'Main.java': main, 'Helpers.java': helpers });
  expect(output.trimEnd().split('\n')).toEqual(expected);
});
