import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Calls a grid function under one reading. */
final class FunctionDriver extends Driver {
    /** One way to take what an exercise leaves open. */
    static final class Reading {
        /** What each whole-number parameter is given, by the names that the plan's steps use. */
        final List<String> form;
        /** What stands for a board's 0, 1 and 2. */
        final List<String> symbols;
        /** Whether the first of two sizes whose names do not tell is the number of columns. */
        final boolean colsFirst;

        Reading(List<String> form, List<String> symbols, boolean colsFirst) {
            this.form = form;
            this.symbols = symbols;
            this.colsFirst = colsFirst;
        }
    }

    private static final int ROOMY_SIDE = 64;

    private final GridFunction function;
    private final Reading reading;
    private Object grid;

    FunctionDriver(Program program, GridFunction function, Reading reading, String board, Guard guard) {
        super(program, board, guard);
        this.function = function;
        this.reading = reading;
    }

    /** The names of the sizes that it is given other than as parameters: in fields, and then by its constructor. */
    static List<String> sizeNames(GridFunction function, Job job) {
        List<String> names = new ArrayList<>();
        for (Field field : function.fields.sizes) names.add(field.getName());
        if (function.constructor == null) return names;
        Job.Member made = job.members.get(GridFunction.keyOf(function.constructor));
        Class<?>[] types = function.constructor.getParameterTypes();
        for (int i = 0; made != null && i < made.parameters.size(); i++) {
            String name = made.parameters.get(i);
            if (types[types.length - made.parameters.size() + i] == int.class && !names.contains(name)) names.add(name);
        }
        return names;
    }

    static boolean tellsSide(String name) {
        return "rows".equals(Fields.sideOf(name)) || "cols".equals(Fields.sideOf(name));
    }

    private int sizeFor(String name) {
        List<String> open = sizeNames(function, program.job);
        open.removeIf(FunctionDriver::tellsSide);
        boolean isRows = tellsSide(name) ? Fields.sideOf(name).equals("rows") : (open.indexOf(name) % 2 == 0) != reading.colsFirst;
        return isRows ? rows.length : rows[0].length();
    }

    @Override
    void perform(Json step, Map<String, Object> outcome) throws ReflectiveOperationException, Refusal {
        Method method = program.own(function.method);
        outcome.put("name", method.getName());
        List<Object> numbers = new ArrayList<>();
        for (String role : reading.form) numbers.add(step.get("values").get(role).value);
        boolean hasOneSize = sizeNames(function, program.job).size() == 1 && !tellsSide(sizeNames(function, program.job).get(0));
        if (numbers.contains(null) || hasOneSize && rows.length != rows[0].length()) {
            // Code that also measures an array may mean its size as room to spare, and not as the board's.
            if (!function.reached.contains("Array.length") || numbers.contains(null)) {
                outcome.put("ending", "oblong");
                return;
            }
            throw new Refusal(method.getName() + " has one size for both sides, so it cannot be given a board that is not square.");
        }
        outcome.put("args", numbers);
        grid = newGrid();
        guard.given(grid);
        Map<Field, Object> filled = new LinkedHashMap<>();
        for (Field size : function.fields.sizes) filled.put(size, sizeFor(size.getName()));
        for (Field marks : function.fields.marks) filled.put(marks, Values.blank(marks.getGenericType(), rows));
        if (function.gridField != null) filled.put(function.gridField, grid);
        filled.forEach((field, value) -> program.given.put(Fields.keyOf(field), value));

        Object target = setUp(method.getDeclaringClass());
        if (function.gridField != null) restoreGrid(filled);
        for (Map.Entry<Field, Object> each : filled.entrySet()) {
            Field field = program.own(each.getKey());
            if (!isConstant(field)) field.set(target, each.getValue());
        }
        if (step.has("isRepeat") && filled.isEmpty() && function.gridIndex >= 0 && function.returns()) {
            // What the first call leaves in a static field then shows in the answer.
            method.invoke(target, argumentsFor(method, numbers.iterator()));
            grid = newGrid();
            guard.given(grid);
            target = setUp(method.getDeclaringClass());
        }
        guard.begin();
        guard.printed.setLength(0);
        outcome.putAll(Json.object("value", Values.plain(method.invoke(target, argumentsFor(method, numbers.iterator())))));
        if (!(outcome.get("value") instanceof List)) outcome.put("grid", Values.plain(gridIn(target)));
        if (function.returns()) return;
        Map<String, Object> counters = Json.object();
        for (Field counter : function.fields.counters) counters.put(counter.getName(), program.own(counter).get(target));
        outcome.put("counters", counters);
    }

    /** What goes wrong before the code has the board says nothing about the function. */
    private Object setUp(Class<?> type) throws ReflectiveOperationException, Refusal {
        if (function.gridIndex < 0 && function.gridField == null) return construct(type, true, 0);
        // A constructor may draw a picture of its own, which needs room.
        for (int least : new int[] {0, ROOMY_SIDE}) {
            try {
                Class.forName(type.getName(), true, program);
                return function.constructor == null ? null : construct(type, function.gridIndex < 0, least);
            } catch (InvocationTargetException | LinkageError thrown) {
                if (guard.stopped != null) throw thrown;
            }
        }
        throw new Refusal(type.getSimpleName() + " throws an exception while it is set up, before it has the board.");
    }

    private Object newGrid() {
        return Values.grid(function.gridType, rows, reading.symbols);
    }

    private static boolean isConstant(Field field) {
        return Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
    }

    /** A constructor may have filled the grid at random. */
    private void restoreGrid(Map<Field, Object> filled) {
        if (grid instanceof Object[]) System.arraycopy(newGrid(), 0, grid, 0, rows.length);
        else filled.put(function.gridField, grid = newGrid());
        guard.given(grid);
    }

    /** A constructor may have kept a copy, in which the function then works. */
    private Object gridIn(Object target) throws ReflectiveOperationException {
        if (function.gridIndex >= 0) return grid;
        for (Field field : function.method.getDeclaringClass().getDeclaredFields()) {
            boolean isGrid = field.getGenericType().equals(function.gridType) && function.reached.contains(Fields.keyOf(field));
            if (isGrid && Fields.holdsCells(field)) return program.own(field).get(target);
        }
        return grid;
    }

    private Object construct(Class<?> type, boolean wantsGrid, int leastSize) throws ReflectiveOperationException {
        Constructor<?> constructor = GridFunction.constructorOf(type, wantsGrid);
        Job.Member member = program.job.members.get(GridFunction.keyOf(constructor));
        List<Object> args = new ArrayList<>();
        if (GridFunction.isInner(type)) args.add(construct(type.getEnclosingClass(), false, leastSize));
        Parameter[] parameters = constructor.getParameters();
        for (Parameter parameter : Arrays.copyOfRange(parameters, args.size(), parameters.length)) {
            String name = member.parameters.get(args.size() - (GridFunction.isInner(type) ? 1 : 0));
            Type wanted = parameter.getParameterizedType();
            if (wanted == int.class) args.add(Math.max(leastSize, sizeFor(name)));
            else if (wanted == double.class) args.add(0.5);
            else if (wanted.equals(function.gridType) && !args.contains(grid)) args.add(grid);
            else args.add(Values.blank(wanted, rows));
        }
        return create(constructor, args.toArray());
    }

    private Object[] argumentsFor(Method method, Iterator<Object> numbers) throws ReflectiveOperationException {
        List<Object> args = new ArrayList<>();
        for (Type type : method.getGenericParameterTypes()) {
            if (args.size() == function.gridIndex) args.add(grid);
            else if (Values.cellsOf(type) != null) args.add(Values.blank(type, rows));
            else if (!function.isNumber(type)) args.add(Values.pair(type, (Integer) numbers.next(), (Integer) numbers.next()));
            else if (Values.kindOf(type).equals("int")) args.add(numbers.next());
            else args.add(Values.cell(Values.kindOf(type), numbers.next().toString()));
        }
        return args.toArray();
    }
}
