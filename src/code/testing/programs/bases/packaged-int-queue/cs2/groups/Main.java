package cs2.groups;

public class Main {
    public static void main(String[] args) {
        FindGroup f = new FindGroup("XX_X\n_X_X\n_XXX\n____");
        f.printBoard();
        f.printGroups();
        System.out.println("Number of groups is: " + f.numGroups() + " and size of group at 3,0 is " + f.sizeGroup(3, 0));
    }
}
