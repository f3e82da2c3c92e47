/**
 * The one class that a student's rewritten code calls. It is compiled along with that code, and kept here as
 * text, because code in a package cannot name a class that is in none.
 */
final class Probe {
    static final String NAME = "gridwalk.Probe";

    private Probe() {}

    static Source source() {
        StringBuilder text = new StringBuilder(String.join("\n",
                "package gridwalk;",
                "public class Probe extends java.util.Random {",
                "  public static java.util.function.ObjIntConsumer<Object> listener;",
                "  public static void at(int site) { listener.accept(null, site); }",
                "  public static void call(int site, Object[] args) { listener.accept(args, site); }",
                "  public static <T> T of(int site, T value) { listener.accept(value, site); return value; }",
                "  public static void copy(int site, Object from, int start, Object to, int at, int count) {",
                "    System.arraycopy(from, start, to, at, count);",
                "    of(site, new Object[] {to, at, at + count});",
                "  }",
                "  public static void fill(int site, int[] row, int value) { fill(site, row, 0, row.length, value); }",
                "  public static void fill(int site, int[] row, int from, int to, int value) {",
                "    java.util.Arrays.fill(row, from, to, value);",
                "    of(site, new Object[] {row, from, to});",
                "  }",
                "  public static void sleep(long... time) throws InterruptedException {}",
                // As a Random, it gives the lowest value for a 0 and the highest for a 1, until `draws` runs out.
                "  public static java.util.Queue<Boolean> draws;",
                "  public static java.util.Random rest;",
                "  public Probe(long... seed) {}",
                "  protected int next(int bits) { return rest.nextInt() >>> (32 - bits); }",
                "  public int nextInt(int from, int to) { return from + nextInt(to - from); }",
                "  public int nextInt(int bound) {",
                "    return draws.isEmpty() || bound < 1 ? rest.nextInt(bound) : draws.remove() ? bound - 1 : 0;",
                "  }",
                "  public boolean nextBoolean() { return nextInt(2) == 1; }",
                "  public double nextDouble() {",
                "    return draws.isEmpty() ? rest.nextDouble() : draws.remove() ? 0.9999 : 0.0001;",
                "  }\n"));
        for (String type : "boolean byte char short int long float double".split(" ")) {
            text.append("public static T of(int site, T v) { listener.accept(v, site); return v; }".replace("T", type));
        }
        return new Source("Probe.java", text + "}", Integer.MAX_VALUE);
    }
}
