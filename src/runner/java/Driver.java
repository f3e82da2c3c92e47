import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Does the steps of one trial to the student's class, by reflection. */
final class Driver {
    private static final int MOST_SIDE = 200;

    private final Class<?> type;
    private final String[] rows;
    private final Guard guard;
    private Object target;
    /** The field that holds a table's cells, once it has been found. */
    private Field cells;

    Driver(Class<?> type, String board, Guard guard) {
        this.type = type;
        this.rows = board.split("/");
        this.guard = guard;
    }

    /** Throws NoSuchMethodException for what is missing, and a Refusal for what is there but cannot be used. */
    Object perform(String name, String argument) throws ReflectiveOperationException, Refusal {
        switch (name) {
            case "from-text":
                target = construct(String.join("\n", rows).replace('0', '_').replace('1', 'X'));
                return null;
            case "from-flags":
                boolean[][] flags = flagsOf(rows);
                guard.given(flags);
                target = construct((Object) flags);
                return null;
            case "another":
                construct(argument.replace('/', '\n').replace('0', '_').replace('1', 'X'));
                return null;
            case "from-size":
                target = construct(rows.length);
                cells = findCells();
                return null;
            case "set":
                set();
                return null;
            case "main":
                return runMain();
            default:
                return call(name, numbersIn(argument));
        }
    }

    private static Object[] numbersIn(String argument) {
        List<Object> numbers = new ArrayList<>();
        if (!argument.isEmpty()) for (String number : argument.split(",")) numbers.add(Integer.valueOf(number));
        return numbers.toArray();
    }

    private static boolean[][] flagsOf(String[] rows) {
        boolean[][] flags = new boolean[rows.length][rows[0].length()];
        for (int row = 0; row < rows.length; row++) {
            for (int col = 0; col < flags[row].length; col++) flags[row][col] = rows[row].charAt(col) == '1';
        }
        return flags;
    }

    private static boolean takes(Class<?>[] parameters, Object[] args) {
        if (parameters.length != args.length) return false;
        for (int i = 0; i < args.length; i++) {
            if (parameters[i] != args[i].getClass() && !(parameters[i] == int.class && args[i] instanceof Integer)) return false;
        }
        return true;
    }

    private Object construct(Object... args) throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (!takes(constructor.getParameterTypes(), args)) continue;
            constructor.setAccessible(true);
            return constructor.newInstance(args);
        }
        throw new NoSuchMethodException();
    }

    private Object call(String name, Object... args) throws ReflectiveOperationException, Refusal {
        List<Method> named = Program.methodsNamed(type, name);
        for (Method method : named) {
            if (!takes(method.getParameterTypes(), args)) continue;
            method.setAccessible(true);
            return method.invoke(target, args);
        }
        if (named.isEmpty()) throw new NoSuchMethodException();
        throw new Refusal(name + " has other parameters than the assignment gives it.");
    }

    private Object runMain() throws ReflectiveOperationException, Refusal {
        List<Method> mains = Program.methodsNamed(type, "main");
        if (!Modifier.isStatic(mains.get(0).getModifiers())) target = construct();
        return mains.get(0).getParameterCount() == 0 ? call("main") : call("main", (Object) new String[0]);
    }

    /** Makes a table of the board's size with the student's own code, and then puts the board's cells in it. */
    private void set() throws ReflectiveOperationException, Refusal {
        int width = rows[0].length();
        try {
            target = construct(rows.length, width);
        } catch (NoSuchMethodException none) {
            try {
                target = construct();
            } catch (NoSuchMethodException neither) {
                target = construct(rows.length);
                if (rows.length == width && Program.methodsNamed(type, "init").isEmpty()) {
                    fill();
                    return;
                }
            }
            call("init", rows.length, width);
        }
        fill();
    }

    private void fill() throws IllegalAccessException, Refusal {
        cells = findCells();
        int[][] table = (int[][]) cells.get(target);
        if (!fitsBoard(table)) {
            throw new Refusal("A new table of " + rows.length + " by " + rows[0].length()
                    + " does not have an array of that many rows and columns, so its cells cannot be set.");
        }
        for (int row = 0; row < rows.length; row++) {
            for (int col = 0; col < table[row].length; col++) table[row][col] = rows[row].charAt(col) - '0';
        }
        guard.given(table);
    }

    private boolean fitsBoard(int[][] table) {
        if (table == null || table.length != rows.length) return false;
        for (int[] row : table) if (row == null || row.length != rows[0].length()) return false;
        return true;
    }

    private Field findCells() throws IllegalAccessException, Refusal {
        Field found = null;
        for (Class<?> each = type; each != Object.class; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (field.getType() != int[][].class) continue;
                field.setAccessible(true);
                if (fitsBoard((int[][]) field.get(target))) return field;
                if (found == null) found = field;
            }
        }
        if (found == null) throw new Refusal(type.getSimpleName() + " has no int[][] field whose cells could be set.");
        return found;
    }

    /** The table as it is now, or null where the lesson has none. */
    List<Object> table() throws IllegalAccessException {
        if (cells == null) return null;
        List<Object> table = new ArrayList<>();
        int[][] array = (int[][]) cells.get(target);
        if (array == null) return table;
        for (int[] row : Arrays.copyOf(array, Math.min(array.length, MOST_SIDE))) {
            List<Integer> values = new ArrayList<>();
            for (int col = 0; row != null && col < Math.min(row.length, MOST_SIDE); col++) values.add(row[col]);
            table.add(values);
        }
        return table;
    }
}
