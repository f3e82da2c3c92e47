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
    out.setLength(0);
    calls.setLength(0);
    queue.clear();
    seen = new boolean[rows][cols];
    table = grid = new int[rows][cols];
    for (int row = 0; row < rows; row++)
      for (int col = 0; col < cols; col++) {
        table[row][col] = lines[row].charAt(col) - '0';
        board[row][col] = table[row][col] == 1;
      }
  }

  boolean onBoard(int col, int row) { return col >= 0 && row >= 0 && col < cols && row < rows; }

  /** The test puts this at the start of the method that a fill calls for each cell. */
  void noteCall(int col, int row) { calls.append("(" + col + "," + row + ")"); }

  /** Leaves the marks as an earlier scan would. */
  void markAll() { for (int row = 0; row < rows; row++) seen[row] = board[row].clone(); }

  void print(String text) { out.append(text); }
  void printEdge(int cells) { out.append("+" + "--".repeat(cells) + "+\n"); }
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

  /** Prints the result or the exception, the output and the calls, on one line. */
  void report(java.util.function.Supplier<Object> method) {
    Object result;
    try {
      result = method.get();
    } catch (StackOverflowError | RuntimeException thrown) {
      result = thrown;
    }
    System.out.println(result + "|" + out.toString().replace("\n", "\\n") + "|" + calls);
  }
}
