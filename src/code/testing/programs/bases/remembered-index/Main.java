public class Main {
  public static void main(String[] args) {
    Table t = new Table(4);
    t.randomize();
    t.expand(6, 6);
    t.makeBorder();
    t.prettyOutput();
    t.shrink(3, 3);
    t.searchFirst(1);
    t.searchLast(1);
  }
}
