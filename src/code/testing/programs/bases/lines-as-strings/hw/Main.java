package hw;

import java.util.Scanner;

public class Main {
  static Scanner kb = new Scanner(System.in);

  public static void main(String[] args) {
    System.out.print("Enter grid size: ");
    Board b = new Board(Integer.parseInt(kb.nextLine().trim()));
    b.show();
    b.check();
  }
}
