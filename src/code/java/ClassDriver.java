import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Drives a class by the names that the plan gives, or runs its main method. */
final class ClassDriver extends Driver {
    private static final List<String> DIGITS = List.of("0", "1", "2");

    private final Class<?> type;
    private Object target;
    /** The field that holds the object's cells, once it has been found. */
    private Field cells;

    ClassDriver(Program program, String className, String board, Guard guard) throws ClassNotFoundException {
        super(program, board, guard);
        type = program.loadClass(className);
    }

    @Override
    void perform(Json step, Map<String, Object> outcome) throws ReflectiveOperationException, Refusal {
        String action = step.text("do");
        if (action.equals("new")) {
            Object[] args = argumentsOf(step);
            if (step.has("flags")) guard.given(args[0]);
            Object made = create(noted(constructorFor(args), outcome), args);
            if (!step.has("aside")) target = made;
            if (step.has("keepsCells")) cells = findCells();
        } else if (action.equals("put")) {
            put(step.get("ways").items());
        } else if (action.equals("main")) {
            Method main = Program.methodsNamed(type, "main").get(0);
            if (!Modifier.isStatic(main.getModifiers())) target = create(constructorFor());
            main.setAccessible(true);
            main.invoke(target, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } else {
            Object[] args = argumentsOf(step);
            Object value = noted(methodFor(step.text("name"), args), outcome).invoke(target, args);
            outcome.putAll(Json.object("value", Values.plain(value)));
        }
        if (cells != null) outcome.put("grid", cells.get(target) == null ? List.of() : Values.plain(cells.get(target)));
    }

    /** It is called even if another class could not call it, so that it can be watched. The judge is told. */
    private static <T extends Executable> T noted(T code, Map<String, Object> outcome) {
        if (Modifier.isPrivate(code.getModifiers())) outcome.put("isPrivate", true);
        for (Class<?> thrown : code.getExceptionTypes()) {
            boolean isChecked = !RuntimeException.class.isAssignableFrom(thrown) && !Error.class.isAssignableFrom(thrown);
            if (isChecked) outcome.put("mayThrow", thrown.getSimpleName());
        }
        String name = code instanceof Method ? code.getName() : code.getDeclaringClass().getSimpleName();
        if (outcome.containsKey("name") && !name.equals(outcome.get("name"))) outcome.put("declaredAs", name);
        code.setAccessible(true);
        return code;
    }

    private Object[] argumentsOf(Json step) {
        if (step.has("text")) return new Object[] {step.text("text")};
        if (step.has("flags")) return new Object[] {Values.grid(boolean[][].class, rows, DIGITS)};
        return ((List<?>) step.get("args").value).toArray();
    }

    private static boolean takes(Executable code, Object[] args) {
        Class<?>[] parameters = code.getParameterTypes();
        if (parameters.length != args.length) return false;
        for (int i = 0; i < args.length; i++) {
            if (parameters[i] != args[i].getClass() && !(parameters[i] == int.class && args[i] instanceof Integer)) return false;
        }
        return true;
    }

    private Constructor<?> constructorFor(Object... args) throws NoSuchMethodException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) if (takes(constructor, args)) return constructor;
        throw new NoSuchMethodException();
    }

    private Method methodFor(String name, Object... args) throws NoSuchMethodException, Refusal {
        List<Method> named = Program.methodsNamed(type, name);
        for (Method method : named) if (takes(method, args)) return method;
        if (named.isEmpty()) throw new NoSuchMethodException();
        throw new Refusal(name + " has other parameters than the assignment gives it.");
    }

    private boolean canDo(List<Json> steps) {
        try {
            for (Json step : steps) {
                if (step.text("do").equals("new")) constructorFor(argumentsOf(step));
                else methodFor(step.text("name"), argumentsOf(step));
            }
            return true;
        } catch (NoSuchMethodException | Refusal lacking) {
            return false;
        }
    }

    /** Makes an object of the board's size in the first way that the class allows, and puts the board's cells in it. */
    private void put(List<Json> ways) throws ReflectiveOperationException, Refusal {
        String size = rows.length + " by " + rows[0].length();
        Json way = ways.stream().filter(each -> canDo(each.items())).findFirst().orElse(null);
        if (way == null) throw new Refusal(type.getSimpleName() + " has no constructor that gives a grid of " + size + ".");
        for (Json step : way.items()) perform(step, Json.object());
        cells = findCells();
        int[][] array = (int[][]) cells.get(target);
        if (!fitsBoard(array)) {
            throw new Refusal("A new " + type.getSimpleName() + " of " + size
                    + " does not have an array of that many rows and columns, so its cells cannot be set.");
        }
        for (int row = 0; row < rows.length; row++) {
            for (int col = 0; col < array[row].length; col++) array[row][col] = rows[row].charAt(col) - '0';
        }
        guard.given(array);
    }

    private boolean fitsBoard(int[][] array) {
        if (array == null || array.length != rows.length) return false;
        for (int[] row : array) if (row == null || row.length != rows[0].length()) return false;
        return true;
    }

    private Field findCells() throws IllegalAccessException, Refusal {
        List<Field> found = new ArrayList<>();
        for (Class<?> each = type; each.getClassLoader() == program; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (field.getType() != int[][].class) continue;
                field.setAccessible(true);
                if (fitsBoard((int[][]) field.get(target))) return field;
                found.add(field);
            }
        }
        if (found.isEmpty()) throw new Refusal(type.getSimpleName() + " has no int[][] field whose cells could be set.");
        return found.get(0);
    }
}
