package hw;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("Enter grid size: ");
        Board b = new Board(sc.nextInt());
        b.show();
        b.straights();
        b.diagonals();
    }
}
