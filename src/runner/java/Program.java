import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;

/** One loaded copy of a student's classes. It sees the JDK, but neither Gridwalk nor other submissions. */
final class Program extends ClassLoader {
    private final Map<String, byte[]> bytes;
    private final List<Class<?>> classes = new ArrayList<>();
    private boolean hasState;

    Program(Map<String, byte[]> bytes) throws ClassNotFoundException {
        super(ClassLoader.getPlatformClassLoader());
        this.bytes = bytes;
        for (String name : bytes.keySet()) if (!name.equals(Probe.NAME)) classes.add(loadClass(name));
        for (Class<?> each : classes) {
            for (Field field : each.getDeclaredFields()) {
                boolean constant = Modifier.isFinal(field.getModifiers())
                        && (field.getType().isPrimitive() || field.getType() == String.class);
                hasState |= Modifier.isStatic(field.getModifiers()) && !constant;
            }
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = bytes.get(name);
        if (code == null) throw new ClassNotFoundException(name);
        return defineClass(name, code, 0, code.length);
    }

    /** A copy on which no earlier trial has left anything in a static field. */
    Program fresh() throws ClassNotFoundException {
        return hasState ? new Program(bytes) : this;
    }

    void listen(Guard guard, Queue<Boolean> draws, long seed) throws ReflectiveOperationException {
        Class<?> probe = loadClass(Probe.NAME);
        probe.getField("listener").set(null, guard);
        probe.getField("draws").set(null, draws);
        probe.getField("rest").set(null, new Random(seed));
    }

    /** The class of that name, or else the first with the most of these methods; null if none has any. */
    Class<?> subject(String name, List<String> methods) {
        Class<?> best = null;
        int most = 0;
        for (Class<?> each : classes) {
            if (Modifier.isAbstract(each.getModifiers()) && !name.isEmpty()) continue;
            int score = each.getSimpleName().equalsIgnoreCase(name) && !name.isEmpty() ? 2 : 0;
            for (String method : methods) if (!methodsNamed(each, method).isEmpty()) score++;
            if (score <= most) continue;
            most = score;
            best = each;
        }
        return best;
    }

    /** In any letter case, public or not. Those spelled exactly come first. */
    static List<Method> methodsNamed(Class<?> type, String name) {
        List<Method> found = new ArrayList<>();
        for (Class<?> each = type; each != null && each != Object.class; each = each.getSuperclass()) {
            for (Method method : each.getDeclaredMethods()) if (method.getName().equalsIgnoreCase(name)) found.add(method);
        }
        found.sort((a, b) -> Boolean.compare(b.getName().equals(name), a.getName().equals(name)));
        return found;
    }
}
