public class Table
{
  protected int maze[][];
  protected int nR, nC;

  public Table(int n)
  {
    init(n, n);
  }

  public Table(int a, int b)
  {
    init(a, b);
  }

  public void init(int a, int b)
  {
    nR = a; nC = b;
    maze = new int[nR][nC];
  }

  public void randomize()
  {
    for (int k = 0; k < nR*nC; k++) maze[k/nC][k%nC] = (int)(Math.random()*2);
  }

  public void rawOutput()
  {
    for (int k = 0; k < nR*nC; k++)
      System.out.print(maze[k/nC][k%nC] + (k%nC == nC-1 ? "\n" : " "));
  }

  public void expand(int a, int b)
  {
    int keep[][] = maze;
    init(a, b);
    for (int i = 0; i < keep.length; i++) System.arraycopy(keep[i], 0, maze[i], 0, keep[i].length);
  }

  public void shrink(int a, int b)
  {
    System.out.println("shrinking now");
    int keep[][] = maze;
    init(a, b);
    for (int i = 0; i < a; i++) System.arraycopy(keep[i], 0, maze[i], 0, b);
  }

  public boolean searchFirst(int target)
  {
    int k = 0;
    while (k < nR*nC && maze[k/nC][k%nC] != target) k++;
    if (k == nR*nC) System.out.println("no such value in the maze");
    else System.out.println("Row: " + k/nC + " Col: " + k%nC);
    return k < nR*nC;
  }

  public boolean searchLast(int target)
  {
    int k = nR*nC - 1;
    while (k >= 0 && maze[k/nC][k%nC] != target) k--;
    if (k < 0) System.out.println("no such value in the maze");
    else System.out.println("Row: " + k/nC + " Col: " + k%nC);
    return k > 0;
  }

  public void prettyOutput()
  {
    String look[] = { "  ", "* ", ". " };
    for (int i = -1; i <= nR; i++)
    {
      boolean rim = i == -1 || i == nR;
      String s = rim ? "+" : "|";
      for (int j = 0; j < nC; j++) s += rim ? "--" : look[maze[i][j]];
      System.out.println(s + (rim ? "+" : "|"));
    }
  }

  public static void main(String args[])
  {
    Table t = new Table(4);
    t.randomize(); t.rawOutput();
    t.searchFirst(1); t.searchLast(1);
    t.shrink(2, 3); t.prettyOutput();
  }
}
