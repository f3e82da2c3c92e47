package groups;

public class Main {
    public static void main(String[] args) {
        FindGroup g = new FindGroup("XX_X\n_X__\n___X");
        g.printBoard();
        g.printGroups();
        System.out.println("Number of groups is: " + g.numGroups());
    }
}
