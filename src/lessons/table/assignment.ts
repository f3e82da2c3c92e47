import type { Assignment } from '../assignment.ts';
import type { TableFlaw } from './algorithm.ts';
import { MAKE_BORDER } from './border.ts';
import { judgeTables } from './judge/judge.ts';
import { speaksOfTables } from './judge/parse.ts';
import { TABLE, type TableOptions } from './lesson.ts';
import { TABLE_MISTAKES } from './mistakes.ts';
import { PRETTY_OUTPUT } from './pretty.ts';
import { tableOutput } from './program.ts';
import { askTable, askTableOnPaper } from './questions.ts';
import { resizeAlgorithm } from './resize.ts';
import { searchAlgorithm } from './search.ts';

export const TABLE_ASSIGNMENT: Assignment<TableOptions, TableFlaw> = {
  algorithms: {
    'search-first': searchAlgorithm('first'),
    'search-last': searchAlgorithm('last'),
    expand: resizeAlgorithm('expand'),
    shrink: resizeAlgorithm('shrink'),
    border: MAKE_BORDER,
    pretty: PRETTY_OUTPUT,
  },
  ask: askTable,
  askOnPaper: askTableOnPaper,
  mistakes: TABLE_MISTAKES,
  output: tableOutput,
  testBoards: ['0101/0000/1010', '00/01/10/11'],
  judge: {
    lesson: TABLE.id,
    expects:
      'a table followed by its pretty form, a changed table or a search message that says first or last',
    fallback: true,
    recognises: speaksOfTables,
    judge: judgeTables,
  },
};
