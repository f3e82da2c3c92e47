import java.awt.Point;
import java.util.*;

/** The fields and helper methods that the listings assume. */
class Helpers {
  int rows, cols;
  boolean[][] board, seen;
  int[][] table, grid;
  Queue<Point> queue = new ArrayDeque<>();
  StringBuilder out = new StringBuilder(), calls = new StringBuilder();

  /** Takes rows of digits separated by slashes. */
  void load(String text) {
    String[] lines = text.split("/");
    rows = lines.length;
    cols = lines[0].length();
    board = new boolean[rows][cols];
    seen = new boolean[rows][cols];
    table = grid = new int[rows][cols];
    for (int row = 0; row < rows; row++)
      for (int col = 0; col < cols; col++) {
        table[row][col] = lines[row].charAt(col) - '0';
        board[row][col] = table[row][col] == 1;
      }
  }

  /** Every call of a fill asks this first, so it records the sequence of calls. */
  boolean onBoard(int col, int row) {
    calls.append("(" + col + "," + row + ")");
    return col >= 0 && row >= 0 && col < cols && row < rows;
  }

  void addIfNew(int col, int row) {
    if (!onBoard(col, row) || !board[row][col] || seen[row][col]) return;
    seen[row][col] = true;
    printCell(col, row);
    queue.add(new Point(col, row));
  }

  void printCell(int col, int row) { out.append("(" + col + "," + row + ") "); }
  void printGroupStart(int count) { out.append("Group " + count + ": ("); }
  void printGroupEnd() { out.append(")\n"); }
  void printMissing(int target) { out.append(target + " is not in the table\n"); }
  void printRow(int number, int value) { printLine("Row[" + number + "]", value, cols); }
  void printColumn(int number, int value) { printLine("col[" + number + "]", value, rows); }
  void printDiagonal(String name, int value) { printLine("Diagonal-" + name, value, rows); }

  void printLine(String name, int value, int length) {
    out.append(name + ": " + ("" + value).repeat(length) + "\n");
  }

  void printFound(String end, int target, int row, int col) {
    out.append(end + " " + target + " found at row " + row + ", column " + col + "\n");
  }

  String tableText() { return Arrays.deepToString(table).replace(" ", ""); }

  void report(Object result) {
    System.out.println(result + "|" + out.toString().replace("\n", "\\n") + "|" + calls);
  }
}
