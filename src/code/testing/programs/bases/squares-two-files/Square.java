public class Square {
   boolean taken;
   boolean visited;

   Square(boolean t) {
      taken = t;
   }
}
