package lab2;

import java.util.*;

public class Table {
	private int[][] maze;
	private static Random rng = new Random();

	public Table(int n) {
		init(n, n);
	}

	public void init(int h, int w) {
		maze = new int[h][w];
	}

	public void randomize() {
		for (int[] row : maze)
			for (int k = 0; k < row.length; k++) row[k] = rng.nextInt(2);
	}

	private void resize(int h, int w) {
		int[][] old = maze;
		init(h, w);
		for (int k = 0; k < Math.min(h, old.length); k++)
			maze[k] = Arrays.copyOf(old[k], w);
	}

	public void expand(int h, int w) { resize(h, w); }

	public void shrink(int h, int w) { resize(h, w); }

	public void rawOutput() {
		for (int[] row : maze)
			System.out.println(Arrays.toString(row).replaceAll("[\\[\\],]", ""));
	}

	public boolean searchFirst(int target) {
		int y = -1, x = -1;
		for (int r = 0; r < maze.length && y < 0; r++) {
			for (int c = 0; c < maze[r].length; c++) {
				if (maze[r][c] == target) {
					y = r;
					x = c;
					break;
				}
			}
		}
		return report("first", target, y, x);
	}

	public boolean searchLast(int target) {
		int y = -1, x = -1;
		for (int r = 0; r < maze.length; r++)
			for (int c = 0; c < maze[r].length; c++)
				if (maze[r][c] == target) { y = r; x = c; }
		return report("last", target, y, x);
	}

	private boolean report(String which, int target, int y, int x) {
		if (y < 0) {
			System.out.println("Sorry, " + target + " isn't there.");
			return false;
		}
		System.out.printf("The %s %d is at (%d, %d)%n", which, target, y, x);
		return true;
	}

	public void prettyOutput() {
		bar();
		for (int[] row : maze) {
			System.out.print('|');
			for (int v : row) {
				switch (v) {
				case 1: System.out.print("* "); break;
				case 2: System.out.print(". "); break;
				default: System.out.print("  ");
				}
			}
			System.out.println('|');
		}
		bar();
	}

	private void bar() {
		System.out.println("+" + "--".repeat(maze[0].length) + "+");
	}

	public void makeBorder() {
		for (int[] row : maze) row[0] = row[row.length - 1] = 2;
		Arrays.fill(maze[0], 2);
		Arrays.fill(maze[maze.length - 1], 2);
	}
}
