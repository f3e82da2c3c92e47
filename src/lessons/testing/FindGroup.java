import java.util.*;

/** A student's solution. The system property "bug" puts one mistake into it. */
public class FindGroup {
  static final String BUG = System.getProperty("bug", "");
  private boolean[][] board, visited;
  private int height, width;

  public FindGroup(String s) {
    String[] lines = s.split("\n");
    height = lines.length;
    width = lines[0].length() - (BUG.equals("loses-column") ? 1 : 0);
    board = new boolean[height][width];
    visited = new boolean[height][width];
    for (int r = 0; r < height; r++)
      for (int c = 0; c < width; c++) board[r][c] = lines[r].charAt(c) == 'X';
  }

  public FindGroup(boolean[][] cells) {
    height = cells.length;
    width = cells[0].length;
    board = cells;
    visited = new boolean[height][width];
  }

  public void printBoard() {
    System.out.print("   ");
    for (int c = 0; c < width; c++) System.out.print(c % 10);
    System.out.println();
    for (int r = 0; r < height; r++) {
      System.out.print(r + ": ");
      for (boolean b : board[r]) System.out.print(b ? 'X' : '_');
      System.out.println();
    }
  }

  private void explore(int c, int r, List<String> found) {
    int low = BUG.equals("greater-than-zero") ? 1 : 0;
    int right = BUG.equals("board-length") ? board.length : BUG.equals("less-or-equal") ? width + 1 : width;
    if (c < low || r < low || c >= right || r >= height) return;
    if (!board[r][c] || visited[r][c]) return;
    if (!BUG.equals("marks-late")) visited[r][c] = true;
    found.add(BUG.equals("row-first") ? "(" + r + "," + c + ")" : "(" + c + "," + r + ")");
    explore(c, r + 1, found);
    if (!BUG.equals("no-up")) explore(c, r - 1, found);
    explore(c - 1, r, found);
    explore(c + 1, r, found);
    if (BUG.equals("three-by-three"))
      for (int dr = -1; dr <= 1; dr++) for (int dc = -1; dc <= 1; dc++) explore(c + dc, r + dr, found);
    visited[r][c] = true;
  }

  private void reset() {
    if (!BUG.equals("no-reset")) visited = new boolean[height][width];
  }

  private List<List<String>> groups() {
    reset();
    List<List<String>> all = new ArrayList<>();
    for (int r = 0; r < height; r++)
      for (int c = 0; c < width; c++)
        if (board[r][c] && !visited[r][c]) {
          List<String> found = new ArrayList<>();
          explore(c, r, found);
          all.add(found);
        }
    return all;
  }

  public int sizeGroup(int col, int row) {
    reset();
    List<String> found = new ArrayList<>();
    explore(col, row, found);
    return found.size();
  }

  public int numGroups() {
    return groups().size();
  }

  public void printGroups() {
    int n = 1;
    for (List<String> group : groups()) System.out.println("Group " + n++ + ": " + group);
  }
}
