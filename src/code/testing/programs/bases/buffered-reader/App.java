import java.io.*;
import java.util.concurrent.ThreadLocalRandom;
public class App {
    static int n;
    static char[][] g;
    static boolean same(String s) {
        for (int i = 1; i < s.length(); i++) {
            if (s.charAt(i) != s.charAt(0)) return false;
        }
        return true;
    }
    public static void main(String[] a) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Size of the grid (2-20)? ");
        n = Integer.parseInt(in.readLine().trim());
        if (n < 2) { System.out.println("Too small"); System.exit(1); }
        g = new char[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                g[r][c] = (char) ('0' + ThreadLocalRandom.current().nextInt(0, 2));
                System.out.print(g[r][c] + " ");
            }
            System.out.println();
        }
        for (int r = 0; r < n; r++) {
            String s = new String(g[r]);
            if (same(s)) System.out.println("Row[" + (r + 1) + "]: " + s);
        }
        for (int c = 0; c < n; c++) {
            String s = "";
            for (int r = 0; r < n; r++) s += g[r][c];
            if (same(s)) System.out.println("col[" + (c + 1) + "]: " + s);
        }
        String d = "", e = "";
        for (int i = 0; i < n; i++) {
            d += g[i][i];
            e += g[i][n - 1 - i];
        }
        if (same(d)) System.out.println("Diagonal-Forward: " + d);
        if (same(e)) System.out.println("Diagonal-Backward: " + e);
        System.out.print("Again? ");
        in.readLine();
    }
}
