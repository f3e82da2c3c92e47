import java.util.*;
public class Table {
    private int[][] cells = null;
    private int nr, nc;
    public Table() { nr = nc = 0; }
    public Table(int n) {
        init(n, n);
    }
    void init(int r, int c) {
        nr = r;
        nc = c;
        cells = new int[r][c];
    }
    void rawOutput() {
        System.out.println("The table:");
        for (int i = 0; i < nr; i++) {
            for (int j = 0; j < nc; j++)
                System.out.print(cells[i][j] + "\t");
            System.out.println();
        }
    }
    void expand(int r, int c) {
        if (r < nr || c < nc) return;
        int[][] t = new int[r][];
        for (int i = 0; i < r; i++) {
            t[i] = new int[c];
            if (i < nr) System.arraycopy(cells[i], 0, t[i], 0, nc);
        }
        cells = t;
        nr = r; nc = c;
    }
    void shrink(int r, int c) {
        if (r >= nr || c >= nc) { System.out.println("Too big"); return; }
        int[][] t = new int[r][c];
        for (int i = 0; i < r; i++)
            System.arraycopy(cells[i], 0, t[i], 0, c);
        cells = t;
        nr = r;
        nc = c; // shrink
    }
    boolean searchFirst(int target) {
        System.out.println("Searching for " + target + " in " + nr + " rows");
        for (int i = 0; i < nr; i++)
            for (int j = 0; j < nc; j++)
                if (cells[i][j] == target) {
                    System.out.println("Value " + target + " at [" + i + "][" + j + "]");
                    return true;
                }
        System.out.println("no luck");
        return false;
    }
    boolean searchLast(int target) {
        for (int i = nr - 1; i >= 0; i--)
            for (int j = nc - 1; j >= 0; j--)
                if (cells[i][j] == target) {
                    System.out.println("Row: " + i + "\nColumn: " + j);
                    return true;
                }
        System.out.println("no luck");
        return false;
    }
    void prettyOutput() {
        String edge = "+";
        for (int j = 0; j < nc; j++) edge += "--";
        System.out.println(edge + "+");
        for (int i = 0; i < nr; i++) {
            System.out.print("|");
            for (int j = 0; j < nc; j++) {
                switch (cells[i][j]) {
                    case 0: System.out.print("  "); break;
                    case 1: System.out.print("* "); break;
                    default: System.out.print(". ");
                }
            }
            System.out.println("|");
        }
        System.out.println(edge + "+");
    }
    void makeBorder() {
        Arrays.fill(cells[0], 2);
        Arrays.fill(cells[nr - 1], 2);
        for (int i = 1; i < nr - 1; i++) {
            cells[i][0] = 2;
            cells[i][nc - 1] = 2;
        }
    }
}
