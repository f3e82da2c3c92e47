import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** A few steps, such as a constructor and one method, done to a fresh program on one board. */
final class Trial {
    private static final int KEPT_OF_RUNAWAY = 1000;
    /** Memory that runs out after so many ticks was filled by a loop, and not by one large array. */
    private static final int TICKS_OF_GROWTH = 1_000_000;

    /** Each step with what it did, up to the first that did not return. */
    final List<Map<String, Object>> steps = new ArrayList<>();
    /** The events of each step, if it was traced. */
    final List<Object> events = new ArrayList<>();
    private final Guard guard;

    Trial(Driver driver, List<Json> plan, long seed) throws ReflectiveOperationException {
        guard = driver.guard;
        Json first = plan.get(0);
        Queue<Boolean> draws = new ArrayDeque<>();
        if (first.has("draws")) for (char cell : first.text("draws").toCharArray()) draws.add(cell == '1');
        driver.program.listen(guard, draws, seed);
        redirect(first.has("input") ? first.text("input") : "");
        for (Json step : plan) {
            Map<String, Object> outcome = perform(driver, step);
            steps.add(outcome);
            if (guard instanceof Tracer) events.add(((Tracer) guard).takeEvents());
            if (outcome.containsKey("ending")) break;
        }
    }

    /** A step as the plan has it, without what only the driver needs. */
    static Map<String, Object> echo(Json step) {
        Map<String, Object> echo = Json.object();
        ((Map<?, ?>) step.value).forEach((name, value) -> echo.put((String) name, value));
        echo.keySet().removeAll(List.of("ways", "draws", "input"));
        return echo;
    }

    /** How the last step ended, or null if it returned. */
    Object ending() {
        return steps.get(steps.size() - 1).get("ending");
    }

    private void redirect(String input) {
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.US_ASCII)) {
            @Override
            public synchronized int read() {
                awaitInput();
                return super.read();
            }

            @Override
            public synchronized int read(byte[] into, int start, int length) {
                awaitInput();
                return super.read(into, start, length);
            }

            private void awaitInput() {
                if (available() == 0) guard.stop("input", Source.lineOf(new Throwable().getStackTrace()), null);
            }
        });
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int single) {
                guard.print(String.valueOf((char) (single & 0xff)));
            }

            @Override
            public void write(byte[] bytes, int start, int length) {
                guard.print(new String(bytes, start, length, StandardCharsets.UTF_8).replace("\r", ""));
            }
        }, true, StandardCharsets.UTF_8));
    }

    private Map<String, Object> perform(Driver driver, Json step) throws ReflectiveOperationException {
        Map<String, Object> outcome = echo(step);
        guard.printed.setLength(0);
        guard.clipped = false;
        Throwable thrown = null;
        try {
            driver.perform(step, outcome);
        } catch (NoSuchMethodException missing) {
            outcome.put("ending", "missing");
        } catch (Refusal refusal) {
            outcome.putAll(Json.object("ending", "unfit", "message", refusal.getMessage()));
        } catch (InvocationTargetException wrapped) {
            thrown = wrapped.getCause();
        } catch (Error error) {
            thrown = error;
        }
        if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) thrown = thrown.getCause();
        // An exception's own methods are the student's code, and may be stopped too.
        try {
            if (thrown != null && guard.stopped == null) outcome.putAll(describe(thrown));
        } catch (RuntimeException | Error again) {
            outcome.putAll(Json.object("ending", "threw", "exception", thrown.getClass().getSimpleName()));
        }
        outcome.putAll(Json.object("ending", guard.stopped, "line", guard.stoppedAt, "message", guard.stoppedBy));
        if (outcome.containsKey("ending") && !"exit".equals(guard.stopped) && !"input".equals(guard.stopped)) {
            guard.printed.setLength(Math.min(guard.printed.length(), KEPT_OF_RUNAWAY));
        }
        if (guard.printed.length() > 0) outcome.put("printed", guard.printed.toString());
        if (guard.clipped) outcome.put("clipped", true);
        return outcome;
    }

    private Map<String, Object> describe(Throwable thrown) {
        Integer line = Source.lineOf(thrown.getStackTrace());
        if (thrown instanceof OutOfMemoryError) {
            return guard.ticks > TICKS_OF_GROWTH ? Json.object("ending", "endless", "line", guard.lastLoop)
                    : Json.object("ending", "memory", "line", line);
        }
        // The class failed to start in an earlier trial, which has the cause.
        if (thrown instanceof NoClassDefFoundError) return Json.object("ending", "untried");
        String message = thrown.getMessage();
        return Json.object("ending", thrown instanceof StackOverflowError ? "overflow" : "threw",
                "exception", thrown.getClass().getSimpleName(), "line", line,
                "message", message == null ? null : message.substring(0, Math.min(message.length(), 300)));
    }
}
