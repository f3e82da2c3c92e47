package lab2;

public class Main {
	public static void main(String[] args) {
		Table t = new Table(4);
		t.randomize();
		t.searchFirst(1);
		t.searchLast(1);
		t.shrink(3, 3);
		t.prettyOutput();
	}
}
