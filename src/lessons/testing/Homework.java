import java.util.*;

/** A student's Table and Lines programs. The system property "bug" puts one mistake into them. */
public class Homework {
  static final String BUG = System.getProperty("bug", "");
  static int[][] maze = {{0, 0, 1, 0}, {1, 0, 0, 1}, {0, 1, 0, 0}};

  static void rawOutput() {
    for (int[] row : maze) {
      for (int value : row) System.out.print(value + " ");
      System.out.println();
    }
  }

  static void prettyOutput() {
    String edge = "+" + "--".repeat(maze[0].length) + "+";
    System.out.println(edge);
    for (int[] row : maze) {
      System.out.print("|");
      for (int value : row) System.out.print(value == 1 ? "* " : value == 2 ? ". " : BUG.equals("hint") ? " " : "  ");
      System.out.println("|");
    }
    System.out.println(edge);
  }

  static void searchFirst(int target) {
    for (int i = 0; i < maze.length; i++)
      for (int j = 0; j < maze[i].length; j++)
        if (maze[i][j] == target) {
          System.out.println("The first occurrence of " + target + " is at (" + i + ", " + j + ").");
          if (BUG.equals("break")) break;
          return;
        }
  }

  static void table() {
    System.out.println("Original maze:");
    rawOutput();
    searchFirst(1);
    int[][] bigger = new int[5][6];
    if (!BUG.equals("no-copy"))
      for (int i = 0; i < maze.length; i++) System.arraycopy(maze[i], 0, bigger[i], 0, maze[i].length);
    maze = bigger;
    System.out.println("\nAfter expanding:");
    rawOutput();
    Arrays.fill(maze[0], 2);
    Arrays.fill(maze[4], 2);
    for (int i = 1; i < 4; i++) {
      maze[i][0] = 2;
      if (!BUG.equals("left-only")) maze[i][5] = 2;
    }
    prettyOutput();
  }

  static void report(String name, String digits) {
    if (digits.equals("111") || (digits.equals("000") && !BUG.equals("ones"))) System.out.println(name + ": " + digits);
  }

  static void lines() {
    String[] grid = {"000", "010", "111"};
    // Input is piped, so the size is not echoed and the first row follows the prompt.
    System.out.print("Enter grid size: ");
    for (String row : grid) System.out.println(row);
    int base = BUG.equals("index") ? 0 : 1;
    for (int i = 0; i < 3; i++) {
      report("row[" + (i + base) + "]", grid[i]);
      report("col[" + (i + base) + "]", "" + grid[0].charAt(i) + grid[1].charAt(i) + grid[2].charAt(i));
    }
  }

  public static void main(String[] args) {
    if (args[0].equals("table")) table();
    else lines();
  }
}
