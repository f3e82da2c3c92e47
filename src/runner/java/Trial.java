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

    /** What each step did, up to the first that did not return. */
    final List<Map<String, Object>> steps = new ArrayList<>();
    /** The events of each step, if it was traced. */
    final List<Object> events = new ArrayList<>();
    private final Guard guard;

    Trial(Program program, Class<?> subject, String board, String plan, Guard guard) throws ReflectiveOperationException {
        this.guard = guard;
        boolean runsMain = plan.equals("main");
        Queue<Boolean> draws = new ArrayDeque<>();
        if (runsMain) for (char cell : board.replace("/", "").toCharArray()) draws.add(cell == '1');
        program.listen(guard, draws, board.hashCode());
        redirect(runsMain ? board.split("/").length + "\n" : "");
        Driver driver = new Driver(subject, board, guard);
        int eventsSoFar = 0;
        for (String step : plan.split("\\+")) {
            Map<String, Object> outcome = perform(driver, step);
            steps.add(outcome);
            if (guard instanceof Tracer) {
                List<Object[]> all = ((Tracer) guard).events;
                events.add(new ArrayList<>(all.subList(eventsSoFar, all.size())));
                eventsSoFar = all.size();
            }
            if (outcome.containsKey("ending")) break;
        }
    }

    /** How the last step ended, or null if it returned. */
    Object ending() {
        return steps.get(steps.size() - 1).get("ending");
    }

    private void redirect(String input) {
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.US_ASCII)) {
            @Override
            public synchronized int read() {
                if (available() == 0) guard.stopHere("input");
                return super.read();
            }

            @Override
            public synchronized int read(byte[] into, int start, int length) {
                if (available() == 0) guard.stopHere("input");
                return super.read(into, start, length);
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

    private Map<String, Object> perform(Driver driver, String step) throws ReflectiveOperationException {
        String[] parts = (step + ":").split(":", -1);
        Map<String, Object> outcome = Json.object("step", step);
        guard.printed.setLength(0);
        try {
            Object value = driver.perform(parts[0], parts[1]);
            if (value instanceof Number) value = ((Number) value).longValue();
            if (value instanceof Long || value instanceof Boolean) outcome.put("value", value);
            else if (value != null) outcome.put("value", value.getClass().getSimpleName());
            outcome.putAll(Json.object("table", driver.table()));
        } catch (NoSuchMethodException missing) {
            outcome.put("ending", "missing");
        } catch (Refusal refusal) {
            outcome.putAll(Json.object("ending", "undriven", "message", refusal.getMessage()));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            Throwable thrown = wrapped.getCause();
            if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) thrown = thrown.getCause();
            if (guard.stopped == null) outcome.putAll(describe(thrown));
        } catch (Guard.Stop stop) {
            // A static initialiser was stopped. The guard knows why.
        } catch (VirtualMachineError thrown) {
            outcome.putAll(describe(thrown));
        }
        if (guard.stopped != null) outcome.putAll(Json.object("ending", guard.stopped, "line", guard.stoppedAt));
        if (outcome.containsKey("ending") && !"exit".equals(guard.stopped) && !"input".equals(guard.stopped)) {
            guard.printed.setLength(Math.min(guard.printed.length(), KEPT_OF_RUNAWAY));
        }
        if (guard.printed.length() > 0) outcome.put("printed", guard.printed.toString());
        return outcome;
    }

    private static Map<String, Object> describe(Throwable thrown) {
        String message = thrown.getMessage();
        return Json.object("ending", "threw", "exception", thrown.getClass().getSimpleName(),
                "message", message == null ? null : message.substring(0, Math.min(message.length(), 300)),
                "line", Source.lineOf(thrown.getStackTrace()));
    }
}
