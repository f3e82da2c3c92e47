package hw;

class Board {
  char[][] g;

  Board(int size) {
    g = new char[size][size];
    for (char[] row : g)
      for (int i = 0; i < size; i++) row[i] = Math.random() < 0.5 ? '0' : '1';
  }

  void show() {
    for (char[] row : g) System.out.println(row);
  }

  String walk(int r, int c, int dr, int dc) {
    String s = "";
    for (int i = 0; i < g.length; i++) s += g[r + i * dr][c + i * dc];
    return s;
  }

  void tell(String name, String s) {
    if (!s.contains("0") || !s.contains("1")) System.out.println(name + ": " + s);
  }

  void check() {
    for (int i = 0; i < g.length; i++) tell("Row[" + (i + 1) + "]", walk(i, 0, 0, 1));
    for (int i = 0; i < g.length; i++) tell("col[" + (i + 1) + "]", walk(0, i, 1, 0));
    tell("Diagonal-Forward", walk(0, 0, 1, 1));
    tell("Diagonal-Backward", walk(0, g.length - 1, 1, -1));
  }
}
