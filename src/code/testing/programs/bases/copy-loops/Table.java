/* HW 2 */
public class Table
{
    protected int nR;
    protected int nC;
    protected int tbl[][];

    Table(int a, int b) { init(a, b); }
    public Table(int n) { init(n, n); }

    public void init(int a, int b)
    {
        nR = a;  nC = b;
        tbl = new int[a][b];
    }
    public void rawOutput()
    {
        for (int a = 0; a < nR; a++) {
            String s = "";
            for (int b = 0; b < nC; b++) s += tbl[a][b] + " ";
            System.out.println(s.trim());
        }
    }
    public void expand(int a, int b)
    {
        int big[][] = new int[a][b];
        for (int x = 0; x < nR; x++)
            for (int y = 0; y < nC; y++) big[x][y] = tbl[x][y];
        tbl = big;  nR = a;  nC = b;
    }
    public void shrink(int a, int b)
    {
        int small[][] = new int[a][b];
        for (int x = 0; x < a; x++)
            for (int y = 0; y < b; y++) small[x][y] = tbl[x][y];
        tbl = small;  nR = a;  nC = b;
    }
    public boolean searchFirst(int target)
    {
        int k = 0;
        while (k < nR * nC && tbl[k / nC][k % nC] != target) k++;
        if (k == nR * nC) { System.out.println("Could not find " + target); return false; }
        System.out.println("Row: " + k / nC + "  Col: " + k % nC);
        return true;
    }
    public boolean searchLast(int target)
    {
        int k = nR * nC - 1;
        while (k >= 0 && tbl[k / nC][k % nC] != target) k--;
        if (k < 0) { System.out.println("Could not find " + target); return false; }
        System.out.println("Row: " + k / nC + "  Col: " + k % nC);
        return true;
    }
    public void makeBorder()
    {
        java.util.Arrays.fill(tbl[0], 2);
        java.util.Arrays.fill(tbl[nR - 1], 2);
        for (int x = 1; x < nR - 1; x++) {
            tbl[x][0] = 2;
            tbl[x][nC - 1] = 2;
        }
    }
    public static void main(String args[])
    {
        Table T = new Table(5);
        T.expand(6, 7);  T.makeBorder();  T.rawOutput();
        T.shrink(3, 3);  T.rawOutput();
        T.searchFirst(1);  T.searchLast(1);
    }
}
