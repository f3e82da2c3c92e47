import java.util.*;

public class MatchingLines {
	static char[][] box;
	static int size;

	static void check(String name, int r, int c, int dr, int dc) {
		String s = "";
		for (int i = 0; i < size; i++)
			s += box[r + i * dr][c + i * dc];
		if (!s.contains("0") || !s.contains("1"))
			System.out.println(name + ": " + s);
	}

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.print("Enter grid size: ");
		size = Integer.parseInt(kb.nextLine().trim());
		box = new char[size][size];
		for (char[] row : box) {
			for (int i = 0; i < size; i++) row[i] = Math.random() < 0.5 ? '0' : '1';
			System.out.println(new String(row));
		}
		for (int i = 0; i < size; i++) check("Row[" + (i + 1) + "]", i, 0, 0, 1);
		for (int i = 0; i < size; i++) check("col[" + (i + 1) + "]", 0, i, 1, 0);
		check("Diagonal-Forward", 0, 0, 1, 1);
		check("Diagonal-Backward", 0, size - 1, 1, -1);
		kb.close();
	}
}
