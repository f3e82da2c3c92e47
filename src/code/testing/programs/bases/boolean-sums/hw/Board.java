package hw;

class Board {
    private final boolean[][] on;
    private final int n;

    Board(int n) {
        this.n = n;
        on = new boolean[n][n];
        java.util.Random dice = new java.util.Random();
        for (int i = 0; i < n * n; i++) on[i / n][i % n] = dice.nextBoolean();
    }

    void show() {
        for (boolean[] row : on) {
            for (boolean b : row) System.out.print(b ? 1 : 0);
            System.out.println();
        }
    }

    private boolean full(int sum) { return sum == 0 || sum == n; }

    private String text(int sum) { return (sum == 0 ? "0" : "1").repeat(n); }

    void straights() {
        int[] across = new int[n], down = new int[n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (on[i][j]) { across[i]++; down[j]++; }
        for (int i = 0; i < n; i++)
            if (full(across[i])) System.out.println("Row[" + (i + 1) + "]: " + text(across[i]));
        for (int j = 0; j < n; j++)
            if (full(down[j])) System.out.println("col[" + (j + 1) + "]: " + text(down[j]));
    }

    void diagonals() {
        int a = 0, b = 0;
        for (int i = 0; i < n; i++) {
            if (on[i][i]) a++;
            if (on[i][n - i - 1]) b++;
        }
        if (full(a)) System.out.println("Diagonal-Forward: " + text(a));
        else if (full(b)) System.out.println("Diagonal-Backward: " + text(b));
    }
}
