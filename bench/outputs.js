// Program outputs of up to 16 MB, in the shapes that cost Check the most.
import { FindGroup, printUniformLines, Table } from '../lib/library/index.js';

function table(side, density) {
  const made = new Table(side);
  made.randomize(density, 1);
  return made;
}

function groupsRun(side, density) {
  const finder = new FindGroup(table(side, density).toArray());
  const answer = `Number of groups is: ${finder.numGroups()} and size of group at 3,0 is ${finder.sizeGroup(3, 0)}\n`;
  return finder.printBoard() + finder.printGroups() + answer;
}

function tableRun(side, spoil) {
  const made = table(side, 0.5);
  const start = made.rawOutput() + made.prettyOutput();
  made.makeBorder();
  return `${start}With a border:\n${spoil(made.rawOutput())}`;
}

function linesRun(side, density) {
  const rows = table(side, density).toArray();
  return `Enter grid size: ${side}\n${rows.map((row) => `${row.join('')}\n`).join('')}${printUniformLines(rows)}`;
}

export const OUTPUTS = {
  'many small groups': () => groupsRun(1500, 0.3),
  'one group of a million cells': () => groupsRun(1100, 1),
  'a wrong count on a large board': () => groupsRun(720, 1).replace('groups is: 1', 'groups is: 2'),
  'a wrong count, with causes tried': () =>
    groupsRun(100, 1).replace('groups is: 1', 'groups is: 2').repeat(3),
  'a large, nearly empty board': () => groupsRun(3900, 0.0005),
  'large tables': () => tableRun(1600, (text) => text),
  'large tables, the last wrong': () => tableRun(1600, (text) => text.replace('2', '0')),
  'a large grid with no uniform line': () => linesRun(3900, 0.5),
  'a grid of uniform lines': () => linesRun(2200, 1),
  'an endless loop': () => 'Group 1: {(0,0)}\n'.repeat(900_000),
  'lines of debugging': () => 'visiting a cell\n'.repeat(900_000),
};
