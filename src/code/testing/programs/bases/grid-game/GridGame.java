import java.util.Random;
import java.util.Scanner;

public class GridGame {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        System.out.print("Enter grid size: ");
        int n = in.nextInt();
        int[][] grid = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                grid[r][c] = rand.nextInt(2);
                System.out.print(grid[r][c]);
            }
            System.out.println();
        }
        boolean same;
        for (int r = 0; r < n; r++) {
            same = true;
            for (int c = 1; c < n; c++) {
                if (grid[r][c] != grid[r][c - 1]) same = false;
            }
            if (same) System.out.println("Row[" + (r + 1) + "]: " + ("" + grid[r][0]).repeat(n));
        }
        for (int c = 0; c < n; c++) {
            same = true;
            for (int r = 1; r < n; r++) {
                if (grid[r][c] != grid[r - 1][c]) same = false;
            }
            if (same) System.out.println("col[" + (c + 1) + "]: " + ("" + grid[0][c]).repeat(n));
        }
        boolean d1 = true, d2 = true;
        for (int d = 0; d < n; d++) {
            if (grid[d][d] != grid[0][0]) d1 = false;
            if (grid[d][n - 1 - d] != grid[0][n - 1]) d2 = false;
        }
        if (d1) System.out.println("Diagonal-Forward: " + ("" + grid[0][0]).repeat(n));
        if (d2) System.out.println("Diagonal-Backward: " + ("" + grid[0][n - 1]).repeat(n));
    }
}
