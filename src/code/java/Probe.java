/**
 * The one class that a student's rewritten code calls. It is compiled when the runner starts, and kept here as
 * text, because code in a package cannot name a class that is in none.
 */
final class Probe {
    static final String PACKAGE = "gridwalk$";
    static final String NAME = PACKAGE + ".Probe";

    private Probe() {}

    static Source source() {
        StringBuilder text = new StringBuilder(String.join("\n",
                "package " + PACKAGE + ";",
                "public class Probe extends java.util.Random {",
                "  public static java.util.function.ObjIntConsumer<Object> listener;",
                "  public static java.util.Map<String, Object> given;",
                // The guard hears of one tick in many, and answers with how many may pass unheard.
                "  public static java.util.function.IntUnaryOperator guard;",
                "  public static int unheard;",
                "  public static void tick(int site) { if (--unheard < 0) unheard = guard.applyAsInt(site); }",
                "  public static void at(int site) { listener.accept(null, site); }",
                "  public static int stop(int site) { at(site); throw new Error(); }",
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
                "  public static void sleep(Object... time) throws InterruptedException {}",
                "  public static String property(String... key) {",
                "    return key[0].endsWith(\".separator\") ? System.getProperty(key[0]) : key.length > 1 ? key[1] : \"\";",
                "  }",
                "  public static String readln(String... prompt) {",
                "    for (String text : prompt) System.out.print(text);",
                "    return new java.util.Scanner(System.in).nextLine();",
                "  }",
                "  public static Console console() { return new Console(); }",
                "  public static class Console {",
                "    public String readLine() { return readln(); }",
                "    public String readLine(String form, Object... args) { return readln(String.format(form, args)); }",
                "    public Console printf(String form, Object... args) { System.out.printf(form, args); return this; }",
                "    public Console format(String form, Object... args) { return printf(form, args); }",
                "    public java.io.PrintWriter writer() { return new java.io.PrintWriter(System.out, true); }",
                "    public java.io.Reader reader() { return new java.io.InputStreamReader(System.in); }",
                "    public void flush() {}",
                "  }",
                // As a Random, it gives the lowest value for a 0 and the highest odd one for a 1, until `draws` runs out.
                "  public static java.util.Queue<Boolean> draws;",
                "  public static java.util.Random unseeded;",
                "  private final java.util.Random rest;",
                "  public Probe(long... seed) { rest = seed.length == 0 ? unseeded : new java.util.Random(seed[0]); }",
                "  public static double random() { return new Probe().nextDouble(); }",
                "  protected int next(int bits) { return rest.nextInt() >>> (32 - bits); }",
                "  public int nextInt(int from, int to) { return from + nextInt(to - from); }",
                "  public int nextInt(int bound) {",
                "    return draws.isEmpty() || bound < 2 ? rest.nextInt(bound) : draws.remove() ? (bound - 2) | 1 : 0;",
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
