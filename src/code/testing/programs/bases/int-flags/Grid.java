import java.util.Random;
import java.util.Scanner;

public class Grid {
    public static void main(String[] args) {
        System.out.print("Enter grid size: ");
        int n = new Scanner(System.in).nextInt();
        Random rand = new Random();
        int[][] g = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                g[r][c] = rand.nextInt(2);
                System.out.print(g[r][c]);
            }
            System.out.println();
        }
        for (int r = 0; r < n; r++) {
            boolean same = true;
            for (int c = 1; c < n; c++)
                if (g[r][c] != g[r][0]) same = false;
            if (same) System.out.println("Row[" + (r + 1) + "]: " + ("" + g[r][0]).repeat(n));
        }
        for (int c = 0; c < n; c++) {
            boolean same = true;
            for (int r = 1; r < n; r++)
                if (g[r][c] != g[r - 1][c]) same = false;
            if (same) System.out.println("col[" + (c + 1) + "]: " + ("" + g[0][c]).repeat(n));
        }
        boolean d1 = true, d2 = true;
        for (int d = 1; d < n; d++) {
            if (g[d][d] != g[0][0]) d1 = false;
            if (g[d][n - 1 - d] != g[0][n - 1]) d2 = false;
        }
        if (d1) System.out.println("Diagonal-Forward: " + ("" + g[0][0]).repeat(n));
        if (d2) System.out.println("Diagonal-Backward: " + ("" + g[0][n - 1]).repeat(n));
    }
}
