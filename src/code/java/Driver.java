import java.lang.reflect.Constructor;
import java.util.Map;

/** Does the steps of one trial to a fresh copy of a student's classes, by reflection. */
abstract class Driver {
    final Program program;
    final String[] rows;
    final Guard guard;

    Driver(Program program, String board, Guard guard) {
        this.program = program;
        this.rows = board.split("/");
        this.guard = guard;
    }

    /**
     * Adds what the step gives to its outcome. Throws NoSuchMethodException for what is missing, and a Refusal
     * for what is there but cannot be used.
     */
    abstract void perform(Json step, Map<String, Object> outcome) throws ReflectiveOperationException, Refusal;

    Object create(Constructor<?> constructor, Object... args) throws ReflectiveOperationException {
        String refused = program.job.refused.get(constructor.getDeclaringClass().getName());
        if (refused != null) guard.stop("refused", null, refused);
        constructor.setAccessible(true);
        return constructor.newInstance(args);
    }
}
