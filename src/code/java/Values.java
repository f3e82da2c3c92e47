import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.Vector;

/** Makes grids and cells of whatever type a student's code takes, and turns what it gives into plain data. */
final class Values {
    private static final int MOST_ITEMS = 40_000;
    private static final int MOST_TEXT = 10_000;

    private int items;

    private Values() {}

    static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType) return (Class<?>) ((ParameterizedType) type).getRawType();
        if (type instanceof GenericArrayType) return Array.newInstance(classOf(itemOf(type)), 0).getClass();
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static List<Object> listFor(Class<?> type) {
        if (!Collection.class.isAssignableFrom(type)) return null;
        if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
        return type == LinkedList.class ? new LinkedList<>() : type == Vector.class ? new Vector<>() : null;
    }

    /** What an array or a list holds, or null for any other type. */
    private static Type itemOf(Type type) {
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof Class) return ((Class<?>) type).getComponentType();
        boolean isList = type instanceof ParameterizedType && listFor(classOf(type)) != null;
        return isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
    }

    /** `int`, `boolean`, `char` or `String` for those and their wrappers, and null for any other type. */
    static String kindOf(Type type) {
        if (type == int.class || type == Integer.class) return "int";
        if (type == boolean.class || type == Boolean.class) return "boolean";
        return type == char.class || type == Character.class ? "char" : type == String.class ? "String" : null;
    }

    /** The kind of a grid's cells, or null if the type is no grid. A row may be a String. */
    static String cellsOf(Type type) {
        Type row = itemOf(type);
        return row == String.class ? "char" : row == null ? null : kindOf(itemOf(row));
    }

    /** An int[] or a Point, or a class of the student's that is made from two whole numbers. */
    static boolean isPair(Type type) {
        return "int".equals(kindOf(itemOf(type))) || pairConstructor(classOf(type)) != null;
    }

    private static Constructor<?> pairConstructor(Class<?> type) {
        if (!(type.getClassLoader() instanceof Program) && !type.getName().equals("java.awt.Point")) return null;
        try {
            return type.getDeclaredConstructor(int.class, int.class);
        } catch (NoSuchMethodException none) {
            return null;
        }
    }

    static Object pair(Type type, int first, int second) throws ReflectiveOperationException {
        if (itemOf(type) != null) return sequence(type, List.of(first, second));
        Constructor<?> constructor = pairConstructor(classOf(type));
        constructor.trySetAccessible();
        return constructor.newInstance(first, second);
    }

    static Object cell(String kind, String symbol) {
        if (kind.equals("int")) return Integer.valueOf(symbol);
        if (kind.equals("boolean")) return symbol.equals("1");
        return kind.equals("char") ? (Object) symbol.charAt(0) : symbol;
    }

    /** `symbols` says what stands for a board's 0, 1 and 2. */
    static Object grid(Type type, String[] rows, List<String> symbols) {
        String kind = cellsOf(type);
        List<Object> made = new ArrayList<>();
        for (String row : rows) {
            List<Object> cells = new ArrayList<>();
            for (char digit : row.toCharArray()) cells.add(cell(kind, symbols.get(digit - '0')));
            StringBuilder text = new StringBuilder();
            if (itemOf(type) == String.class) cells.forEach(text::append);
            made.add(itemOf(type) == String.class ? text.toString() : sequence(itemOf(type), cells));
        }
        return sequence(type, made);
    }

    /** A grid of the board's size in which nothing is marked yet. */
    static Object blank(Type type, String[] rows) {
        String nothing = cellsOf(type).equals("char") ? "\0" : "0";
        return grid(type, rows, List.of(nothing, nothing, nothing));
    }

    private static Object sequence(Type type, List<Object> items) {
        List<Object> list = listFor(classOf(type));
        if (list != null) {
            list.addAll(items);
            return list;
        }
        Object array = Array.newInstance(classOf(itemOf(type)), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    /** Of an array, a String or one of the JDK's lists. A student's own list might change when it is looked at. */
    static int lengthOf(Object row) {
        if (row instanceof String) return ((String) row).length();
        if (row instanceof List && row.getClass().getClassLoader() == null) return ((List<?>) row).size();
        return row != null && row.getClass().isArray() ? Array.getLength(row) : 0;
    }

    static Object itemAt(Object row, int index) {
        if (row instanceof String) return ((String) row).charAt(index);
        return row instanceof List ? ((List<?>) row).get(index) : Array.get(row, index);
    }

    /** Numbers, booleans, strings and lists of them. Anything else, or too much, is `{"object": its class}`. */
    static Object plain(Object value) {
        return new Values().describe(value, 0);
    }

    private Object describe(Object value, int depth) {
        if (value == null || value instanceof Boolean) return value;
        boolean isOwn = value.getClass().getClassLoader() != null;
        if (value instanceof Number && !isOwn && Double.isFinite(((Number) value).doubleValue())) return value;
        boolean isText = value instanceof Character || value instanceof CharSequence && !isOwn;
        if (isText && value.toString().length() <= MOST_TEXT) return value.toString();
        Object sequence = value instanceof Collection && !isOwn ? ((Collection<?>) value).toArray() : value;
        if (!sequence.getClass().isArray() || depth > 3 || (items += Array.getLength(sequence)) > MOST_ITEMS) {
            return Json.object("object", value.getClass().getSimpleName());
        }
        List<Object> list = new ArrayList<>();
        for (int i = 0; i < Array.getLength(sequence); i++) list.add(describe(Array.get(sequence, i), depth + 1));
        if (value instanceof Set) list.sort(Comparator.comparing(Json::of));
        return list;
    }
}
