import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A method that can be given a grid: as a parameter, through a constructor, or in its class's one grid field. */
final class GridFunction {
    private static final int MOST_SYMBOLS = 4;

    final Method method;
    /** Null for a static method. */
    final Constructor<?> constructor;
    final Fields fields;
    final Job.Member member;
    /** The keys of the method and of all that it uses. */
    final Set<String> reached;
    /** The type of the grid, or null if there is no way to give it one. */
    Type gridType;
    /** Which of the method's parameters is the grid; -1 if none is. */
    int gridIndex = -1;
    Field gridField;
    /** How many whole numbers it takes. A pair counts as two. */
    int numbers;
    private final Job job;

    private GridFunction(Job job, List<Class<?>> classes, Method method) {
        this.job = job;
        this.method = method;
        member = job.members.get(keyOf(method));
        reached = reachedFrom(keyOf(method));
        Type[] types = method.getGenericParameterTypes();
        for (int i = types.length - 1; i >= 0; i--) {
            if (Values.cellsOf(types[i]) != null && !Fields.MARKS.matcher(member.parameters.get(i)).matches()) gridIndex = i;
        }
        constructor = Modifier.isStatic(method.getModifiers()) ? null : constructorOf(method.getDeclaringClass(), gridIndex < 0);
        gridType = gridIndex >= 0 ? types[gridIndex] : constructor == null ? null : gridParameterOf(constructor);
        Set<String> made = constructor == null ? Set.of() : reachedFrom(keyOf(constructor));
        fields = new Fields(job, classes, method.getDeclaringClass(), reached, made, gridIndex >= 0 ? "parameter" : gridType == null ? "field" : "constructor");
        if (gridType == null && fields.grids.size() == 1) {
            gridField = fields.grids.get(0);
            gridType = gridField.getGenericType();
        }
        if (constructor == null && !Modifier.isStatic(method.getModifiers())) gridType = null;
        for (int i = 0; i < types.length && gridType != null; i++) {
            if (i == gridIndex || Values.cellsOf(types[i]) != null && Fields.MARKS.matcher(member.parameters.get(i)).matches()) continue;
            if (isNumber(types[i])) numbers++;
            else if (Values.isPair(types[i])) numbers += 2;
            else gridType = null;
        }
    }

    /** In the order in which they are written. */
    static List<GridFunction> allOf(Job job, List<Class<?>> classes) {
        List<GridFunction> functions = new ArrayList<>();
        for (Class<?> type : classes) {
            for (Method method : type.getDeclaredMethods()) {
                boolean hasBody = job.members.containsKey(keyOf(method)) && !Modifier.isAbstract(method.getModifiers());
                if (!hasBody || method.isSynthetic() || method.getName().matches("main|toString|hashCode")) continue;
                GridFunction function = new GridFunction(job, classes, method);
                if (function.gridType != null) functions.add(function);
            }
        }
        functions.sort(Comparator.comparing((GridFunction each) -> each.member.line).thenComparing(each -> keyOf(each.method)));
        return functions;
    }

    static String keyOf(Executable code) {
        List<String> types = new ArrayList<>();
        for (Class<?> type : code.getParameterTypes()) types.add(type.getSimpleName());
        if (code instanceof Constructor && isInner(code.getDeclaringClass())) types.remove(0);
        String name = code instanceof Method ? code.getName() : "<init>";
        return code.getDeclaringClass().getName() + "." + name + "(" + String.join(",", types) + ")";
    }

    static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** A fill's new value is of the same type as the cells. */
    boolean isNumber(Type type) {
        String kind = Values.kindOf(type);
        return "int".equals(kind) || kind != null && !kind.equals("boolean") && kind.equals(Values.cellsOf(gridType));
    }

    static Type gridParameterOf(Constructor<?> constructor) {
        return Arrays.stream(constructor.getGenericParameterTypes()).filter(type -> Values.cellsOf(type) != null).findFirst().orElse(null);
    }

    /** The simplest whose parameters can be filled in; one that takes a grid comes first if a grid is wanted. */
    static Constructor<?> constructorOf(Class<?> type, boolean wantsGrid) {
        if (Modifier.isAbstract(type.getModifiers()) || type.isEnum() || type.isLocalClass() || type.isAnonymousClass()) return null;
        if (isInner(type) && constructorOf(type.getEnclosingClass(), false) == null) return null;
        return Arrays.stream(type.getDeclaredConstructors())
                .filter(each -> Arrays.stream(each.getParameters()).skip(isInner(type) ? 1 : 0).allMatch(
                        parameter -> parameter.getType() == int.class || parameter.getType() == double.class
                                || Values.cellsOf(parameter.getParameterizedType()) != null))
                .min(Comparator.comparing((Constructor<?> each) -> (gridParameterOf(each) != null) != wantsGrid)
                        .thenComparing(Constructor::getParameterCount).thenComparing(GridFunction::keyOf))
                .orElse(null);
    }

    private Set<String> reachedFrom(String key) {
        List<String> found = new ArrayList<>(List.of(key));
        for (int i = 0; i < found.size(); i++) {
            // A field's first value was worked out before the function was called.
            if (!found.get(i).endsWith(")") || !job.members.containsKey(found.get(i))) continue;
            for (String used : job.members.get(found.get(i)).uses) if (!found.contains(used)) found.add(used);
        }
        return new LinkedHashSet<>(found);
    }

    boolean returns() {
        return method.getReturnType() != void.class;
    }

    boolean calls(GridFunction other) {
        return reached.contains(keyOf(other.method)) && !other.reached.contains(keyOf(method));
    }

    /** Each way to write an empty and an occupied cell that the code may expect, the likeliest first. */
    List<List<String>> symbols() {
        String kind = Values.cellsOf(gridType);
        Set<String> compared = new LinkedHashSet<>();
        Set<String> mentioned = new LinkedHashSet<>();
        Set<String> keys = new LinkedHashSet<>(reached);
        if (constructor != null) keys.addAll(reachedFrom(keyOf(constructor)));
        for (String key : keys) {
            if (!job.members.containsKey(key)) continue;
            compared.addAll(job.members.get(key).compared);
            mentioned.addAll(job.members.get(key).literals);
        }
        if (kind.equals("int") || kind.equals("boolean")) {
            List<List<String>> pairs = new ArrayList<>(List.of(List.of("0", "1"), List.of("1", "0")));
            List<String> numbers = new ArrayList<>();
            for (String each : compared) if (each.startsWith(Usage.NUMBER) && numbers.size() < MOST_SYMBOLS) numbers.add(each.trim());
            // Code that tests for a 1 and for a 2 most likely marks with the 2.
            for (String other : numbers.contains("1") || kind.equals("boolean") ? List.<String>of() : numbers) {
                if (!other.equals("0")) pairs.addAll(List.of(List.of("0", other), List.of(other, "1")));
            }
            return pairs;
        }
        compared.removeIf(each -> each.startsWith(Usage.NUMBER));
        Set<String> all = new LinkedHashSet<>(compared);
        all.addAll(mentioned);
        all.removeIf(symbol -> kind.equals("char") && symbol.length() > 1);
        List<String> symbols = new ArrayList<>(all).subList(0, Math.min(all.size(), MOST_SYMBOLS));
        Set<List<String>> pairs = new LinkedHashSet<>();
        if (symbols.isEmpty() || symbols.contains("0") || symbols.contains("1")) pairs.add(List.of("0", "1"));
        // Code that names only one of the two takes any other symbol for the second.
        if (compared.size() < 2) symbols.add(symbols.contains("?") ? "!" : "?");
        for (String occupied : symbols) {
            for (String empty : symbols) {
                if (!empty.equals(occupied) && (compared.contains(empty) || compared.contains(occupied))) pairs.add(List.of(empty, occupied));
            }
        }
        if (pairs.isEmpty()) pairs.add(List.of("0", "1"));
        return new ArrayList<>(pairs);
    }

    Map<String, Object> describe() {
        return Json.object("name", method.getName(), "line", member.line, "parameters", member.parameters,
                "returns", returns(), "cells", Values.cellsOf(gridType), "unset", fields.unset, "hasOwnSize", gridField != null
                        && fields.sizes.isEmpty() && reached.stream().noneMatch(key -> key.matches(".*\\.(length|size\\(\\))")));
    }
}
