import java.util.*;

public class Table {
  private int[][] maze;

  public Table(int n) { this(n, n); }
  public Table(int r, int c) { init(r, c); }

  public void init(int r, int c) { maze = new int[r][c]; }

  public void randomize() {
    for (int[] row : maze)
      for (int c = 0; c < row.length; c++) row[c] = (int) (Math.random() * 2);
  }

  public void rawOutput() {
    for (int[] row : maze) System.out.println(Arrays.toString(row).replaceAll("[\\[\\],]", ""));
  }

  private void resize(int r, int c) {
    int[][] old = maze;
    init(r, c);
    for (int i = 0; i < Math.min(r, old.length); i++) maze[i] = Arrays.copyOf(old[i], c);
  }

  public void expand(int r, int c) { resize(r, c); }
  public void shrink(int r, int c) { resize(r, c); }

  private boolean report(String which, int r, int c) {
    if (r == -1) {
      System.out.println("Sorry, no match in the maze.");
      return false;
    }
    System.out.println(which + " occurrence: (" + r + ", " + c + ")");
    return true;
  }

  public boolean searchFirst(int target) {
    int fr = -1, fc = -1;
    for (int r = 0; r < maze.length && fr == -1; r++) {
      for (int c = 0; c < maze[r].length; c++) {
        if (maze[r][c] == target) {
          fr = r;
          fc = c;
          break;
        }
      }
    }
    return report("First", fr, fc);
  }

  public boolean searchLast(int target) {
    int fr = -1, fc = -1;
    for (int r = 0; r < maze.length; r++) {
      for (int c = 0; c < maze[r].length; c++) {
        if (maze[r][c] == target) {
          fr = r;
          fc = c;
        }
      }
    }
    return report("Last", fr, fc);
  }

  private void bar() {
    System.out.print("+");
    for (int c = 0; c < maze[0].length; c++) System.out.print("--");
    System.out.println("+");
  }

  public void prettyOutput() {
    bar();
    for (int[] row : maze) {
      System.out.print("|");
      for (int v : row) {
        switch (v) {
          case 1: System.out.print("* "); break;
          case 2: System.out.print(". "); break;
          default: System.out.print("  ");
        }
      }
      System.out.println("|");
    }
    bar();
  }

  public void makeBorder() {
    Arrays.fill(maze[0], 2);
    Arrays.fill(maze[maze.length - 1], 2);
    for (int[] row : maze) row[0] = row[row.length - 1] = 2;
  }
}
