package lab2;

import java.util.Arrays;
import java.util.Random;

public class Table {
    int[][] maze;
    int rows, columns;

    public Table() { rows = 0; columns = 0; }

    public Table(int r, int c) { init(r, c); }

    public Table(int n) { init(n, n); }

    public void init(int r, int c) {
        rows = r;
        columns = c;
        maze = new int[r][c];
    }

    public void randomize(double p) {
        Random gen = new Random();
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < columns; j++)
                maze[i][j] = gen.nextDouble() < p ? 1 : 0;
    }

    public void rawOutput() {
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++)
                System.out.print(maze[i][j] + " ");
            System.out.println();
        }
    }

    public void expand(int newRows, int newCols) {
        int[][] temp = new int[newRows][newCols];
        for (int i = 0; i < rows; i++)
            System.arraycopy(maze[i], 0, temp[i], 0, columns);
        maze = temp;
        rows = newRows;
        columns = newCols;
    }

    public void shrink(int newRows, int newCols) {
        int[][] temp = new int[newRows][newCols];
        for (int i = 0; i < newRows; i++)
            System.arraycopy(maze[i], 0, temp[i], 0, newCols);
        maze = temp;
        rows = newRows;
        columns = newCols;
    }

    public boolean searchFirst(int target) {
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < columns; j++)
                if (maze[i][j] == target) {
                    System.out.println("Found " + target + " at row " + i + " and column " + j);
                    return true;
                }
        System.out.println("The value " + target + " is not there");
        return false;
    }

    public boolean searchLast(int target) {
        for (int i = rows - 1; i >= 0; i--)
            for (int j = columns - 1; j >= 0; j--)
                if (maze[i][j] == target) {
                    System.out.println("Found " + target + " at row " + i + " and column " + j);
                    return true;
                }
        System.out.println("The value " + target + " is not there");
        return false;
    }

    public void prettyOutput() {
        String edge = "+" + "--".repeat(columns) + "+";
        System.out.println(edge);
        for (int i = 0; i < rows; i++) {
            System.out.print("|");
            for (int j = 0; j < columns; j++) {
                if (maze[i][j] == 0) System.out.print("  ");
                else if (maze[i][j] == 1) System.out.print("* ");
                else System.out.print(". ");
            }
            System.out.println("|");
        }
        System.out.println(edge);
    }

    public void makeBorder() {
        Arrays.fill(maze[0], 2);
        Arrays.fill(maze[rows - 1], 2);
        for (int i = 1; i < rows - 1; i++) {
            maze[i][0] = 2;
            maze[i][columns - 1] = 2;
        }
    }

    public static void main(String[] args) {
        Table t = new Table(5);
        t.randomize(0.3);
        t.rawOutput();
        t.expand(7, 8);
        t.makeBorder();
        t.prettyOutput();
        t.shrink(4, 4);
        t.searchFirst(1);
        t.searchLast(1);
    }
}
