// Small right programs for the four function exercises. Tests edit them.

export const SINK = `
    void sink(char[][] g, int r, int c) {
        if (r < 0 || c < 0 || r >= g.length || c >= g[0].length || g[r][c] != '1') return;
        g[r][c] = '0';
        sink(g, r - 1, c);
        sink(g, r + 1, c);
        sink(g, r, c - 1);
        sink(g, r, c + 1);
    }`;

export const COUNTING = `class Solution {
    int numIslands(char[][] g) {
        int total = 0;
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g[0].length; c++)
                if (g[r][c] == '1') {
                    total++;
                    sink(g, r, c);
                }
        return total;
    }
${SINK}
}
`;

export const MEASURING = `class Areas {
    static int biggest(int[][] g) {
        int best = 0;
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g[0].length; c++) best = Math.max(best, area(g, r, c));
        return best;
    }

    static int area(int[][] g, int r, int c) {
        if (r < 0 || c < 0 || r >= g.length || c >= g[0].length || g[r][c] != 1) return 0;
        g[r][c] = 0;
        return 1 + area(g, r - 1, c) + area(g, r + 1, c) + area(g, r, c - 1) + area(g, r, c + 1);
    }
}
`;

export const SIZING = `class Blob {
    static final int ROWS = 2, COLS = 2;
    static int[][] cells = {{1, 0}, {0, 1}};
    static boolean[][] seen = new boolean[ROWS][COLS];

    static int size(int r, int c) {
        if (r < 0 || c < 0 || r >= ROWS || c >= COLS || cells[r][c] != 1 || seen[r][c]) return 0;
        seen[r][c] = true;
        return 1 + size(r - 1, c) + size(r + 1, c) + size(r, c - 1) + size(r, c + 1);
    }
}
`;

export const FILLING = `class Bucket {
    int[][] floodFill(int[][] image, int r, int c, int colour) {
        if (image[r][c] != colour) spread(image, r, c, image[r][c], colour);
        return image;
    }

    void spread(int[][] image, int r, int c, int from, int to) {
        if (r < 0 || c < 0 || r >= image.length || c >= image[0].length || image[r][c] != from) return;
        image[r][c] = to;
        spread(image, r - 1, c, from, to);
        spread(image, r + 1, c, from, to);
        spread(image, r, c - 1, from, to);
        spread(image, r, c + 1, from, to);
    }
}
`;

export const PERIMETER = `class Fence {
    static int perimeter(int[][] g) {
        int sides = 0;
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g[0].length; c++) {
                if (g[r][c] == 0) continue;
                sides += 4;
                if (r > 0 && g[r - 1][c] == 1) sides -= 2;
                if (c > 0 && g[r][c - 1] == 1) sides -= 2;
            }
        return sides;
    }
}
`;
