import { boardWith, type Board } from '../engine/board.ts';
import { nearestCell } from '../engine/geometry.ts';
import { findGroups } from '../engine/groups/label.ts';
import { uniformLines } from '../engine/lines.ts';
import { DEFAULT_ORDER, ORDERS } from '../engine/neighbours.ts';
import { finish, type Work } from '../engine/work.ts';
import { EXPORT_FORMS } from '../text/exportForms.ts';
import { printAnswer, printBoard, printGroups } from '../text/printGroups.ts';
import { printDigits, printSizePrompt, printUniform } from '../text/printLines.ts';
import { wholeText } from '../text/printout.ts';
import { boardFromSlashes } from '../text/rows.ts';
import { DEFAULT_SETTINGS, type LessonId } from '../text/settings.ts';
import { checking } from './check.ts';
import { GROUPS_MODELS } from './groups/models.ts';
import { LINES_MODELS } from './lines/models.ts';
import type { Model, Question } from './report.ts';
import { RIGHT, runScript, TABLE_MODELS } from './table/models.ts';

/** Every mistake is run on the board, and some print each cell thousands of times. */
export const MAX_SURVEYED_CELLS = 1024;

interface Kit {
  readonly models: readonly Model[];
  /** Together they catch every model; a test proves it. */
  readonly boards: readonly string[];
  expected(board: Board, question: Question): string;
}

const KITS: Record<LessonId, Kit> = {
  groups: {
    models: GROUPS_MODELS,
    boards: ['X_XX__X/X__X_XX/XXXX___/____X_X/X_X___X', '__XX/X___/X__X/_X_X/XX__/_X_X'],
    expected(board, { neighbours, asked }) {
      const groups = findGroups(board, neighbours);
      return wholeText(
        printBoard(board),
        printGroups(groups, DEFAULT_ORDER, 'sample'),
        printAnswer(groups, asked),
      );
    },
  },
  table: {
    models: TABLE_MODELS,
    boards: ['0101/0000/1010', '00/01/10/11'],
    expected: (board, { target }) => runScript(RIGHT, board, target),
  },
  lines: {
    models: LINES_MODELS,
    boards: ['110/010/111', '0001/0010/0100/1111', '000/101/110'],
    expected: (board) =>
      wholeText(printSizePrompt(board), printDigits(board), printUniform(board, uniformLines(board))),
  },
};

/** With 8 neighbours, stepping diagonally is right. */
export const modelsOf = (lesson: LessonId, { neighbours }: Question): Model[] =>
  KITS[lesson].models.filter(({ cause }) => neighbours === 4 || cause !== 'diagonal-neighbours');

/** Whether Check would call this mistake's output on the board wrong. */
export function catches(board: Board, model: Model, question: Question): boolean {
  const output = model.print(board, { ...question, asked: nearestCell(board, question.asked) });
  return finish(checking(output, { neighbours: question.neighbours, verdictOnly: true })).verdict === 'wrong';
}

export interface Survey {
  readonly caught: readonly Model[];
  readonly missed: readonly Model[];
}

export function* surveying(board: Board, lesson: LessonId, question: Question): Work<Survey> {
  const named = modelsOf(lesson, question).filter(({ name }) => name);
  const caught: Model[] = [];
  for (const [index, model] of named.entries()) {
    if (catches(board, model, question)) caught.push(model);
    yield index / named.length;
  }
  return { caught, missed: named.filter((model) => !caught.includes(model)) };
}

/** How many different texts the 24 orders of four neighbours give. */
export function textsByOrder(board: Board): number {
  const groups = findGroups(board, 4);
  return new Set(ORDERS.map((order) => wholeText(printGroups(groups, order, 'braces')))).size;
}

const MOST_CELLS_TRIED = 9;

/** Tries every board in order of size. Lines takes square ones only, as its assignment does. */
export function* findingSmallest(model: Model, lesson: LessonId, question: Question): Work<Board | null> {
  for (let cells = 1; cells <= MOST_CELLS_TRIED; cells++) {
    for (let rows = 1; rows <= cells; rows++) {
      const cols = cells / rows;
      if (!Number.isInteger(cols) || (lesson === 'lines' && rows !== cols)) continue;
      for (let pattern = 0; pattern < 2 ** cells; pattern++) {
        const board = boardWith({ rows, cols }, ({ col, row }) => (pattern >> (row * cols + col)) & 1);
        if (catches(board, model, question)) return board;
        yield cells / MOST_CELLS_TRIED;
      }
    }
  }
  return null;
}

export const testBoardsOf = (lesson: LessonId): Board[] => KITS[lesson].boards.map(boardFromSlashes);

/** The test boards ask what the assignments ask. */
export const usualQuestion = (neighbours: Question['neighbours']): Question => ({
  ...DEFAULT_SETTINGS,
  neighbours,
});

/** Each text prints its own board, so this one file holds the boards too. */
export const expectedOutput = (lesson: LessonId, question: Question): string =>
  testBoardsOf(lesson)
    .map((board, index) => `Test board ${index + 1}\n${KITS[lesson].expected(board, question)}`)
    .join('');

/** Runs a student's FindGroup on the test boards. */
export function mainJava({ asked: { col, row } }: Question): string {
  const strings = testBoardsOf('groups').map((board) =>
    wholeText(EXPORT_FORMS.string.print(board)).replace(/^.*\n|;\n$/g, ''),
  );
  return `// Compile this beside FindGroup.java, run it, and paste what it prints into Gridwalk's Check.
public class Main {
  static final String[] BOARDS = {
${strings.join(',\n\n')}
  };

  public static void main(String[] args) {
    for (int i = 0; i < BOARDS.length; i++) {
      System.out.println("Test board " + (i + 1));
      FindGroup finder = new FindGroup(BOARDS[i]);
      finder.printBoard();
      finder.printGroups();
      System.out.println("Number of groups is: " + finder.numGroups()
          + " and size of group at ${col},${row} is " + finder.sizeGroup(${col}, ${row}));
    }
  }
}
`;
}
