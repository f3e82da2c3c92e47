import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { toArrays } from '../engine/board.ts';
import { ORDERS } from '../engine/neighbours.ts';
import { FindGroup, printUniformLines, Table } from '../library/index.ts';
import { boards, side } from '../testing/boards.ts';
import { javaTest, runJava } from '../testing/java.ts';
import { DEFAULT_SETTINGS } from '../text/settings.ts';
import { coordinate } from '../text/words.ts';
import { ALGORITHMS, resizeGoal } from './algorithms.ts';

const samples = [
  ...fc.sample(boards({ rows: side(7), cols: side(7), twos: true }), 12),
  ...fc.sample(boards({ rows: fc.constant(3), cols: fc.constant(3) }), 12),
];
const fills = [...ORDERS.map((order) => ({ order })), { neighbours: 8 }];

/** The cells that the trace's fill is called with, in order. */
function callsOf(trace) {
  const steps = Array.from({ length: trace.length }, (_, index) => trace.at(index));
  const isCall = ({ listing, line }) => /addIfNew|return 0|= true/.test(listing[line]);
  return steps
    .filter(isCall)
    .map(({ current }) => coordinate(current))
    .join('');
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
  queue: (board, _, trace, options) => [
    'report(findGroups())',
    new FindGroup(board, options).numGroups(),
    trace.at(trace.length - 1).printed,
  ],
  'size-group': (board, { asked }, trace, options) => [
    `report(sizeGroup(${asked.col}, ${asked.row}))`,
    new FindGroup(board, options).sizeGroup(asked.col, asked.row),
    trace.visits.map((at) => `${coordinate(at)} `).join(''),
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

javaTest("the listings compile, and give the engine's results and the trace's calls", () => {
  const classes = [];
  const expected = [];
  for (const [id, { lesson, trace: traceOf }] of Object.entries(ALGORITHMS)) {
    for (const options of lesson === 'groups' ? fills : [{}]) {
      let listings;
      const statements = samples.map((board, index) => {
        const settings = {
          ...DEFAULT_SETTINGS,
          ...options,
          target: index % 4,
          asked: { col: index % board.cols, row: board.rows >> 1 },
        };
        const trace = traceOf(board, settings);
        const [call, result, printed] = RUNS[id](board, settings, trace, options);
        listings = trace.listings;
        expected.push(
          `${result}|${printed.replaceAll('\n', '\\n')}|${lesson === 'groups' ? callsOf(trace) : ''}`,
        );
        return `out.setLength(0); calls.setLength(0); load("${toArrays(board)
          .map((row) => row.join(''))
          .join('/')}"); ${call};`;
      });
      classes.push(
        `class Run${classes.length} extends Helpers {\n${listings.flat().join('\n')}\nvoid run() {\n${statements.join('\n')}\n}}`,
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
