import type { Exercise } from '../exercise.ts';
import { METHODS, OPTIONAL, TABLE_SUITE } from './cases.ts';
import { blameTable, judgeTable, refusesResize } from './judge.ts';
import { observeTable } from './observe.ts';
import { placeTable } from './place.ts';

export const TABLE: Exercise = {
  id: 'table',
  title: 'The Table class',
  statement: 'Write the class Table, which expands, shrinks, is searched from both ends, and prints itself.',
  suite: TABLE_SUITE,
  lesson: 'table',
  usesNeighbours: false,
  methods: METHODS,
  optional: OPTIONAL,
  judge: judgeTable,
  allows: refusesResize,
  blame: blameTable,
  observe: observeTable,
  place: placeTable,
};
