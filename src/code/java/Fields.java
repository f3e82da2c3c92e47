import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The fields that a function relies on and does not set itself, which the driver must therefore fill. */
final class Fields {
    private static final Pattern ROWS = Pattern.compile("(?i)(n|no|num|number|total|grid|m)?_?(of)?_?(rows?|height|h)_?(count|num|size|len|length|s)?");
    private static final Pattern COLS = Pattern.compile("(?i)(n|no|num|number|total|grid|m)?_?(of)?_?(col(umn)?s?|width|w)_?(count|num|size|len|length|s)?");
    private static final Pattern SIDE = Pattern.compile("(?i)[nmrc]|n[rc]|(grid|board)?_?(size|dim|dimension|side)");
    static final Pattern MARKS = Pattern.compile("(?i).*(vis|seen|mark|check|used|done|explored|counted).*|v");
    private static final Pattern STEPS = Pattern.compile("(?i).*(dir|delta|offset|move|neigh|step|adj|around).*|d(xy|rc|[xyrc])?");

    /** Those that could be the board. */
    final List<Field> grids = new ArrayList<>();
    /** Those that are to be blank grids of the board's size, such as `visited`. */
    final List<Field> marks = new ArrayList<>();
    final List<Field> sizes = new ArrayList<>();
    /** Whole numbers that it changes, in one of which a function may leave its answer. */
    final List<Field> counters = new ArrayList<>();
    /** Those that only code without the board sets, such as main, and that the driver cannot fill. */
    final List<String> unset = new ArrayList<>();

    /** `reached` holds the keys of the function and all that it uses; `made`, those that its constructor uses. */
    Fields(Job job, List<Class<?>> classes, Class<?> owner, Set<String> reached, Set<String> made, String gridFrom) {
        for (Class<?> type : classes) {
            for (Field field : type.getDeclaredFields()) {
                String key = keyOf(field);
                if (!reached.contains(key) || !Modifier.isStatic(field.getModifiers()) && !type.isAssignableFrom(owner)) continue;
                boolean isGrid = Values.cellsOf(field.getGenericType()) != null;
                if (assigns(job, reached, key)) {
                    if (field.getType() == int.class) counters.add(field);
                } else if (gridFrom.equals("constructor") && assigns(job, made, key)) {
                    continue;
                } else if (field.getType() == int.class && sideOf(field.getName()) != null) {
                    sizes.add(field);
                } else if (isGrid && MARKS.matcher(field.getName()).matches()) {
                    marks.add(field);
                } else if (isGrid && gridFrom.equals("field") && holdsCells(field)) {
                    grids.add(field);
                } else if (assigns(job, job.members.keySet(), key)) {
                    unset.add(field.getName());
                }
            }
        }
    }

    /** As opposed to marks, or a table of the steps to a cell's neighbours. */
    static boolean holdsCells(Field grid) {
        return !MARKS.matcher(grid.getName()).matches() && !STEPS.matcher(grid.getName()).matches();
    }

    static String keyOf(Field field) {
        return field.getDeclaringClass().getName() + "." + field.getName();
    }

    private static boolean assigns(Job job, Collection<String> members, String field) {
        return members.stream().map(job.members::get).anyMatch(member -> member != null && member.assigns.contains(field));
    }

    /** `rows` or `cols` where a name tells, `either` where it is a size but does not say which, and otherwise null. */
    static String sideOf(String name) {
        if (ROWS.matcher(name).matches()) return "rows";
        return COLS.matcher(name).matches() ? "cols" : SIDE.matcher(name).matches() ? "either" : null;
    }
}
