import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;

/** One loaded copy of a student's classes. It sees the JDK, but neither Gridwalk nor other submissions. */
final class Program extends ClassLoader {
    final Job job;
    final List<Class<?>> classes = new ArrayList<>();
    /** The values that replace the first ones of fields, by the fields' keys. */
    final Map<String, Object> given = new HashMap<>();
    private final Map<String, byte[]> bytes;
    private boolean hasState;

    Program(Job job, Map<String, byte[]> bytes) throws ClassNotFoundException {
        super(ClassLoader.getPlatformClassLoader());
        this.job = job;
        this.bytes = bytes;
        for (String name : bytes.keySet()) if (!name.startsWith(Probe.NAME)) classes.add(loadClass(name));
        for (Class<?> each : classes) {
            for (Field field : each.getDeclaredFields()) {
                boolean constant = Modifier.isFinal(field.getModifiers()) && !job.replaceable.contains(Fields.keyOf(field))
                        && (field.getType().isPrimitive() || field.getType() == String.class);
                hasState |= Modifier.isStatic(field.getModifiers()) && !constant;
            }
        }
    }

    /** The student's own classes come first, so that one named like a class of the JDK never stands for that. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = bytes.get(name);
        if (code == null) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? defineClass(name, code, 0, code.length) : loaded;
    }

    /** A copy on which no earlier trial has left anything in a static field. */
    Program fresh() throws ClassNotFoundException {
        return hasState ? new Program(job, bytes) : this;
    }

    void listen(Guard guard, Queue<Boolean> draws, long seed) throws ReflectiveOperationException {
        given.clear();
        Class<?> probe = loadClass(Probe.NAME);
        probe.getField("listener").set(null, guard);
        probe.getField("guard").set(null, guard);
        probe.getField("unheard").set(null, 0);
        probe.getField("given").set(null, given);
        probe.getField("draws").set(null, draws);
        probe.getField("unseeded").set(null, new Random(seed));
    }

    /** This copy's version of a field of another copy. */
    Field own(Field field) throws ReflectiveOperationException {
        Field own = loadClass(field.getDeclaringClass().getName()).getDeclaredField(field.getName());
        own.setAccessible(true);
        return own;
    }

    Method own(Method method) throws ReflectiveOperationException {
        for (Method own : loadClass(method.getDeclaringClass().getName()).getDeclaredMethods()) {
            if (!own.getName().equals(method.getName()) || !own.toString().equals(method.toString())) continue;
            own.setAccessible(true);
            return own;
        }
        throw new NoSuchMethodException();
    }

    /** The class that has the most of these names, as its own or as methods; null if none has any. */
    Class<?> subject(List<String> names) {
        Class<?> best = null;
        int most = 0;
        for (Class<?> each : classes) {
            if (Modifier.isAbstract(each.getModifiers()) && !names.contains("main")) continue;
            int score = 0;
            for (String name : names) {
                score += each.getSimpleName().equalsIgnoreCase(name) ? 2 : methodsNamed(each, name).isEmpty() ? 0 : 1;
            }
            if (score <= most) continue;
            most = score;
            best = each;
        }
        return best;
    }

    /** Those of the student's own, in any letter case, public or not. Those spelled exactly come first. */
    static List<Method> methodsNamed(Class<?> type, String name) {
        List<Method> found = new ArrayList<>();
        for (Class<?> each = type; each != null && each.getClassLoader() instanceof Program; each = each.getSuperclass()) {
            for (Method method : each.getDeclaredMethods()) if (method.getName().equalsIgnoreCase(name)) found.add(method);
        }
        found.sort((a, b) -> Boolean.compare(b.getName().equals(name), a.getName().equals(name)));
        return found;
    }
}
