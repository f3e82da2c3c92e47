import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A value as an event holds it. What has two whole numbers, and so may be a cell, is its type and those. */
final class Seen {
    private Seen() {}

    /** Never calls the student's own methods, such as toString: they might change something. */
    static Object of(Object value) {
        if (value == null || value instanceof Integer || value instanceof Long || value instanceof Boolean) return value;
        if (value instanceof Double && Double.isFinite((Double) value)) return value;
        if (value instanceof Character) return "'" + value + "'";
        if (value instanceof Enum) return ((Enum<?>) value).name();
        String type = value.getClass().getSimpleName();
        if (value instanceof int[] && ((int[]) value).length == 2) {
            return List.of(type, ((int[]) value)[0], ((int[]) value)[1]);
        }
        if (value instanceof List && Values.lengthOf(value) == 2 && ((List<?>) value).stream().allMatch(Integer.class::isInstance)) {
            return List.of("", Values.itemAt(value, 0), Values.itemAt(value, 1));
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
