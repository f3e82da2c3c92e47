import type { Board } from '../../engine/board.ts';
import { nearestCell, samePosition, type Position } from '../../engine/geometry.ts';
import { findGroups } from '../../engine/groups/label.ts';
import { search } from '../../engine/table.ts';
import { spellRow, wholeText } from '../../formats/printout.ts';
import type { GroupsOptions } from './lesson.ts';
import { printAnswer, printBoard, printGroups } from './print.ts';

// Main.java, which runs a student's FindGroup on some boards, and what it prints if the class is right.

const rowsOf = (board: Board): string =>
  Array.from({ length: board.rows }, (_, row) => spellRow(board, row, ['_', 'X', '_'])).join('/');

/** The cells whose size is asked: the usual one, an empty one, and the last occupied one. */
function askedOn(board: Board, asked: Position): Position[] {
  const cells = [nearestCell(board, asked), search(board, 'first', 0), search(board, 'last', 1)].filter(
    (at) => at !== null,
  );
  return cells.filter((at, index) => cells.findIndex((other) => samePosition(other, at)) === index);
}

export function testOutput(
  boards: readonly Board[],
  { neighbours, order, style, asked }: GroupsOptions,
): string {
  const texts = boards.flatMap((board, index) => {
    const groups = findGroups(board, neighbours);
    const answers = wholeText(
      printBoard(board),
      printGroups(groups, order, style),
      ...askedOn(board, asked).map((at) => printAnswer(groups, at)),
    );
    return [
      `Test board ${index + 1}\n`,
      ...['String', 'boolean[][]'].map((form) => `Given as ${form}: ${rowsOf(board)}\n${answers}`),
    ];
  });
  return texts.join('');
}

export function mainJava(boards: readonly Board[], { asked }: GroupsOptions): string {
  const tests = boards.map((board, index) => {
    const cells = askedOn(board, asked).map(({ col, row }) => `{${col}, ${row}}`);
    return `    test(${index + 1}, "${rowsOf(board)}", new int[][] {${cells.join(', ')}});`;
  });
  return `// Compile this beside FindGroup.java, run it, and paste what it prints into Gridwalk's Check.
public class Main {
  public static void main(String[] args) {
${tests.join('\n')}
  }

  /** Tries both constructors. The rows are separated by slashes, and each asked cell is {column, row}. */
  static void test(int number, String rows, int[][] asked) {
    System.out.println("Test board " + number);
    System.out.println("Given as String: " + rows);
    print(new FindGroup(rows.replace('/', '\\n')), asked);

    String[] lines = rows.split("/");
    boolean[][] cells = new boolean[lines.length][lines[0].length()];
    for (int row = 0; row < cells.length; row++)
      for (int col = 0; col < cells[row].length; col++) cells[row][col] = lines[row].charAt(col) == 'X';
    System.out.println("Given as boolean[][]: " + rows);
    print(new FindGroup(cells), asked);
  }

  static void print(FindGroup finder, int[][] asked) {
    finder.printBoard();
    finder.printGroups();
    for (int[] at : asked)
      System.out.println("Number of groups is: " + finder.numGroups()
          + " and size of group at " + at[0] + "," + at[1] + " is " + finder.sizeGroup(at[0], at[1]));
  }
}
`;
}
