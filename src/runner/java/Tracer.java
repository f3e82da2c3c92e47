import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Turns what the probes say into events. docs/running-code.md lists them. */
final class Tracer extends Guard {
    private static final int MOST_TEXT = 400;

    private static final class Frame {
        int callerLine;
        Integer returnLine;
        Object result;
        boolean threw;
    }

    final List<Object[]> events = new ArrayList<>();
    private final int mostEvents;
    private final int mostDepth;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<Object, Integer> grids = new IdentityHashMap<>();
    /** For each row that has been seen: its grid's number and its own index. */
    private final Map<Object, int[]> rows = new IdentityHashMap<>();
    /** The arrays and indices of accesses that have begun but not ended. */
    private final List<Object> pending = new ArrayList<>();
    /** For each for-each loop over a row: the row, and how far it has come. */
    private final Map<Integer, Object[]> loops = new HashMap<>();
    private int line = -1;
    private int gridCount = 1;

    Tracer(List<Job.Site> sites, int cells, int mostEvents) {
        super(sites, cells);
        this.mostEvents = mostEvents;
        mostDepth = 2 * cells + 40;
    }

    private void emit(Object... event) {
        if (events.size() >= mostEvents || frames.size() > mostDepth) stop("cut", line);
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
    void given(Object[] grid) {
        grids.put(grid, 0);
        for (Object row : grid) rows.remove(row);
        see(grid, false);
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
                for (Object arg : (Object[]) value) args.add(describe(arg));
                emit("call", line < 0 || frames.isEmpty() ? site.line : line, site.name, site.line, args);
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
                else emit("return", frame.returnLine == null ? site.line : frame.returnLine, describe(frame.result));
                if (!frames.isEmpty()) frames.remove(frames.size() - 1);
                line = frame.callerLine;
                break;
            case IF:
                emit("if", site.line, value);
                break;
            case BREAK:
                emit("break", site.line);
                break;
            case ADD:
            case TAKE:
                Object item = describe(value);
                if (item instanceof List) emit(site.kind == Job.Kind.ADD ? "add" : "take", site.line, item);
                break;
            case LOOP:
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
                if (value != null) see((Object[]) value, site.kind == Job.Kind.ALLOCATE);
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
                    for (int i = 0; i < Array.getLength(value); i++) touch("write", site.line, value, i);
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

    private static int lengthOf(Object row) {
        return row == null ? 0 : row instanceof String ? ((String) row).length() : Array.getLength(row);
    }

    private void see(Object[] grid, boolean isNew) {
        Integer known = grids.get(grid);
        // Rows may have been put in since it was last seen.
        if (known != null && grid.length > 0 && rows.containsKey(grid[0]) && rows.containsKey(grid[grid.length - 1])) return;
        int id = known == null ? gridCount++ : known;
        grids.put(grid, id);
        for (int i = 0; i < grid.length; i++) if (grid[i] != null) rows.put(grid[i], new int[] {id, i});
        int width = grid.length == 0 ? 0 : lengthOf(grid[0]);
        emit("grid", Math.max(0, line), id, grid.length, width, grid.getClass().getSimpleName(), isNew);
    }

    private void touch(String kind, int at, Object row, int index) {
        int[] place = rows.get(row);
        if (place == null) return;
        Object value = null;
        if (index >= 0 && index < lengthOf(row)) {
            value = row instanceof String ? (Object) ((String) row).charAt(index) : Array.get(row, index);
        }
        emit(kind, at, place[0], place[1], index, describe(value));
    }

    /** Never calls the student's own methods, such as toString: they might change something. */
    private static Object describe(Object value) {
        if (value == null || value instanceof Integer || value instanceof Long || value instanceof Boolean) return value;
        if (value instanceof Character) return "'" + value + "'";
        if (value instanceof Enum) return ((Enum<?>) value).name();
        String type = value.getClass().getSimpleName();
        if (value instanceof int[] && ((int[]) value).length == 2) {
            return List.of(type, ((int[]) value)[0], ((int[]) value)[1]);
        }
        if (value.getClass().isArray() || value instanceof Collection || value instanceof CharSequence) return type;
        List<Object> parts = new ArrayList<>(List.of(type));
        try {
            for (Field field : value.getClass().getDeclaredFields()) {
                boolean open = field.getDeclaringClass().getClassLoader() != null || Modifier.isPublic(field.getModifiers());
                if (field.getType() != int.class || Modifier.isStatic(field.getModifiers()) || !open) continue;
                if (parts.size() < 3 && field.trySetAccessible()) parts.add(field.getInt(value));
            }
        } catch (IllegalAccessException closed) {
            return type;
        }
        return parts.size() == 3 ? parts : type;
    }
}
