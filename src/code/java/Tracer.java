import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what the probes say into events. docs/formats.md lists them. */
final class Tracer extends Guard {
    private static final int MOST_TEXT = 400;
    private static final int MOST_CHANGES = 20_000;
    /** A cell as a key in a set, such as "3,4". */
    private static final Pattern KEY = Pattern.compile("\\D?(\\d{1,4})[^\\d]{1,2}(\\d{1,4})\\D?");
    private static final int MOST_TICKS = 1_000_000;

    private static final class Frame {
        int callerLine;
        Integer returnLine;
        Object result;
        boolean threw;
        /** Of the `if` that is being worked out: the part that has decided it, and what has been compared. */
        String decidingPart;
        List<Object> operands = new ArrayList<>();
        int partStart;
    }

    private List<Object[]> events = new ArrayList<>();
    private int mostEvents;
    private final int mostDepth;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<Object, Integer> grids = new IdentityHashMap<>();
    /** For each row that has been seen: its grid's number and its own index. */
    private final Map<Object, int[]> rows = new IdentityHashMap<>();
    /** The arrays and indices of accesses that have begun but not ended. */
    private final List<Object> pending = new ArrayList<>();
    /** For each for-each loop over a row: the row, and how far it has come. */
    private final Map<Integer, Object[]> loops = new HashMap<>();
    /** Whether variables and the parts of conditions are recorded. */
    private boolean isDetailed;
    private int changes;
    private int line = -1;
    private int gridCount = 1;
    /** The arrays whose name in the code has been told. */
    private final Set<Integer> named = new HashSet<>();

    Tracer(List<Job.Site> sites, int cells, int mostEvents, boolean isDetailed) {
        super(sites, MOST_TICKS);
        this.mostEvents = mostEvents;
        this.isDetailed = isDetailed;
        mostDepth = 2 * cells + 40;
    }

    /** Those since it was last asked. */
    List<Object[]> takeEvents() {
        List<Object[]> taken = events;
        mostEvents -= taken.size();
        events = new ArrayList<>();
        return taken;
    }

    private void emit(Object... event) {
        if (events.size() >= mostEvents || frames.size() > mostDepth) stop("cut", line, null);
        events.add(event);
    }

    @Override
    void print(String text) {
        if (stopped != null) throw new Guard.Stop();
        super.print(text);
        Object[] last = events.isEmpty() ? null : events.get(events.size() - 1);
        // printf and println write in several pieces.
        if (last != null && last[0].equals("print") && last[1].equals(line) && last[2].toString().length() < MOST_TEXT) {
            last[2] += text;
        } else {
            emit("print", line, text);
        }
    }

    @Override
    void given(Object grid) {
        grids.put(grid, 0);
        for (int i = 0; i < Values.lengthOf(grid); i++) rows.remove(Values.itemAt(grid, i));
        see(grid, false, "");
    }

    @Override
    void begin() {
        events.removeIf(event -> !event[0].equals("grid"));
    }

    @Override
    public void accept(Object value, int number) {
        if (stopped != null) throw new Guard.Stop();
        Job.Site site = sites.get(number);
        Frame frame = frames.isEmpty() ? new Frame() : frames.get(frames.size() - 1);
        switch (site.kind) {
            case LINE:
                line = site.line;
                break;
            case CALL:
                List<Object> args = new ArrayList<>();
                for (Object arg : (Object[]) value) args.add(Seen.of(arg));
                List<String> names = List.of(site.name.split(" "));
                emit("call", line < 0 || frames.isEmpty() ? site.line : line, names.get(0), site.line, args,
                        names.subList(1, names.size()));
                Frame called = new Frame();
                called.callerLine = line;
                frames.add(called);
                line = site.line;
                break;
            case RESULT:
                line = site.line;
                frame.returnLine = line;
                frame.result = value;
                break;
            case UNWIND:
                frame.threw = true;
                break;
            case RETURN:
                if (frame.threw) emit("unwind", line);
                else emit("return", frame.returnLine == null ? site.line : frame.returnLine, Seen.of(frame.result));
                if (!frames.isEmpty()) frames.remove(frames.size() - 1);
                line = frame.callerLine;
                break;
            case IF:
                if (!isDetailed) emit("if", site.line, value);
                else emit("if", site.line, value, frame.decidingPart == null ? site.name : frame.decidingPart, frame.operands);
                frame.decidingPart = null;
                frame.operands = new ArrayList<>();
                frame.partStart = 0;
                break;
            case OPERAND:
                if (isDetailed) frame.operands.add(Arrays.asList(site.name, Seen.of(value)));
                break;
            case ANY:
            case ALL:
                if (value.equals(site.kind == Job.Kind.ANY)) {
                    frame.decidingPart = site.name;
                    frame.operands.subList(0, frame.partStart).clear();
                }
                frame.partStart = frame.operands.size();
                break;
            case SET:
            case RAISE:
            case LOWER:
                // `i++` gives the value from before.
                boolean isStep = site.kind != Job.Kind.SET;
                if (!isDetailed || isStep && !(value instanceof Integer)) break;
                mostEvents++;
                emit("set", site.line, site.name, Seen.of(isStep ? (Object) ((Integer) value + (site.kind == Job.Kind.RAISE ? 1 : -1)) : value));
                if (++changes > MOST_CHANGES) isDetailed = false;
                break;
            case MARK:
            case UNMARK:
                Matcher key = KEY.matcher(value instanceof String ? (String) value : "");
                Object cell = key.matches() ? List.of("", Integer.valueOf(key.group(1)), Integer.valueOf(key.group(2))) : Seen.of(value);
                if (cell instanceof List) emit(site.kind == Job.Kind.MARK ? "add" : "remove", site.line, cell, site.name);
                break;
            case BREAK:
                emit("break", site.line);
                break;
            case ADD:
            case TAKE:
                Object item = Seen.of(value);
                if (item instanceof List) emit(site.kind == Job.Kind.ADD ? "add" : "take", site.line, item);
                break;
            case REFUSED:
            case EXIT:
                super.accept(value, number);
                break;
            default:
                access(site, value, number);
        }
    }

    private void access(Job.Site site, Object value, int number) {
        switch (site.kind) {
            case ALLOCATE:
            case GRID:
                line = site.line;
                if (value != null) see(value, site.kind == Job.Kind.ALLOCATE, site.name);
                break;
            case ROW:
                pending.add(value);
                break;
            case TARGET:
                pending.add(asIndex(value));
                break;
            case READ:
                touch("read", site.line, pop(), asIndex(value));
                break;
            case WROTE:
            case WROTE_ROW:
                int index = asIndex(pop());
                Object array = pop();
                if (site.kind == Job.Kind.WROTE) {
                    touch("write", site.line, array, index);
                } else if (value != null && grids.containsKey(array)) {
                    rows.put(value, new int[] {grids.get(array), index});
                    for (int i = 0; i < Values.lengthOf(value); i++) touch("write", site.line, value, i);
                }
                break;
            case WROTE_RANGE:
                Object[] range = (Object[]) value;
                for (int i = asIndex(range[1]); i < asIndex(range[2]); i++) touch("write", site.line, range[0], i);
                break;
            case EACH:
                loops.put(number + 1, new Object[] {value, 0});
                break;
            default:
                Object[] loop = loops.get(number);
                touch("read", site.line, loop[0], asIndex(loop[1]));
                loop[1] = asIndex(loop[1]) + 1;
        }
    }

    private Object pop() {
        return pending.isEmpty() ? null : pending.remove(pending.size() - 1);
    }

    private static int asIndex(Object value) {
        return value instanceof Number ? ((Number) value).intValue() : value instanceof Character ? (Character) value : -1;
    }

    private void see(Object grid, boolean isNew, String name) {
        Integer known = grids.get(grid);
        int length = Values.lengthOf(grid);
        Object first = length == 0 ? null : Values.itemAt(grid, 0);
        // Rows may have been put in since it was last seen.
        boolean isNamed = name.isEmpty() || known == null || known == 0 || !named.add(known);
        if (isNamed && known != null && rows.containsKey(first) && rows.containsKey(Values.itemAt(grid, length - 1))) return;
        int id = known == null ? gridCount++ : known;
        grids.put(grid, id);
        for (int i = 0; i < length; i++) if (Values.itemAt(grid, i) != null) rows.put(Values.itemAt(grid, i), new int[] {id, i});
        emit("grid", Math.max(0, line), id, length, Values.lengthOf(first), grid.getClass().getSimpleName(), isNew, name);
    }

    private void touch(String kind, int at, Object row, int index) {
        int[] place = rows.get(row);
        if (place == null) return;
        Object value = index >= 0 && index < Values.lengthOf(row) ? Values.itemAt(row, index) : null;
        // A cell that is a String is its text. Any other String is named by its type alone.
        boolean isSymbol = value instanceof String && ((String) value).length() < 10;
        emit(kind, at, place[0], place[1], index, isSymbol ? "\"" + value + "\"" : Seen.of(value));
    }
}
