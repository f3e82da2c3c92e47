public class Table {
	static int[][] maze;
	static int rows;
	static int columns;

	public Table(int rows, int columns) {
		init(rows, columns);
	}

	public Table(int n) {
		init(n, n);
	}

	public void init(int r, int c) {
		maze = new int[r][c];
		rows = r;
		columns = c;
	}

	public void rawOutput() {
		for (int i = 0; i < rows; i++) {
			for (int j = 0; j < columns; j++) {
				System.out.printf("%d ", maze[i][j]);
			}
			System.out.println();
		}
	}

	public void expand(int r, int c) {
		if (r < rows || c < columns) {
			System.out.println("Use shrink for that");
			return;
		}
		int[][] old = maze;
		init(r, c);
		for (int i = 0; i < old.length; i++) {
			System.arraycopy(old[i], 0, maze[i], 0, old[i].length);
		}
	}

	public void shrink(int r, int c) {
		if (r > rows || c > columns) {
			System.out.println("Use expand for that");
			return;
		}
		int[][] old = maze;
		init(r, c);
		for (int i = 1; i < r; i++) {
			System.arraycopy(old[i], 0, maze[i], 0, c);
		}
	}

	public boolean searchFirst(int target) {
		boolean found = false;
		outer:
		for (int i = 0; i < rows; i++) {
			for (int j = 0; j < columns; j++) {
				if (maze[i][j] == target) {
					System.out.println("maze[" + i + "][" + j + "] is the first " + target);
					found = true;
					break outer;
				}
			}
		}
		if (!found) System.out.println(target + " isn't in the maze");
		return found;
	}

	public boolean searchLast(int target) {
		for (int i = rows - 1; i > -1; i--) {
			for (int j = columns - 1; j > -1; j--) {
				if (maze[i][j] == target) {
					System.out.println("maze[" + i + "][" + j + "] is the last " + target);
					return true;
				}
			}
		}
		System.out.println(target + " isn't in the maze");
		return false;
	}

	public static void main(String[] args) {
		Table t = new Table(4);
		maze[1][2] = 1;
		t.expand(5, 6);
		t.shrink(3, 3);
		t.rawOutput();
		t.searchFirst(1);
		t.searchLast(1);
	}
}
